#include "core/basics/checked.h"
#include "core/basics/random.h"
#include "core/pieces/proving/explaining.h"
#include "core/pieces/words/analysis_json.h"
#include "core/pieces/words/analysis_text.h"
#include "core/pieces/words/cut_words.h"
#include "core/pieces/words/left_cell_words.h"
#include "core/pieces/words/verdict_words.h"
#include "core/pieces/words/weight_words.h"
#include "tests/core/pieces/proof_reader.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <sstream>

namespace dominoscope::pieces {

using namespace testing;

/// The sentences of proofs, held to their own numbers and to brute force.
class TellingTest : public QObject {
    Q_OBJECT

    std::set<QString> rulesUsed_;

    QString objectionToProof(const PieceProblem& problem, const WeightProof& proof) {
        return objectionTo(tell(Proof(proof), problem.tray), problem, proof, &rulesUsed_);
    }

    static Weights randomPeriodicWeights(const Board& board, Random& random) {
        const auto rows = 1 + random.below(3);
        const auto columns = 1 + random.below(3);
        const auto kinds = 2 + random.below(2) * random.below(5);
        std::vector<int> tile(rows * columns);
        for (int& weight : tile)
            weight = static_cast<int>(random.below(kinds));
        Weights weights(board.slotCount());
        for (Index at = 0; at < board.slotCount(); ++at) {
            if (board.isFree(at))
                weights[at] = tile[board.cellAt(at).row % rows * columns + board.cellAt(at).column % columns];
        }
        return weights;
    }

    static std::string streamedJsonOf(const Analysis& analysis, const Board& board, const Tray& tray) {
        std::ostringstream out;
        writeJsonLine(out, analysis, board, tray);
        return out.str();
    }

private slots:
    void eachSentenceFollowsFromTheNumbersBeforeIt() {
        for (int seed = 0; seed < 700; ++seed) {
            const PieceProblem problem = randomPieceProblem(seed, 5 + seed % 4);
            Random random(seed);
            Meter meter(kNoHurry, {});
            std::vector proofs{proofByArea(problem.board, problem.tray, meter)};
            if (!proofs[0] && seed % 8 == 0) proofs.push_back(analyze(problem.board, problem.tray, kNoHurry).weights);
            // A search prefers weights that are easy to tell, and a pupil's need not be.
            for (int guess = 0; guess < 12 && !proofs[0]; ++guess)
                proofs.push_back(proofFromGuess(problem.board, problem.tray,
                                                randomPeriodicWeights(problem.board, random), {PatternKind::Free},
                                                meter));
            for (const std::optional<WeightProof>& proof : proofs) {
                const QString objection = proof ? objectionToProof(problem, *proof) : QString();
                QVERIFY2(objection.isEmpty(), qPrintable(objection));
            }
        }
    }

    void soDoThoseOfTheClassroomsProblems() {
        const std::vector<std::pair<const char*, const char*>> problems{
            {"13x13", "2x2,3x3"},        {"8x8", "T4:15,2x2:1"}, {"6x6", "I3:11,L3:1"}, {"9x9", "I3,L3:1"},
            {"7x7", "L3:0-14,S4"},       {"8x8", "X5,1x1:0-19"}, {"8x8", "X5:9,1x1"},   {"5x5", "Y5"},
            {"4x5", "tetrominoes:1"},    {"10x10", "I4"},        {"10x15", "1x6"},      {"1x7", "1x3,1x5"},
            {"2x30", "pentominoes:1"},   {"1x4", "O4"},          {"10x10", "X5"},       {"11x11", "2x2,3x3,5x5:0"},
            {"27x29", "2x2,3x3,5x5:0-1"}};
        for (const auto& [board, list] : problems) {
            const PieceProblem problem{rectangleLess(board), trayOf(list)};
            const Analysis analysis = analyze(problem.board, problem.tray, kNoHurry);
            QVERIFY2(analysis.weights, list);
            const QString objection = objectionToProof(problem, analysis.weights.value_or(WeightProof{}));
            QVERIFY2(objection.isEmpty(), qPrintable(objection));
        }
    }

    void soDoThoseThatStrikeCellsOut() {
        std::vector<PieceProblem> problems{{Board(8, 8), trayOf("I3")}, {Board(11, 11), trayOf("2x2,3x3")}};
        for (int seed = 0; seed < 40; ++seed)
            problems.push_back(randomPieceProblem(seed, 5, seed % 8 == 0 ? 0 : 1));
        for (const PieceProblem& problem : problems) {
            Meter meter(kNoHurry, {});
            for (const Strike& strike : findStrikes(problem.board, problem.tray, meter)) {
                const ToldStrike told = tellInParts(strike, problem.tray);
                const QString objection = objectionTo(sentences({told.supposition, told.points, told.argument}),
                                                      problem, strike.proof, &rulesUsed_);
                QVERIFY2(objection.isEmpty(), qPrintable(objection));
            }
        }
    }

