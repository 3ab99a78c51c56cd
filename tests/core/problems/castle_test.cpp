#include "core/basics/random.h"
#include "core/problems/castle/castle_checker.h"
#include "core/problems/castle/castle_format.h"
#include "core/problems/catalog/catalog.h"
#include "tests/support/castles.h"
#include "tests/support/judging.h"
#include "tests/support/suites.h"

#include <QTest>
#include <rapidcheck.h>

namespace dominoscope::testing {

namespace {

Report judgedCastle(const castle::Stacking& answer) {
    return judged("castle", QString("1\n%1").arg(answer.colorCount), castle::writeAnswer(1, answer).c_str());
}

QString castleFaults(const QString& input, QByteArray answer) {
    return faultsOf(judged("castle", input, answer.replace('/', '\n')));
}

/// Breaks block `at` of a right castle, and wants `kind` on that block's line, at its cube `half`.
template <class Break>
bool isFoundWhereBroken(FaultKind kind, int half, Break breakBlock) {
    return rc::check(std::string(kind.id), [&](std::uint64_t seed) {
        Random random(seed);
        castle::Stacking answer = variedCastle(3 + random.below(6), random.bits());
        const int at = 1 + random.below(static_cast<int>(answer.blocks.size()) - 1);
        RC_PRE(answer.blocks[at].colors[0] != answer.blocks[at].colors[1]);
        breakBlock(answer.blocks[at], answer.blocks[random.below(at)]);
        // With a third piece, either small one may be blamed.
        RC_PRE(castle::piecesBySize(castle::gridOf(answer), answer.colorCount)[0].size() <= 2U);
        const Report report = judgedCastle(answer);
        const std::vector<Fault>& faults = report.cases[0].faults.kept();
        RC_ASSERT(std::any_of(faults.begin(), faults.end(), [&](const Fault& fault) {
            return fault.kind == kind && fault.place.line == at + 3 &&
                   fault.place.point == answer.blocks[at].cubes[half];
        }));
    });
}

void moveFarAway(castle::Block& block, const castle::Block& /*earlier*/) {
    block.cubes = {Point{500, 500, 500}, Point{500, 500, 501}};
}

} // namespace

class CastleTest : public QObject {
    Q_OBJECT
private slots:
    void everyContestSizePassesTheChecker() {
        for (int n = 1; n <= 200; ++n) {
            const castle::Stacking answer = castle::construct(n);
            Faults faults;
            castle::check(answer, castle::gridOf(answer), faults);
            QVERIFY(faults.empty());
            QCOMPARE(castle::layersOf(answer).count(), n);
            if (n <= 20) QVERIFY(brokenRulesOf(answer).empty());
        }
    }

    void theSolverWritesTheJudgeFormat() {
        QCOMPARE(solved("castle", "2\n1\n2\n"), "Case #1:\nYES\n1 1 1 1 1 1 2 1\n"
                                                "Case #2:\nYES\n1 1 1 1 1 1 2 1\n1 2 1 1 2 1 2 2\n2 2 2 1 2 2 2 2\n");
    }

    void rightCastlesOfOtherShapesAreAccepted() {
        for (int seed = 0; seed < 100; ++seed) {
            const castle::Stacking answer = variedCastle(1 + seed % 9, seed);
            QVERIFY(brokenRulesOf(answer).empty());
            QCOMPARE(faultsOf(judgedCastle(answer)), "");
        }
    }

    void rubbleBreaksExactlyTheRulesThatANaiveCheckerFinds() {
        std::set<std::string_view> everSeen;
        for (int seed = 0; seed < 4000; ++seed) {
            const castle::Stacking answer = rubble(1 + seed % 4, 1 + seed % 3, seed);
            const Report report = judgedCastle(answer);
            std::set<std::string_view> found;
            for (const Faults::Tally& tally : report.cases[0].faults.tallies())
                found.insert(tally.kind.id);
            QVERIFY2(found == brokenRulesOf(answer), castle::writeAnswer(1, answer).c_str());
            everSeen.merge(found);
        }
        QCOMPARE(everSeen.size(), 9U);
    }

