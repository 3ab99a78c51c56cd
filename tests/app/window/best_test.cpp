#include "app/paint/piece_painter.h"
#include "core/document/laying.h"
#include "tests/app/driver/window_driver.h"

namespace dominoscope::testing {

class BestTest : public QObject {
    Q_OBJECT
    static QString example(const char* name) {
        return QString(DOMINOSCOPE_SOURCE_DIR "/resources/examples/boards/%1.dominoscope").arg(name);
    }
    /// In a square board whose first column is `left` in the figure. It looks off the center, which may hold a pattern.
    static int cellsIn(const WindowDriver& driver, int side, int left, const QColor& color, double off) {
        const QImage picture = driver.picture();
        int count = 0;
        for (int at = 0; at < side * side; ++at) {
            const QPointF corner(QPoint(left + at % side, at / side));
            count += picture.pixelColor(driver.pixelOf(corner + QPointF(off, off))) == color ? 1 : 0;
        }
        return count;
    }
    static void seek(WindowDriver& driver, int step) {
        driver.document.setStep(step);
        driver.settle();
    }

private slots:
    void theTwoHalvesEndSideBySide() {
        WindowDriver driver(example("16-how-many-fit"));
        QCOMPARE(driver.verdict(), "16 fit, and no more");
        const QColor shade = brushColor(lightTheme(), 1);
        seek(driver, 1);
        QVERIFY(driver.caption().startsWith("There is room for 16 S tetrominoes."));
        QCOMPARE(cellsIn(driver, 9, 0, lightTheme().lightCell, 0.5), 81 - 4 * 16);
        QCOMPARE(cellsIn(driver, 9, 10, shade, 0.73), 0);
        seek(driver, 2);
        QVERIFY(driver.caption().endsWith("That makes 16 shaded cells."));
        QCOMPARE(cellsIn(driver, 9, 10, shade, 0.73), 16);
        seek(driver, kLastStep);
        QVERIFY(driver.caption().contains("room for 16") && driver.caption().contains("the board has only 16"));
        QCOMPARE(cellsIn(driver, 9, 0, lightTheme().lightCell, 0.5), 81 - 4 * 16);
    }

    void theAnswerFollowsTheBrush() {
        WindowDriver driver(example("17-battleship"));
        QCOMPARE(cellsIn(driver, 10, 0, lightTheme().ink, 0.5), 24);
        driver.open("rect:2x3");
        driver.choose("story", "block");
        QCOMPARE(driver.verdict(), "3 cells block it");
        driver.trigger("brush");
        driver.clickCell(1, 2);
        QCOMPARE(driver.verdict(), "2 cells block it");
    }

    void aJamIsScoredAsItIsLaid() {
        WindowDriver driver("rect:1x4");
        driver.choose("story", "jam");
        driver.push("try-question");
        QCOMPARE(driver.verdict(), "Score: 0 dominoes");
        driver.drag({1, 1}, {1, 2});
        driver.drag({1, 3}, {1, 4});
        QCOMPARE(driver.verdict(), "Score: 2 dominoes");
        driver.push("compare");
        QCOMPARE(driver.caption(), "You have 2 dominoes, but it can be done with fewer.");
        driver.push("restart");
        driver.drag({1, 2}, {1, 3});
        driver.push("compare");
        QCOMPARE(driver.caption(), "1 domino: nobody can do better.");
        // The answer is about the bare board, and leaves the attempt alone.
        driver.push("answer-question");
        QCOMPARE(driver.verdict(), "1 piece jams it");
        QCOMPARE(laidOn(driver.document.subject()).size(), 1);
    }

    void blockingByHandLeavesTheBoardAsItIs() {
        WindowDriver driver("rect:2x2");
        driver.choose("story", "block");
        driver.push("try-question");
        driver.clickCell(1, 1);
        QCOMPARE(driver.verdict(), "Score: 1 cell");
        driver.push("hint");
        QCOMPARE(driver.caption(), "A piece still fits here.");
        driver.clickCell(2, 2);
        driver.push("compare");
        QCOMPARE(driver.caption(), "2 cells: nobody can do better.");
        QCOMPARE(driver.document.subject().board().count(Square::Free), 4);
    }

    void theBestMixTakesAnyGoal() {
        WindowDriver driver(example("19-best-mix"));
        QCOMPARE(driver.verdict(), "At most 3 squares of 2 × 2");
        driver.choose("best", "fewest:all");
        QCOMPARE(driver.verdict(), "At least 20 pieces");
        driver.push("try-question");
        QCOMPARE(driver.verdict(), "Score: 0 pieces");
    }
};

DOMINOSCOPE_SUITE(BestTest)

} // namespace dominoscope::testing

#include "best_test.moc"
