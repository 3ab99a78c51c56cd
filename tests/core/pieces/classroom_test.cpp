#include "core/pieces/analysis.h"
#include "core/pieces/count.h"
#include "core/pieces/cut_count.h"
#include "core/pieces/left_cells.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/removal.h"
#include "core/pieces/words/verdict_words.h"
#include "tests/support/piece_oracle.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

#include <numeric>

namespace dominoscope::pieces {

using namespace testing;

class ClassroomTest : public QObject {
    Q_OBJECT

    /// The kind of reason, and for a coloring its pattern, its colors and why the totals cannot meet.
    static QString storyOf(const Analysis& analysis) {
        constexpr std::array kPatterns{"plain",         "chessboard", "columns", "rows", "diagonals",
                                       "antidiagonals", "blocks",     "lattice", "free"};
        constexpr std::array kMismatches{"area", "no room", "too few", "too many", "modulo", "gap"};
        if (analysis.verdict != Verdict::None) return wordFor(analysis.verdict).data();
        if (!analysis.weights) return wordFor(analysis.reason).data();
        const WeightProof& proof = *analysis.weights;
        if (analysis.reason == Reason::Area) return kMismatches[static_cast<int>(proof.mismatch)];
        if (proof.pattern.kind == PatternKind::Free) return "free weights";
        QString why = proof.coversColorsEqually ? "equally" : kMismatches[static_cast<int>(proof.mismatch)];
        if (!proof.coversColorsEqually && proof.mismatch == Mismatch::Modulus) why += QString(" %1").arg(proof.modulus);
        return QString("%1 of period %2, %3 colors, %4")
            .arg(kPatterns[static_cast<int>(proof.pattern.kind)])
            .arg(proof.pattern.period)
            .arg(proof.colorWeights.size())
            .arg(why);
    }

    static std::vector<Cell> removableOn(const Board& board, const Tray& tray) {
        const std::vector<Certainty> answers = removableCells(board, tray, kNoHurry);
        std::vector<Cell> cells;
        for (Index at = 0; at < board.slotCount(); ++at) {
            if (answers[at] != Certainty::No)
                cells.push_back(answers[at] == Certainty::Yes ? board.cellAt(at) : Cell{-1, -1});
        }
        return cells;
    }

private slots:
    void theProofIsTheTextbooks_data() {
        QTest::addColumn<QString>("boardWords");
        QTest::addColumn<QString>("list");
        QTest::addColumn<bool>("flips");
        QTest::addColumn<QString>("story");
        const auto row = [](const char* board, const char* list, const char* story, bool flips = true) {
            QTest::addRow("%s by %s", board, list) << board << list << flips << story;
        };
        const char* const chessboard = "chessboard of period 2, 2 colors, modulo 2";
        const char* const stripes = "columns of period 2, 2 colors, modulo 2";
        const char* const oneInFour = "lattice of period 4, 2 colors, too few";
        row("10x10", "T4", chessboard);
        row("10x10", "L4", stripes);
        row("10x10", "I4", "diagonals of period 4, 4 colors, equally");
        row("8x8 -1,1", "I3", "diagonals of period 3, 3 colors, equally");
        row("8x8", "T4:15,O4:1", chessboard);
        row("4x5", "tetrominoes:1", chessboard);
        row("4x7", "I4:1,O4:1,T4:1,L4:1,J4:1,S4:1,Z4:1", chessboard, false);
        row("13x13", "2x2,3x3", "columns of period 2, 2 colors, modulo 3");
        row("3x9", "L3", oneInFour);
        row("6x8", "T4", "cases");
        row("6x6", "###/#.#/#..", "free weights");
        row("5x5", "Y5", "free weights");

        row("8x8", "L3", "area");
        row("2x30", "pentominoes:1", "no room");
        row("8x8 -1,1 -8,8", "1x2", "chessboard of period 2, 2 colors, equally");
        row("8x8 -1,8", "I3", "antidiagonals of period 3, 3 colors, equally");
        row("12x12 -1,1 -1,12 -12,1", "I3", "diagonals of period 3, 3 colors, equally");
        row("29x29 -3,3", "I5", "diagonals of period 5, 5 colors, equally");
        row("10x15", "1x6", "columns of period 2, 2 colors, modulo 3");
        row("30x30", "1x9", "diagonals of period 9, 2 colors, too few");
        row("8x8", "L4:15,O4:1", stripes);
        row("8x8 -1,1 -1,8 -8,1 -8,8", "L4", stripes);
        row("8x8", "I4:15,O4:1", "diagonals of period 4, 2 colors, modulo 2");
        row("5x5 -1,2", "L3", oneInFour);
        row("7x7", "L3:0-14,S4", oneInFour);
        row("17x28", "4x7", "rows of period 4, 2 colors, too few");
        row("30x30", "T4", chessboard);
        row("30x30 -1,2 -2,1 -15,15", "L3", "free weights");
        row("6x6", "I3:11,L3:1", "columns of period 3, 3 colors, modulo 3");
        row("101x101", "L3:0-202,2x2", oneInFour);
        row("8x8", "S4", "cases");
        row("10x10", "U5", "cases");
        row("12x14", "T4", "search");
    }

