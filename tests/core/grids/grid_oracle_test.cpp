#include "core/basics/random.h"
#include "core/board/editing.h"
#include "core/board/shapes.h"
#include "core/document/edits.h"
#include "core/document/hand.h"
#include "core/document/laying.h"
#include "core/pieces/count.h"
#include "core/pieces/optima/optimum.h"
#include "core/pieces/optima/words/report.h"
#include "core/pieces/proof.h"
#include "core/pieces/removal.h"
#include "core/pieces/words/analysis_text.h"
#include "tests/core/grids/real_geometry.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope {

using namespace testing;

class GridOracleTest : public QObject {
    Q_OBJECT

    static constexpr pieces::Budget kUnhurried{.seconds = 1e9, .threads = 1};

    static std::vector<Cell> openCellsOf(const Board& board) {
        std::vector<Cell> cells;
        for (Index at = 0; at < board.slotCount(); ++at) {
            if (board[at] != Square::Blocked) cells.push_back(board.cellAt(at));
        }
        return cells;
    }

    static Board someBoard(Grid grid, Random& random) {
        const int pick = random.below(4);
        Board board = grid == kCubes       ? *boxOfCubes(2 + pick / 3, 2, 3 - pick / 2)
                      : grid == kSquares   ? Board(3, 3 + pick / 2)
                      : pick == 0          ? *triangleOf(grid, grid == kTriangles ? 3 : 4)
                      : pick == 1          ? *hexagonOf(grid, 2, grid == kTriangles ? 1 : 2, grid == kTriangles ? 1 : 3)
                      : grid == kTriangles ? *rhombusOf(grid, 2, 3)
                                           : *rhombusOf(grid, 3, 4);
        for (int holes = random.below(3); holes > 0; --holes) {
            const std::vector<Cell> cells = openCellsOf(board);
            board[cells[random.below(static_cast<int>(cells.size()))]] = Square::Blocked;
        }
        return board;
    }

    /// Grown by real distances, and no two alike.
    static pieces::Tray someTray(Grid grid, Random& random) {
        pieces::Tray tray{{}, random.below(3) > 0, random.below(6) > 0, grid};
        const std::vector<Cell> space = openCellsOf(Board(grid, {grid == kCubes ? 3 : 1, 3, 4}));
        for (int kinds = 1 + random.below(3); kinds > 0; --kinds) {
            std::vector<Cell> cells{space[random.below(static_cast<int>(space.size()))]};
            for (const int size = 2 + random.below(3); std::ssize(cells) < size;) {
                const Cell next = space[random.below(static_cast<int>(space.size()))];
                const auto touches = [&](Cell cell) { return std::abs(realDistance(cell, next, grid) - 1) < 1e-6; };
                if (std::count(cells.begin(), cells.end(), next) == 0 &&
                    std::any_of(cells.begin(), cells.end(), touches))
                    cells.push_back(next);
            }
            const auto isAlike = [&](const pieces::Piece& other) {
                return areCongruent(other.cells, cells, grid, true);
            };
            if (std::any_of(tray.pieces.begin(), tray.pieces.end(), isAlike)) continue;
            const int limit = random.below(5);
            tray.pieces.push_back({"piece" + std::to_string(kinds), pieces::shapeOf(cells, grid), limit == 0 ? 1 : 0,
                                   limit < 2 ? 1 + random.below(2) : pieces::kAnyNumber});
        }
        return tray;
    }

