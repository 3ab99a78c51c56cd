#include "core/board/shapes.h"
#include "core/pieces/optima/optimum.h"
#include "core/pieces/optima/words/report.h"
#include "core/pieces/proof.h"
#include "core/pieces/words/verdict_words.h"
#include "core/sizes/shapes/table_words.h"
#include "tests/support/suites.h"

#include <QTest>

namespace dominoscope::pieces {

class GridClassroomTest : public QObject {
    Q_OBJECT

    static constexpr Budget kCounted{.seconds = 1e9, .threads = 1, .work = 20'000'000'000};

    static Tray bricks(int layers, int rows, int columns) {
        return defaultTray(kCubes).with({{"brick", brickShape(layers, rows, columns)}});
    }
    static Tray triangularTrihexes() { return defaultTray(kHexagons).with({{"A3", {{0, 0}, {0, 1}, {1, 0}}}}); }

private slots:
    void aTriangleHoldsOneLozengeForEachTriangleThatPointsDown() {
        for (const int side : {2, 5, 12, 60}) {
            const optima::Optimum most =
                optima::optimize(*triangleOf(kTriangles, side), defaultTray(kTriangles), {}, kCounted);
            QVERIFY(most.isSettled() && most.best == side * (side - 1) / 2);
            QVERIFY(reasonOf(most.bound.proof) <= optima::BoundReason::Shading);
        }
    }

    void blocksOfTwoRuleOutTheClassicBoxes() {
        for (const auto& [side, tray] : {std::pair(10, bricks(1, 1, 4)), std::pair(6, bricks(1, 2, 4))}) {
            const Board box = *boxOfCubes(side, side, side);
            const Analysis analysis = analyze(box, tray, kCounted);
            QVERIFY(analysis.verdict == Verdict::None && check(box, tray, proofOf(analysis)));
            const std::string told = english(tell(analysis, tray));
            QVERIFY2(told.find("blocks of 2 × 2 × 2 cubes") != std::string::npos, told.c_str());
            for (Index at = 0; at < box.slotCount(); ++at) {
                const Site cube = cubeOf(box.cellAt(at));
                if (box.isFree(at))
                    QCOMPARE(analysis.weights->coloring[at], (cube.layer / 2 + cube.row / 2 + cube.column / 2) % 2);
            }
        }
    }

    void fiftyTwoBarsFitInTheCubeOfSix() {
        const optima::Optimum most = optima::optimize(*boxOfCubes(6, 6, 6), bricks(1, 1, 4), {}, kCounted);
        QVERIFY(most.isSettled() && most.best == 52);
        QVERIFY(reasonOf(most.bound.proof) == optima::BoundReason::Shading);
    }

    void aBoxIsPrintedWithoutTheRowsBetweenItsLayers() {
        const Board box = *boxOfCubes(2, 2, 3);
        const optima::Optimum fewest = optima::optimize(box, bricks(1, 1, 3), {optima::Aim::Block}, kCounted);
        QVERIFY(fewest.best == 4 && textOf(fewest, box, bricks(1, 1, 3)).find('#') == std::string::npos);
    }

    void conwaysTriangleOfSixHasAProofThatDoesNotRepeat() {
        const Board board = *triangleOf(kHexagons, 6);
        const Analysis analysis = analyze(board, triangularTrihexes(), kCounted);
        QVERIFY(analysis.verdict == Verdict::None);
        QVERIFY(analysis.reason == Reason::Cases || analysis.weights.value().pattern.kind == PatternKind::Free);
        QVERIFY(check(board, triangularTrihexes(), proofOf(analysis)));
    }

    /// Conway and Lagarias: N leaves 0, 2, 9 or 11 on division by 12.
    void theTableOfTrianglesAgreesWithConwayAndLagarias() {
        const sizes::ShapeTable table =
            fillTable(**sizes::shapeFamilyNamed("triangle:N", kHexagons), triangularTrihexes(),
                      {.seconds = 1e9, .threads = 1, .work = 400'000'000});
        for (const sizes::ShapeTable::Entry& entry : table.entries) {
            const int rest = entry.size.columns % 12;
            QVERIFY(!entry.isOpen() || entry.size.columns > 12);
            if (!entry.isOpen())
                QCOMPARE(entry.analysis.hasTiling(), rest == 0 || rest == 2 || rest == 9 || rest == 11);
        }
        QVERIFY(english(statementOf(table)).starts_with("There is a tiling for N = 2, 9, 11"));
    }

    void aFamilyIsNamedAsItsBoardsAre() {
        const sizes::ShapeFamily boxes = **sizes::shapeFamilyNamed("Box:2xMxN");
        QVERIFY(boxes.isTwoWay() && boxes.boardAt({3, 5}) == *boxOfCubes(2, 3, 5) && boxes.name() == "box:2xMxN");
        QVERIFY(!sizes::shapeFamilyNamed("triangle:5") && !sizes::shapeFamilyNamed("rect:MxN"));
        for (const char* bad : {"triangle:NxN", "box:NxN", "box:99xNxN", "hexagon:Nx0xN", "rhombus:Nxnn"})
            QVERIFY2(!*sizes::shapeFamilyNamed(bad), bad);
        QVERIFY(!*sizes::shapeFamilyNamed("box:NxNxN", kHexagons));
        for (const Grid grid : {kTriangles, kHexagons}) {
            QCOMPARE(sizes::shapeFamiliesFor(*hexagonOf(grid, 3, 3, 3))[0].name(), "hexagon:NxNxN");
            QCOMPARE(sizes::shapeFamiliesFor(*rhombusOf(grid, 3, 5))[0].name(), "rhombus:MxN");
        }
    }
};

DOMINOSCOPE_SUITE(GridClassroomTest)

} // namespace dominoscope::pieces

#include "grid_classroom_test.moc"
