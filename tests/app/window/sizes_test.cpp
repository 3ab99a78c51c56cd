#include "app/scenes/catalog.h"
#include "core/document/tray_edits.h"
#include "core/questions/sizes_question.h"
#include "tests/app/driver/window_driver.h"
#include "tests/support/piece_problems.h"

#include <QSpinBox>

namespace dominoscope::testing {

class SizesTest : public QObject {
    Q_OBJECT
    static QString example(const char* name) {
        return QString(DOMINOSCOPE_SOURCE_DIR "/resources/examples/boards/") + name;
    }
    static void type(WindowDriver& driver, const char* box, int number) {
        driver.find<QSpinBox>(box).setValue(number);
        driver.settle();
    }
    /// The middle of the picture beside the table.
    static constexpr QPointF kPicture{20, 6.1};

private slots:
    void aTeacherAsksOfTheBoardOnScreen() {
        WindowDriver driver("mutilated:8");
        driver.choose("story", "sizes");
        QCOMPARE(driver.verdict(), "Proved for all sizes");
        driver.document.setStep(kLastStep);
        driver.settle();
        QVERIFY2(driver.caption().endsWith("exactly when M + N is odd."), qPrintable(driver.caption()));
        driver.choose("grow", "square");
        driver.document.setStep(kLastStep);
        driver.settle();
        QVERIFY(driver.caption().endsWith("can never be tiled with dominoes."));
    }

    void aSizeIsClickedOrTypedAndOpened() {
        WindowDriver driver(example("20-tromino-rectangles.dominoscope"));
        const QImage asked = driver.picture();
        driver.click({9.5, 5.5});
        QCOMPARE(driver.caption(), "5 × 9 has a tiling.");
        QVERIFY(shareThatDiffers(asked, driver.picture()) > 0.02);
        type(driver, "n", 2013);
        QVERIFY(driver.caption().startsWith("5 × 2013 has a tiling. Take a tiling of 5 × 9"));
        type(driver, "m", 3);
        QVERIFY(driver.caption().endsWith("cover at most 2,013, but the board has 2,014."));
        driver.push("open-size");
        QCOMPARE(driver.document.subject().board(), Board(3, 2013));
        QCOMPARE(driver.verdict(), "No tiling");
    }

    void aClickOnTheBoardMovesTheRepeatedLines() {
        WindowDriver driver(example("21-notched-squares.dominoscope"));
        const QString before = driver.caption();
        driver.click(kPicture - QPointF(4, 4));
        QCOMPARE(driver.find<QSpinBox>("repeated-row").value(), 1);
        QCOMPARE(driver.find<QSpinBox>("repeated-column").value(), 1);
        driver.document.setStep(kLastStep);
        driver.settle();
        QVERIFY(driver.caption() != before);
    }

    void theProofGoesFromFirstTilingsToTheClassesThatFail() {
        WindowDriver driver(example("21-notched-squares.dominoscope"));
        const QStringList beginnings{"Which sizes",
                                     "6 × 6 has a tiling.",
                                     "N = 6, 10, 14, …: yes.",
                                     "N = 3, 5, 7, …: no. Each piece has 4",
                                     "N = 4, 8, 12, …: no. Wherever",
                                     "Proved"};
        QCOMPARE(driver.document.scene()->stepCount() + 1, beginnings.size());
        QImage last;
        for (int step = 0; step < beginnings.size(); ++step) {
            driver.document.setStep(step);
            driver.settle();
            QVERIFY2(driver.caption().startsWith(beginnings[step]), qPrintable(driver.caption()));
            QVERIFY(driver.picture() != std::exchange(last, driver.picture()));
        }
    }

    void theTableIsShownWhileItFills() {
        Document document = documentOf(sizes::familyOf(Board(1, 1), sizes::Growth::Both).value());
        document.subject = withTray(document.subject, trayOf("L3"));
        std::shared_ptr<const Scene> first;
        const auto scene = buildScene(document, {}, [&](auto soFar) { first = first ? first : soFar; }).value();
        const auto hasOpenSizes = [&](const Scene& shown) {
            return shown.legend(shown.frameOf(document.view, lightTheme())).entries.back().label == "open";
        };
        QVERIFY(first != nullptr && hasOpenSizes(*first) && !hasOpenSizes(*scene));
    }

    void aLargeBoardIsRuledOutAndLeadsToItsRule() {
        WindowDriver driver;
        Document document{withTray(boardSubject(Board(8, 2014)), trayOf("T4"))};
        setting::kSearchMilliseconds.set(document.view.settings, 2000);
        driver.document.editor().apply(document, "Ask");
        driver.settle();
        QCOMPARE(driver.verdict(), "No tiling");
        driver.push("rule");
        QVERIFY(driver.caption().startsWith("8 × 2014 has no tiling. Fill the strip"));
    }
};

DOMINOSCOPE_SUITE(SizesTest)

} // namespace dominoscope::testing

#include "sizes_test.moc"
