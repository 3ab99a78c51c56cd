#include "core/board/box.h"
#include "core/board/grid.h"
#include "tests/support/suites.h"

#include <QTest>

#include <set>

namespace dominoscope {

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void theTurnsAreAGroupThatKeepsNeighbors() {
        const Grid grid;
        const Cell probe{2, 5};
        for (const bool flips : {false, true}) {
            std::set<Cell> images;
            for (const Turn turn : grid.turns(flips))
                images.insert(grid.turned(probe, turn));
            QCOMPARE(std::ssize(images), flips ? 8 : 4);
            int reflections = 0;
            for (const Turn turn : grid.turns(flips)) {
                reflections += turn.reflects() ? 1 : 0;
                for (const Cell image : images)
                    QVERIFY(images.contains(grid.turned(image, turn)));
                const Cell center = grid.turned(probe, turn);
                for (const Cell step : grid.stepsFrom(probe)) {
                    const Cell neighbor = grid.turned(shifted(probe, step), turn);
                    QCOMPARE(std::abs(neighbor.row - center.row) + std::abs(neighbor.column - center.column), 1);
                }
            }
            QCOMPARE(reflections, flips ? 4 : 0);
        }
    }

    void aBoxHoldsTheFreeCellsAndNoMore() {
        Board board(5, 7, Square::Blocked);
        QCOMPARE(boxOf(board).rows, 0);
        board[Cell{3, 2}] = Square::Free;
        QVERIFY((boxOf(board) == Box{{3, 2}, 1, 1}));
        board[Cell{1, 5}] = Square::Free;
        board.lay({{4, 0}, {4, 1}});
        const Box box = boxOf(board);
        QVERIFY(box == Box::between({1, 2}, {3, 5}));
        QVERIFY(box.contains(box.last()) && !box.contains({4, 5}) && !box.contains({1, 1}));
    }
};

DOMINOSCOPE_SUITE(GridTest)

} // namespace dominoscope

#include "grid_test.moc"