    void aBrokenBlockIsFoundOnItsLine() {
        using castle::Block;
        QVERIFY(isFoundWhereBroken(castle::kRepeatedPair, 0,
                                   [](Block& block, const Block& earlier) { block.colors = earlier.colors; }));
        QVERIFY(isFoundWhereBroken(castle::kPairOutOfOrder, 0,
                                   [](Block& block, const Block&) { std::swap(block.colors[0], block.colors[1]); }));
        QVERIFY(
            isFoundWhereBroken(castle::kColorOutOfRange, 0, [](Block& block, const Block&) { block.colors[1] = 99; }));
        QVERIFY(isFoundWhereBroken(castle::kCoordinateOutOfRange, 0,
                                   [](Block& block, const Block&) { block.cubes[0].y = -1; }));
        QVERIFY(isFoundWhereBroken(castle::kCoordinateOutOfRange, 1,
                                   [](Block& block, const Block&) { block.cubes[1].z = 1'000'000'001; }));
        QVERIFY(isFoundWhereBroken(castle::kCubesApart, 1, [](Block& block, const Block&) { block.cubes[1].x = 777; }));
        QVERIFY(isFoundWhereBroken(castle::kCubesOverlap, 1,
                                   [](Block& block, const Block& earlier) { block.cubes[1] = earlier.cubes[0]; }));

        QVERIFY(isFoundWhereBroken(castle::kCastleInPieces, 0, moveFarAway));
    }

    void aColorInPiecesIsBlamedOnItsSmallestPiece() {
        castle::Stacking answer = castle::construct(5);
        // Block (1, 5) holds the far end of both colors, and now comes first.
        std::rotate(answer.blocks.begin(), answer.blocks.begin() + 10, answer.blocks.begin() + 11);
        std::swap(answer.blocks[0].cubes[0], answer.blocks[0].cubes[1]);
        const Report report = judgedCastle(answer);
        QCOMPARE(faultsOf(report), "color_in_pieces 3 (1, 2, 5); color_in_pieces 3 (1, 1, 5)");
        QCOMPARE(report.cases[0].faults.kept()[1].place.color, 5);
    }

    void halfAMillionMissingPairsAreCountedButNotListed() {
        const Faults faults = judged("castle", "1 1000", "Case #1: YES 1 1 0 0 0 0 0 1").cases[0].faults;
        QCOMPARE(faults.total(), 1000 * 1001 / 2 - 1);
        QVERIFY(faults.kept().size() < 10);
    }

    void aMissingPairIsNamed() {
        castle::Stacking answer = castle::construct(4);
        answer.blocks.erase(answer.blocks.begin() + 6);
        const Report report = judgedCastle(answer);
        QCOMPARE(faultsOf(report), "missing_pair 11");
        QCOMPARE(report.cases[0].faults.kept()[0].cause.c_str(), "block (1, 4) is missing");
    }

    void aFaultOfFormStaysInItsCase() {
        const auto withFirst = [](const QByteArray& first) {
            return castleFaults("2 1 1", first + "/Case #2:/YES/1 1 0 0 0 0 0 1");
        };
        QCOMPARE(withFirst("Case #1:/YES/1 1 0 0 0 0 0 1"), "");
        QCOMPARE(withFirst("Case #1: YES 1 1 0 0 0 0 0 1"), "");
        QCOMPARE(withFirst("Case/#1:/YES/1 1/0 0 0/0 0 1"), "");
        QCOMPARE(withFirst("Case #1:/NO"), "answered_no 2");
        QCOMPARE(withFirst("Case #0:/YES/1 1 0 0 0 0 0 1"), "wrong_case_header 1");
        QCOMPARE(withFirst("case #1: YES/1 1 0 0 0 0 0 1"), "wrong_case_header 1");
        QCOMPARE(withFirst("YES/1 1 0 0 0 0 0 1"), "wrong_case_header 1");
        QCOMPARE(withFirst("Case #1:/yes/1 1 0 0 0 0 0 1"), "bad_symbol 2");
        QCOMPARE(withFirst("Case #1:/YES/1,1,0,0,0,0,0,1"), "bad_symbol 3");
        QCOMPARE(withFirst("Case #1:/YES/placing 1/1 1 0 0 0 0 0 1"), "stray_text 3");
        QCOMPARE(withFirst("Case #1:/YES/1 1 0 0 0 0 1"), "wrong_shape 3; missing_pair 1");
    }

    void anAnswerMustEndWhereItShould() {
        QCOMPARE(castleFaults("2 1 1", "Case #1:/YES/1 1 0 0 0 0 0 1"), "short_answer 4");
        QCOMPARE(castleFaults("1 1", "Case #1:/YES"), "short_answer 3");
        QCOMPARE(castleFaults("1 1", "Case #1:/YES/1 1 0 0 0 0 0 1/bye"), "text_after_end 4");
        QCOMPARE(castleFaults("1 1", "Case #1:/YES/1 1 0 0 0 0 0 1/0"), "text_after_end 4");
        QCOMPARE(castleFaults("1 1", "Case #1:/YES/1 1 0 0 0 0 0 1/Case #2:/YES"), "text_after_end 4");
        QCOMPARE(castleFaults("1 2", "Case #1:/YES/1 1 0 0 0 0 0 1"), "missing_pair 3; missing_pair 3");
    }

    void piecesABillionApartStayApartOnASmallGrid() {
        castle::Stacking answer = castle::construct(2);
        answer.blocks[2].cubes = {Point{1'000'000'000, 0, 7}, Point{999'999'999, 0, 7}};
        const castle::CubeGrid grid = castle::gridOf(answer);
        QVERIFY(grid.gapsNarrowed && grid.extent[0] < 20);
        const std::vector<std::vector<castle::Piece>> pieces = castle::piecesBySize(grid, 2);
        QCOMPARE(pieces[0].size(), 2U);
        QCOMPARE(pieces[1].size(), 1U);
        QCOMPARE(castle::pointOf(answer, grid.cubes[pieces[2][0][0]]), answer.blocks[2].cubes[0]);
        QCOMPARE(castle::pointOf(answer, grid.cubes[pieces[2][1][0]]), answer.blocks[1].cubes[1]);
    }

    void anAnswerAloneTellsItsInput() {
        const QString input = "3\n4\n1\n7\n";
        QCOMPARE(findProblem("castle")->inputOf(solved("castle", input).toStdString()).value().c_str(), input);
    }

    void tooManyColorsAreRefused() {
        QCOMPARE(solved("castle", "1\n1001"), "2:1: the number of colors n is \"1001\", past the limit of 1,000");
    }
};

DOMINOSCOPE_SUITE(CastleTest)

} // namespace dominoscope::testing

#include "castle_test.moc"