    static void addGrids() {
        QTest::addColumn<int>("kind");
        for (const Grid grid : kGrids)
            QTest::newRow(std::string(nameOf(grid)).c_str()) << static_cast<int>(grid.kind);
    }

private slots:
    void theEnginesAgreeWithRealGeometry_data() { addGrids(); }
    void theEnginesAgreeWithRealGeometry() {
        QFETCH(int, kind);
        const Grid grid = kGrids[kind];
        Random random(7 + kind);
        int tileable = 0;
        constexpr int kRounds = 60;
        for (int round = 0; round < kRounds; ++round) {
            const Board board = someBoard(grid, random);
            const pieces::Tray tray = someTray(grid, random);
            QVERIFY(checkTray(tray, board));
            const RealBoard real(board, tray);
            const auto count = std::ssize(real.tilings());
            tileable += count > 0 ? 1 : 0;
            QCOMPARE(*pieces::countTilings(board, tray, {}, kUnhurried), std::to_string(count));
            QCOMPARE(std::ssize(pieces::listTilings(board, tray, 0, 100'000, {}, kUnhurried).tilings), count);
            if (tray.turns)
                QCOMPARE(*pieces::countTilings(board, tray, {true}, kUnhurried),
                         std::to_string(real.tilingsUpToSymmetry()));

            const pieces::Analysis analysis = pieces::analyze(board, tray, kUnhurried);
            QCOMPARE(static_cast<int>(analysis.verdict), std::min<int>(count, 2));
            QVERIFY(check(board, tray, proofOf(analysis)));
            QVERIFY(!textOf(analysis, board, tray).empty());
            if (round % 3 != 0) continue;

            const std::vector<pieces::Certainty> left = removableCells(board, tray, kUnhurried);
            for (int at = 0; at < std::ssize(real.cells()); ++at)
                QCOMPARE(left[board.indexOf(real.cells()[at])] == pieces::Certainty::Yes,
                         !real.tilings(1U << at).empty());
            using pieces::optima::Aim;
            for (const auto& [aim, best] :
                 {std::pair(Aim::Pack, real.mostThatFit()), std::pair(Aim::Block, real.fewestThatBlock()),
                  std::pair(Aim::Jam, real.fewestThatJam())}) {
                const pieces::optima::Optimum optimum = pieces::optima::optimize(board, tray, {aim}, kUnhurried);
                QVERIFY2(optimum.best == best && optimum.bound.number == best, textOf(optimum, board, tray).c_str());
            }
        }
        QVERIFY(tileable > kRounds / 8 && tileable < kRounds - kRounds / 8);
    }

    void turnsAreRigidAndKeepNeighbors_data() { addGrids(); }
    void turnsAreRigidAndKeepNeighbors() {
        QFETCH(int, kind);
        const Grid grid = kGrids[kind];
        const Board board(grid, {grid == kCubes ? 3 : 1, 4, 5});
        for (const Cell cell : openCellsOf(board)) {
            std::set<Cell> touching;
            board.forEachNeighbor(board.indexOf(cell), [&](Index at) {
                if (board.isFree(at)) touching.insert(board.cellAt(at));
            });
            const std::span<const Cell> steps = grid.stepsFrom(cell);
            for (const Cell other : openCellsOf(board)) {
                const bool near = std::abs(realDistance(cell, other, grid) - 1) < 1e-6;
                QCOMPARE(touching.contains(other), near);
                QCOMPARE(std::count(steps.begin(), steps.end(), shiftBetween(cell, other)) == 1, near);
            }
        }
        // It has no symmetry on any grid.
        const pieces::Shape odd{{0, 0}, {0, 1}, {0, 3}, {1, 0}, {grid == kCubes ? kLayerPitch : 3, 1}};
        QCOMPARE(std::ssize(pieces::orientationsOf(odd, false, grid)), (std::array{4, 6, 6, 24}[kind]));
        for (const Turn& turn : grid.turns(true)) {
            QVERIFY(areCongruent(odd, pieces::imageOf(odd, turn, grid), grid, true));
            QCOMPARE(areCongruent(odd, pieces::imageOf(odd, turn, grid), grid, false), !turn.reflects());
        }
    }

    void editsCarryThePiecesAndFilesKeepThem_data() { addGrids(); }
    void editsCarryThePiecesAndFilesKeepThem() {
        QFETCH(int, kind);
        const Grid grid = kGrids[kind];
        Random random(3);
        Document document{boardSubject(someBoard(grid, random)), {}};
        for (const Cell cell : openCellsOf(document.subject.board())) {
            turnHand(document.view.settings, grid);
            lay(document.subject, heldOver(restOf(document.subject), document.view.settings, cell));
        }
        const std::size_t laid = laidOn(document.subject).size();
        QVERIFY(laid > 1);
        document.subject.drawing()->colors =
            presetColoring(document.subject.board(), pieces::PatternKind::Diagonals, 3);
        const std::vector<Cell> before = openCellsOf(document.subject.board());
        for (int edit = 0; edit < 40; ++edit) {
            const Board board = document.subject.board();
            const Direction side = kDirections[random.below(4)];
            if (edit % 2 == 0) {
                document = *reshaped(
                    document, Reshaping::turning(
                                  board, grid.turns(true)[random.below(static_cast<int>(grid.turns(true).size()))]));
            } else {
                const int amount = board.grid() == kTriangles && side == Direction::Left ? 2 : 1;
                document = *reshaped(document, Reshaping::side(board, side, amount));
                QVERIFY(openCellsOf(document.subject.board()).size() > before.size());
                document = *reshaped(document, Reshaping::side(document.subject.board(), side, -amount));
                document = *trimmed(document);
            }
            QVERIFY(areCongruent(before, openCellsOf(document.subject.board()), grid, true));
            QCOMPARE(laidOn(document.subject).size(), laid);
            const std::string saved = writeDocument(document);
            QCOMPARE(saved.find(R"("version": 3)") != std::string::npos, grid != kSquares);
            QVERIFY(readDocument(saved)->subject == document.subject);
        }
    }

    void namedShapesHaveTheirCells() {
        for (int a = 1; a <= 4; ++a) {
            for (int b = 1; b <= 4; ++b) {
                QCOMPARE(rhombusOf(kTriangles, a, b)->count(Square::Free), 2 * a * b);
                QCOMPARE(rhombusOf(kHexagons, a, b)->count(Square::Free), a * b);
                QCOMPARE(hexagonOf(kTriangles, a, b, 3)->count(Square::Free), 2 * (a * b + 3 * a + 3 * b));
                QCOMPARE(hexagonOf(kHexagons, a, b, 3)->count(Square::Free), a * b + 2 * a + 2 * b - 2);
                QCOMPARE(boxOfCubes(a, b, 3)->count(Square::Free), 3 * a * b);
                QCOMPARE(boxOfCubes(a, b, 3)->count(Square::Blocked), 0);
            }
            QCOMPARE(triangleOf(kTriangles, a)->count(Square::Free), a * a);
            QCOMPARE(triangleOf(kHexagons, a)->count(Square::Free), a * (a + 1) / 2);
        }
        QVERIFY(boxOfCubes(33, 1, 1).error().pastLimit);
        QVERIFY(hexagonOf(kTriangles, 2'000'000'000, 2'000'000'000, 1).error().pastLimit);
        QVERIFY(!triangleOf(kHexagons, 0));
    }
};

DOMINOSCOPE_SUITE(GridOracleTest)

} // namespace dominoscope

#include "grid_oracle_test.moc"
