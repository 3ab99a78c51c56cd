#include "app/scenes/board/board_scene.h"
#include "core/document/constructions.h"
#include "core/problems/coloring/coloring.h"
#include "tests/app/stories/picture.h"
#include "tests/support/sketches.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::testing {

using namespace app;

/// Every frame of the stories of two-colored dominoes, against what its caption and its margins claim.
class PaintingFramesTest : public QObject {
    Q_OBJECT

    static std::vector<Cell> coveredIn(const Board& board, bool isRow, int number) {
        std::vector<Cell> cells = cellsOf(board);
        std::erase_if(cells,
                      [&](Cell cell) { return (isRow ? cell.row : cell.column) != number || !isHalf(board[cell]); });
        return cells;
    }

    static int weightAt(const Picture& picture, Cell cell) {
        return static_cast<int>(picture.fillAt(cell) == lightTheme().white.rgb()) -
               static_cast<int>(picture.fillAt(cell) == lightTheme().black.rgb());
    }

    static int balanceIn(const Picture& picture, bool isRow, int number) {
        int balance = 0;
        for (const Cell cell : coveredIn(picture.board(), isRow, number))
            balance += weightAt(picture, cell);
        return balance;
    }

    static void checkMargins(const Picture& picture) {
        const Board board = picture.board();
        int checked = 0;
        for (const Picture::Text& each : picture.texts) {
            const Cell place = app::squareLayout().cellAt(each.at);
            if (board.contains(place)) continue;
            const bool isRow = place.column >= board.columns();
            QCOMPARE(each.text.section(' ', 0, 0).replace("−", "-").toInt(),
                     balanceIn(picture, isRow, isRow ? place.row : place.column));
            ++checked;
        }
        QCOMPARE(checked, board.rows() + board.columns());
    }

    static void checkWhyEven(const Picture& picture) {
        const Board board = picture.board();
        const bool isRow = picture.says("Row");
        const int line = picture.numbers().at(0) - 1;
        const std::vector<Cell> covered = coveredIn(board, isRow, line);
        const auto count = [&](Square half) {
            return static_cast<int>(
                std::count_if(covered.begin(), covered.end(), [&](Cell cell) { return board[cell] == half; }));
        };
        const int leaving = count(isRow ? Square::UpperHalf : Square::LeftHalf);
        std::vector<int> expected{line + 1, static_cast<int>(covered.size())};
        for (const int part : {2 * count(isRow ? Square::LeftHalf : Square::UpperHalf),
                               count(isRow ? Square::LowerHalf : Square::RightHalf)}) {
            QCOMPARE(part % 2, 0);
            if (part > 0) expected.push_back(part);
        }
        if (expected.size() > 2) expected.push_back(leaving);
        QCOMPARE(picture.numbers(), expected);
        QVERIFY(leaving % 2 == 0 && std::ssize(picture.arrows) == leaving);
        QCOMPARE(picture.frames,
                 std::vector{isRow ? QRect(0, line, board.columns(), 1) : QRect(line, 0, 1, board.rows())});
    }

private slots:
    void eachGroupIsShownToBeEvenAndThenPaintedAsTold() {
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            const Telling telling(randomColoringSubject(6, 7, seed), {});
            const Stages& groups = telling.scene().stages;
            for (int step = 1; step <= telling.last(); ++step) {
                const Picture picture = telling.at(step);
                checkMargins(picture);
                if (step == groups.startOf(groups.stageOf(step)) + 1) {
                    checkWhyEven(picture);
                } else if (step < telling.last()) {
                    const Cell first = picture.namedCells().at(0);
                    const bool isRow = picture.says("on top");
                    const int ahead = picture.says("gets white") ? 1 : 0;
                    QCOMPARE(picture.board()[first], isRow ? Square::UpperHalf : Square::LeftHalf);
                    QVERIFY(weightAt(telling.at(step - 1), first) == 0 && weightAt(picture, first) == 2 * ahead - 1);
                    QCOMPARE(balanceIn(picture, isRow, picture.numbers().at(0) - 1), ahead);
                    QCOMPARE(balanceIn(picture, isRow, picture.numbers().at(0)), -ahead);
                }
            }
            const Picture end = telling.at(telling.last());
            for (const Picture::Text& each : end.texts)
                QVERIFY(each.text.startsWith('0'));
            for (const Picture::Body& body : end.bodies)
                QCOMPARE(weightAt(end, body.domino.first) * weightAt(end, body.domino.second), -1);
        }
    }

    void anOddLineIsCountedCellByCell() {
        for (const char* sketch : {".LR./.UU./UDDU/D..D/LR..", "LRU..U/LRD..D/.U.ULR/UD.DLR/D....."}) {
            const Telling telling({ColoringBoard{{sketched(sketch)}}}, {});
            const Picture end = telling.at(telling.last());
            const std::vector<Cell> covered = coveredIn(end.board(), end.says("in row"), end.numbers().at(0) - 1);
            QVERIFY(std::ssize(covered) == end.numbers().at(1) && covered.size() % 2 == 1);
            for (int step = 1; step < telling.last(); ++step) {
                const Picture picture = telling.at(step);
                QVERIFY(picture.namedCells().at(0) == covered.at(step - 1) && std::ssize(picture.texts) == step);
                QCOMPARE(picture.textAt(app::squareLayout().centerOf(covered[step - 1])).toInt(),
                         picture.numbers().at(0));
            }
        }
    }

    void theMarginsCountAPaintingByHand() {
        const Board board = sketched("U.ULR/D.DLR");
        checkMargins(Telling({ColoringBoard{{board}, sketchedPainting(board, "W.WBW/B.B..")}}, {}).at(0));
    }
};

DOMINOSCOPE_SUITE(PaintingFramesTest)

} // namespace dominoscope::testing

#include "painting_frames_test.moc"