    /// It comes after the three above.
    void everyFormOfSentenceWasRead() {
        // A lone piece with the wrong parity is too rare to be met.
        for (const QString& rule : rulesOfTheReader())
            QVERIFY2(rulesUsed_.contains(rule) || rule.contains("That is an odd number"), qPrintable(rule));
    }

    void theReaderMissesAnyStepThatIsLeftOut() {
        for (const auto& [board, list] :
             {std::pair("13x13", "2x2,3x3"), {"8x8", "T4:15,2x2:1"}, {"10x10", "T4"}, {"7x7", "L3:0-14,S4"}}) {
            const PieceProblem problem{rectangleLess(board), trayOf(list)};
            const WeightProof proof = analyze(problem.board, problem.tray, kNoHurry).weights.value_or(WeightProof{});
            const Phrase whole = tellInParts(proof, problem.tray).whole();
            for (int part = 0; part < std::ssize(whole.arguments); ++part) {
                Phrase shortened = whole;
                shortened.arguments.erase(shortened.arguments.begin() + part);
                QVERIFY2(!objectionTo(shortened, problem, proof).isEmpty(), english(shortened).c_str());
            }
        }
    }

    void weightsThatAreNoProofAreABug() {
        Meter meter(kNoHurry, {});
        const Board board(4, 4);
        QVERIFY_THROWS_EXCEPTION(FailedCheck,
                                 (void)proofFromWeights(board, trayOf("T4"), Weights(board.slotCount()), {}, meter));
        const Tiling tiling = analyze(board, trayOf("T4"), kNoHurry).tiling;
        QVERIFY(check(board, trayOf("T4"), FoundTilings{{tiling}}));
        QVERIFY(!check(board, trayOf("T4"), FoundTilings{{tiling, {tiling.rbegin(), tiling.rend()}}}));
    }

    void theStreamedJsonIsTheWholeObject() {
        for (const auto& [name, list] : {std::pair("4x6", "L3,1x2"),
                                         {"10x10", "T4"},
                                         {"6x8", "T4"},
                                         {"3x3", "O4"},
                                         {"box:3x3x3", "soma:1"},
                                         {"box:6x6x6", "1x1x4"}}) {
            auto [board, tray] = problemOf(name, list);
            tray.pieces[0].name = "\"a\\b\"";
            const Analysis analysis = analyze(board, tray, kNoHurry);
            QCOMPARE(streamedJsonOf(analysis, board, tray), jsonOf(analysis, board, tray).dump() + "\n");
        }
    }

    void theCasesInJsonCanBeCheckedByThemselves() {
        const Board board(6, 8);
        const Tray tray = trayOf("T4");
        const Analysis analysis = analyze(board, tray, kNoHurry);
        const QJsonArray steps =
            QJsonDocument::fromJson(streamedJsonOf(analysis, board, tray).c_str())["cases"].toArray();
        QVERIFY(steps.size() > 10);
        const auto cellOf = [](const QJsonValue& pair) { return Cell{pair[0].toInt() - 1, pair[1].toInt() - 1}; };
        std::vector<Board> left{board};
        std::map<int, qsizetype> waysOpen;
        for (const QJsonValue step : steps) {
            Board now = left.at(step["after"].toInt());
            const std::set<std::vector<Cell>> places = everyPlacement(now, tray, 0);
            const auto ways = std::count_if(places.begin(), places.end(), [&](const std::vector<Cell>& cells) {
                return std::count(cells.begin(), cells.end(), cellOf(step["cell"])) > 0;
            });
            QCOMPARE(step["ways"].toInt(), ways);
            waysOpen.try_emplace(step["after"].toInt(), ways).first->second -=
                ways == 0 ? 0 : 1 + step["alike"].toArray().size();
            const QJsonArray cells = step["piece"]["cells"].toArray();
            for (const QJsonValue cell : cells)
                QVERIFY(std::exchange(now[cellOf(cell)], Square::Blocked) == Square::Free);
            left.push_back(now);
        }
        for (const auto& open : waysOpen)
            QCOMPARE(open.second, 0);
        const QString text = QString::fromStdString(textOf(analysis, board, tray));
        QCOMPARE(text.count("This case fails."), analysis.cases.deadEndCount());
        QCOMPARE(text.count(" X"), analysis.cases.deadEndCount() + 1);
    }

    void tenLinesNeedTwentyOfEighteenDominoes() {
        const CutCount count = findCutCount(Board(6, 6), trayOf("1x2")).value_or(CutCount{.smallestPiece = 1});
        const QString told = QString::fromStdString(english(tellInParts(count).whole()));
        QVERIFY2(told.contains("10 inner grid lines") &&
                     told.contains("10 × 2 = 20 dominoes. But 36 cells hold only 18."),
                 qPrintable(told));
    }
};

DOMINOSCOPE_SUITE(TellingTest)

} // namespace dominoscope::pieces

#include "telling_test.moc"