    void theProofIsTheTextbooks() {
        QFETCH(QString, boardWords);
        QFETCH(QString, list);
        QFETCH(bool, flips);
        const Board board = rectangleLess(boardWords.toStdString());
        const Tray tray = trayOf(list.toStdString(), flips);
        const Analysis analysis = analyze(board, tray, kNoHurry);
        QTEST(storyOf(analysis), "story");
        if (analysis.reason == Reason::Cases) QVERIFY(checkCases(board, tray, analysis.cases));
        if (!analysis.weights || board.area() > 1000) return;
        const Weights& weights = analysis.weights->weights;
        QVERIFY(!everyTotal(board, tray, weights).contains(std::reduce(weights.begin(), weights.end())));
    }

    void twentyFiveOddSumsCannotMakeFifty() {
        const WeightProof proof = analyze(Board(10, 10), trayOf("T4"), kNoHurry).weights.value_or(WeightProof{});
        QCOMPARE(proof.total, 50);
        QCOMPARE(proof.piecesNeeded.value_or(0), 25);
        QCOMPARE(proof.pieces[0].sums.size(), 2);
        QCOMPARE(proof.pieces[0].sums[0].sum, 1);
        QCOMPARE(proof.pieces[0].sums[1].sum, 3);
        QCOMPARE(proof.remainders, std::vector{1});
        QCOMPARE(proof.reachable, (std::vector<std::int64_t>{45, 47, 49, 51, 53, 55}));
    }

    void proofsAreToldAsATeacherWould() {
        const auto told = [](const char* board, const char* list) {
            const Tray tray = trayOf(list);
            return QString::fromStdString(english(tell(analyze(rectangleLess(board), tray, kNoHurry), tray)));
        };
        QCOMPARE(told("10x10", "T4"),
                 "Shade the board like a chessboard. That makes 50 shaded cells. Wherever it lies, each T tetromino "
                 "covers 1 or 3 shaded cells. Each piece has 4 cells. To cover 100 cells takes exactly 25 pieces. "
                 "25 odd numbers add up to an odd number, but the board has 50 shaded cells.");
        QVERIFY(told("13x13", "2x2,3x3")
                    .endsWith("The board has 91 − 78 = 13 points. Wherever it lies, each 2 × 2 square covers 0 points. "
                              "And each 3 × 3 square covers −3 or 3 points. Multiples of 3 add up to a multiple of 3, "
                              "but the board has 13 points."));
        QVERIFY(told("8x8", "T4:15,2x2:1").contains("15 odd numbers and an even one add up to an odd number"));
        QVERIFY(told("10x10", "L4").startsWith("Shade every other "));
        QVERIFY(told("4x5", "tetrominoes:1").contains("each other piece covers 2 shaded cells"));
        QVERIFY(told("3x9", "L3").endsWith("cover at most 9 shaded cells, but the board has 10."));
        QVERIFY(told("5x5", "T4").endsWith("The pieces cover a multiple of 4 cells, but the board has 25."));
        QVERIFY(told("1x7", "1x3,1x5").endsWith("has exactly 7 cells. The nearest is 6 or 8."));
        QVERIFY(told("1x4", "O4").startsWith("No O tetromino of the tray fits anywhere"));
    }

