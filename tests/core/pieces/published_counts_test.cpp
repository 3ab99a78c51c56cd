#include "core/pieces/count.h"
#include "core/pieces/faults.h"
#include "tests/support/piece_problems.h"
#include "tests/support/suites.h"

#include <QTest>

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
    }

    void theCountIsThePublishedOne() {
        QFETCH(QString, boardWords);
        QFETCH(QString, list);
        QFETCH(bool, upToSymmetry);
        QFETCH(bool, faultFree);
        const Result<std::string> count = countTilings(rectangleLess(boardWords.toStdString()),
                                                       trayOf(list.toStdString()), {upToSymmetry, faultFree}, kNoHurry);
        QTEST(QString::fromStdString(count.value_or("unknown")), "count");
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
        for (const int threads : {1, 2, 5}) {
            const Budget budget{.seconds = kNoHurry.seconds, .threads = threads};
            QCOMPARE(countTilings(Board(3, 20), trayOf("pentominoes:1"), {}, budget).value(), "8");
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
