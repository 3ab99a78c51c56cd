#include "tests/app/driver/window_driver.h"
#include "tests/support/certificates.h"

#include <QLabel>
#include <QStatusBar>

namespace dominoscope::testing {

class TilingsTest : public QObject {
    Q_OBJECT
private slots:
    void theCardCountsAndFollowsTheBoard() {
        WindowDriver driver("rect:8x8");
        QCOMPARE(driver.find<QLabel>("count").text(), "12,988,816 tilings");
        driver.open("rect:100x100");
        QCOMPARE(driver.find<QLabel>("count").text(), "2.1 × 10¹²⁵³ tilings");
    }

    void probabilitiesAnswerToALaidDomino() {
        WindowDriver driver("rect:2x4");
        driver.choose("story", "probabilities");
        // 3 of the 5 tilings start upright; with the last column taken, 2 of 3.
        driver.hover({0.5, 0.9});
        QVERIFY(driver.window.statusBar()->currentMessage().contains(" 60% "));
        driver.trigger("lay");
        driver.drag({1, 4}, {2, 4});
        driver.hover({0.5, 0.9});
        QVERIFY(driver.window.statusBar()->currentMessage().contains(" 66.6667% "));
    }

    void shuffleShowsAnotherTilingAndIsNotUnsavedWork() {
        WindowDriver driver("aztec:6");
        driver.push("shuffle");
        QVERIFY(driver.caption().contains("domino shuffling"));
        const QImage first = driver.picture();
        driver.push("shuffle");
        QVERIFY(shareThatDiffers(first, driver.picture()) > 0.01);
        QVERIFY(!driver.active().isUnsaved());
    }

    void aClickFlipsAPair() {
        WindowDriver driver;
        driver.paste("LRU\nLRD\n");
        driver.choose("story", "flips");
        driver.click({0.9, 0.9});
        QCOMPARE(driver.board(), "UUU/DDD");
    }

    void theRingHasNoFlipPathAndNoHeights() {
        WindowDriver driver;
        driver.trigger("example-06-ring");
        driver.choose("story", "gallery");
        QVERIFY(driver.caption().startsWith("There are 2 tilings:"));
        driver.choose("story", "flip-path");
        QCOMPARE(driver.verdict(), "No way by flips");
        driver.choose("story", "sample");
        driver.push("heights");
        QVERIFY(driver.caption().startsWith("Heights are many-valued"));
        driver.choose("story", "surface");
        QCOMPARE(driver.verdict(), "Nothing to show");
    }

    void aBoardWithoutATilingIsCountedAsNone() {
        WindowDriver driver("mutilated:4");
        driver.choose("story", "gallery");
        QCOMPARE(driver.verdict(), "0 tilings");
        driver.open("triangle:2");
        driver.choose("story", "gallery");
        QCOMPARE(driver.verdict(), "0 tilings");
        driver.open("box:3x3x3");
        driver.choose("story", "gallery");
        QCOMPARE(driver.verdict(), "0 tilings");
    }

    void lowestToHighestOfADiamondTakesASumOfSquares() {
        WindowDriver driver("aztec:4");
        driver.choose("story", "flip-path");
        QCOMPARE(driver.document.scene()->stepCount(), 1 + 4 + 9 + 16);
    }

    void aLongJobCanBeCancelled() {
        WindowDriver driver;
        Board notched(380, 380);
        notched[Cell{0, 0}] = notched[Cell{0, 1}] = Square::Blocked;
        driver.window.workspace().open({boardSubject(notched)});
        QTRY_VERIFY_WITH_TIMEOUT(driver.find<QLabel>("count").text().contains("estimate"), 120'000);
        QVERIFY(driver.window.isBusy());
        QTest::keyClick(&driver.canvas, Qt::Key_Escape);
        QVERIFY(!driver.window.isBusy());
    }
};

DOMINOSCOPE_SUITE(TilingsTest)

} // namespace dominoscope::testing

#include "tilings_test.moc"