    void aColoringIsFoundWhateverTheBoardsSize() {
        const Budget twoSeconds{.seconds = kNoHurry.seconds, .work = 2'000'000'000};
        QCOMPARE(storyOf(analyze(Board(1001, 1001), trayOf("2x2,3x3"), twoSeconds)),
                 "columns of period 2, 2 colors, modulo 3");
        QCOMPARE(analyze(Board(301, 301), trayOf("L3:0-602,2x2"), twoSeconds).reason, Reason::Coloring);
        QCOMPARE(analyze(Board(150, 150), trayOf("I3,L3:1"), twoSeconds).reason, Reason::Coloring);
    }

    /// The bounds for X5 and S4 are those of weights from an integer program that was solved apart.
    void weightsAreSmallAndNoneIsNegative() {
        const std::vector<std::tuple<const char*, const char*, int, int>> rows{
            {"8x8", "X5,1x1:0-19", 3, 44}, {"8x8", "S4:15,1x1", 4, 104}, {"5x5", "Y5", 3, 21}};
        for (const auto& [board, list, largest, total] : rows) {
            const WeightProof proof =
                analyze(rectangleLess(board), trayOf(list), kNoHurry).weights.value_or(WeightProof{{-1}});
            QCOMPARE(*std::min_element(proof.weights.begin(), proof.weights.end()), 0);
            QVERIFY2(*std::max_element(proof.weights.begin(), proof.weights.end()) <= largest && proof.total <= total,
                     list);
        }
        const Tray tray = trayOf("X5:9,1x1:19");
        QVERIFY(english(tell(analyze(Board(8, 8), tray, kNoHurry), tray)).find("monomino") == std::string::npos);
    }

    void twoDiagonalColoringsLeaveFourCellsForTheSingleOne() {
        const LeftCells cells = findLeftCells(Board(8, 8), withoutItsSingleCell(trayOf("I3:21,1x1:1")), kNoHurry);
        QCOMPARE(std::count(cells.answers.begin(), cells.answers.end(), Certainty::Yes), 4);
        QCOMPARE(cells.strikes.size(), 2);
        QCOMPARE(cells.strikes[0].proof.pattern.kind, PatternKind::Diagonals);
        QCOMPARE(cells.strikes[1].proof.pattern.kind, PatternKind::Antidiagonals);
        QCOMPARE(cells.examples.size(), 1);
        QCOMPARE(cells.examples[0].count,
                 std::to_string(everyPartition(rectangleLess("8x8 -3,3"), trayOf("I3")).size()));
        QVERIFY(withoutItsSingleCell(trayOf("I3,1x1:0-2")) == trayOf("I3,1x1:0-2"));
    }

    /// Graham: but for one domino, a rectangle has a fault-free tiling exactly if both sides are at least 5, and not 6
    /// × 6.
    void theCountOfCutsSettlesEveryRectangleOfDominoes() {
        for (int rows = 2; rows <= 12; rows += 2) {
            for (int columns = 2; columns <= 12; ++columns)
                QCOMPARE(findCutCount(Board(rows, columns), trayOf("1x2")).has_value(),
                         std::min(rows, columns) < 5 || (rows == 6 && columns == 6));
        }
    }

    void casesUseTheBoardsSymmetry() {
        const CaseTree tree = analyze(Board(8, 8), trayOf("S4"), kNoHurry).cases;
        QVERIFY(!tree.steps.empty() && tree.steps.size() <= 4);
        QCOMPARE(tree.steps[0].skipped.size(), 1);
        QCOMPARE(tree.deadEndCount(), 1);
    }

    void barsLeaveOneOfFourCellsOfTheChessboard() {
        QCOMPARE(removableOn(Board(8, 8), trayOf("I3")), (std::vector<Cell>{{2, 2}, {2, 5}, {5, 2}, {5, 5}}));
    }

    void bentTrominoesLeaveAnyCellOfAPowerOfTwoOrOfSeven() {
        for (const int side : {2, 4, 7, 8, 16, 64}) {
            const std::vector<Cell> cells = removableOn(Board(side, side), trayOf("L3"));
            QCOMPARE(std::count_if(cells.begin(), cells.end(), [](Cell cell) { return cell.row >= 0; }), side * side);
        }
    }

    void aListBeginsEvenWhereBacktrackingIsLost() {
        const Board board(40, 40);
        const Tray tray = trayOf("T4");
        for (const bool upToSymmetry : {false, true}) {
            std::set<Partition> different;
            for (const Tiling& tiling : listTilings(board, tray, 0, 12, {upToSymmetry}, kNoHurry).tilings)
                different.insert(upToSymmetry ? leastImageOf(partitionOf(tiling), tray) : partitionOf(tiling));
            QCOMPARE(different.size(), 12);
        }
    }

    void largeBoardsGetTwoTilings_data() {
        QTest::addColumn<QString>("boardWords");
        QTest::addColumn<QString>("list");
        const auto row = [](const char* board, const char* list) {
            QTest::addRow("%s by %s", board, list) << board << list;
        };
        row("40x40", "T4");
        row("40x40", "T4:400");
        row("32x32 -5,7", "L3");
        row("100x100 -3,7", "L3");
        row("101x99", "L3");
        row("30x30", "Y5");
        row("23x23", "2x2,3x3,1x1:1");
        row("50x50 -1,1 -9,10", "1x2");
        row("6x10", "pentominoes:1");
        row("12x20", "pentominoes:4");
        row("20x20", "tetrominoes:20");
        row("60x60", "L4,O4:2");
    }

    void largeBoardsGetTwoTilings() {
        QFETCH(QString, boardWords);
        QFETCH(QString, list);
        const Board board = rectangleLess(boardWords.toStdString());
        const Tray tray = trayOf(list.toStdString());
        const Analysis analysis = analyze(board, tray, kNoHurry);
        QCOMPARE(analysis.verdict, Verdict::Many);
        QVERIFY(checkTiling(board, tray, analysis.tiling) && checkTiling(board, tray, analysis.otherTiling));
        QVERIFY(partitionOf(analysis.tiling) != partitionOf(analysis.otherTiling));
    }
};

DOMINOSCOPE_SUITE(ClassroomTest)

} // namespace dominoscope::pieces

#include "classroom_test.moc"
