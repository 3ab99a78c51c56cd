#include "core/board/shapes.h"
#include "core/pieces/count.h"
#include "core/pieces/faults.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>
#include <gmpxx.h>

namespace dominoscope::pieces {

using namespace testing;

class PublishedCountsTest : public QObject {
    Q_OBJECT
private slots:
    void theCountIsThePublishedOne_data() {
        QTest::addColumn<QString>("boardWords");
        QTest::addColumn<QString>("list");
        QTest::addColumn<bool>("upToSymmetry");
        QTest::addColumn<bool>("faultFree");
        QTest::addColumn<QString>("count");
        const auto row = [](const char* board, const char* list, const char* count, Selection selection = {}) {
            QTest::addRow("%s by %s: %s", board, list, count)
                << board << list << selection.upToSymmetry << selection.faultFree << count;
        };
        const char* const scotts = "8x8 -4,4 -4,5 -5,4 -5,5";
        row("6x6", "trominoes", "80092");
        row("5x9", "L3", "384");
        row("9x9", "L3", "1193600");
        row("4x4", "tetrominoes", "117");
        row("6x6", "tetrominoes", "178939");
        row("4x20", "T4,S4", "1183564");
        row("5x5", "pentominoes", "4006");
        row("5x10", "Y5", "10");
        row("15x15", "Y5", "1696");
        row("4x4", "1x1,1x2", "10012");
        row("3x20", "pentominoes:1", "8");
        row("6x10", "pentominoes:1", "9356");
        row(scotts, "pentominoes:1", "520");
        row("3x20", "pentominoes:1", "2", {.upToSymmetry = true});
        row("6x10", "pentominoes:1", "2339", {.upToSymmetry = true});
        row(scotts, "pentominoes:1", "65", {.upToSymmetry = true});
        row("5x6", "1x2", "6", {.faultFree = true});
        row("6x6", "1x2", "0", {.faultFree = true});
        row("3x30", "one-sided-pentominoes:1", "46", {.upToSymmetry = true});

        const auto rows = [&](const char* board, const char* list, const char* all, const char* upToSymmetry) {
            row(board, list, all);
            row(board, list, upToSymmetry, {.upToSymmetry = true});
        };
        rows("hexagon:3x3x3", "lozenge", "980", "113");
        rows("rhombus:6x6", "hexiamonds:1", "624", "156");
        row("rhombus:4x9", "hexiamonds:1", "74", {.upToSymmetry = true});
        rows("hexagons rhombus:4x7", "tetrahexes:1", "18", "9");
        row("hexagons triangle:9", "A3", "2");
        row("hexagons triangle:11", "A3", "8");
        row("hexagons triangle:12", "A3", "12");
        row("hexagons triangle:4", "dihex", "6");
        row("hexagons triangle:7", "dihex", "2196");
        for (const char* box : {"box:3x3x4", "box:3x4x3", "box:4x3x3"})
            row(box, "1x1x2", "117805");
        row("box:4x4x4", "1x1x2", "5051532105");
        rows("box:3x3x3", "soma:1", "11520", "240");
        row("box:2x4x4", "tetracubes:1", "11120");
        row("box:2x3x10", "pentominoes:1", "12", {.upToSymmetry = true});
        row("box:2x5x6", "pentominoes:1", "264", {.upToSymmetry = true});
        row("box:3x4x5", "pentominoes:1", "3940", {.upToSymmetry = true});
    }

    void theCountIsThePublishedOne() {
        QFETCH(QString, boardWords);
        QFETCH(QString, list);
        QFETCH(bool, upToSymmetry);
        QFETCH(bool, faultFree);
        const auto [board, tray] = problemOf(boardWords.toStdString(), list.toStdString());
        const Result<std::string> count = countTilings(board, tray, {upToSymmetry, faultFree}, kNoHurry);
        QTEST(QString::fromStdString(count.value_or("unknown")), "count");
    }

    void lozengesInAHexagonAreCountedByMacMahonsProduct() {
        for (const auto& [a, b, c] : {std::array{1, 4, 2}, {2, 3, 4}, {5, 5, 5}, {6, 2, 5}}) {
            mpq_class product = 1;
            for (int at = 0; at < a * b; ++at)
                product = product * (at / b + at % b + c + 1) / (at / b + at % b + 1);
            const Board board = hexagonOf(kTriangles, a, b, c).value();
            Tray tray = defaultTray(kTriangles);
            QCOMPARE(countTilings(board, tray, {}, kNoHurry).value(), product.get_str());
            // A piece that never fits keeps the count from the determinant.
            tray.pieces.push_back({"bar", rectangleShape(1, 40)});
            QCOMPARE(countTilings(board, tray, {}, kNoHurry).value(), product.get_str());
        }
    }

    void listsAreAsLongAsThePublishedCounts() {
        for (const auto& [board, list, count] : {std::tuple("hexagon:3x3x3", "lozenge", 113),
                                                 {"hexagons rhombus:4x7", "tetrahexes:1", 9},
                                                 {"box:3x3x3", "soma:1", 240}}) {
            const PieceProblem problem = problemOf(board, list);
            QCOMPARE(std::ssize(listTilings(problem.board, problem.tray, 0, 999, {true}, kNoHurry).tilings), count);
        }
    }

    void onlySquaresHaveFaultLines() {
        const auto [board, tray] = problemOf("box:2x2x2", "1x1x2");
        QVERIFY(!countTilings(board, tray, {.faultFree = true}, kNoHurry));
    }

    void countsPastAWordAreExact() {
        // Monominoes and dominoes in a row are counted by Fibonacci's numbers.
        QCOMPARE(countTilings(Board(1, 299), trayOf("1x1,1x2"), {}, kNoHurry).value(),
                 "222232244629420445529739893461909967206666939096499764990979600");
        // A piece that never fits keeps the count from the determinant.
        const Board board(12, 14);
        QCOMPARE(countTilings(board, trayOf("1x2,1x20"), {}, kNoHurry).value(),
                 countTilings(board, trayOf("1x2"), {}, kNoHurry).value());
    }

    void theCountDoesNotDependOnTheThreads() {
        const PieceProblem soma = problemOf("box:3x3x3", "soma:1");
        for (const int threads : {1, 2, 5}) {
            const Budget budget{.seconds = kNoHurry.seconds, .threads = threads};
            QCOMPARE(countTilings(soma.board, soma.tray, {}, budget).value(), "11520");
        }
    }

    void dominoesAvoidFaultLinesOnGrahamsRectangles() {
        for (int rows = 2; rows <= 10; ++rows) {
            for (int columns = rows; columns <= 10; ++columns) {
                const bool possible = rows >= 5 && rows * columns % 2 == 0 && (rows != 6 || columns != 6);
                const Board board(rows, columns);
                QCOMPARE(findFaultFreeTiling(board, trayOf("1x2"), kNoHurry).exists,
                         possible ? Certainty::Yes : Certainty::No);
                QCOMPARE(countTilings(board, trayOf("1x2"), {.faultFree = true}, kNoHurry).value() != "0", possible);
            }
        }
    }
};

DOMINOSCOPE_SUITE(PublishedCountsTest)

} // namespace dominoscope::pieces

#include "published_counts_test.moc"
