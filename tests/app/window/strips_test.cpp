#include "app/ui/tray/tray_dialog.h"
#include "core/document/hand.h"
#include "core/document/tray_edits.h"
#include "tests/app/driver/window_driver.h"

#include <QSpinBox>

namespace dominoscope::testing {

class StripsTest : public QObject {
    Q_OBJECT

    static void enter(WindowDriver& driver, const QString& control, int number) {
        auto& box = driver.find<QSpinBox>(control);
        box.selectAll();
        QTest::keyClicks(&box, QString::number(number));
        QTest::keyClick(&box, Qt::Key_Return);
        driver.settle();
    }

    static void accept(WindowDriver& driver) {
        QTest::keyClick(&driver.find<QLineEdit>("tray-list"), Qt::Key_Return);
        driver.settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void aTeacherAsksAtAnyLengthAndChangesTheHeight() {
        WindowDriver driver("rect:2x6");
        driver.choose("story", "recurrence");
        QCOMPARE(driver.verdict(), "A recurrence of order 2");
        enter(driver, "height", 3);
        QCOMPARE(driver.verdict(), "A recurrence of order 4");
        QVERIFY(driver.caption().contains("4 a(n − 2) − a(n − 4)"));
        driver.trigger("undo");
        QCOMPARE(driver.document.subject().board().rows(), 2);
    }

    void aBoardWithAHoleIsRefusedWithTheReason() {
        WindowDriver driver("mutilated:4");
        driver.choose("story", "recurrence");
        QVERIFY(driver.find<CardView>("verdict").card().lines.join("").contains("no blocked cell"));
    }

    void aStudentFindsTheNextTermAndTheRecurrence() {
        WindowDriver driver("rect:3x8");
        driver.choose("story", "recurrence");
        driver.push("try-question");
        QCOMPARE(driver.verdict(), "Your turn");
        enter(driver, "term", 152);
        QCOMPARE(driver.verdict(), "Not yet");
        enter(driver, "term", 153);
        QCOMPARE(driver.verdict(), "Right!");
        driver.choose("find", "numbers");
        enter(driver, "number-1", 4);
        QCOMPARE(driver.find<CardView>("verdict").card().lines,
                 QStringList{"No, these numbers make a(6) = 44, but it is 41."});
        enter(driver, "number-2", -1);
        QCOMPARE(driver.verdict(), "Right!");
        driver.push("answer-question");
        QCOMPARE(driver.verdict(), "A recurrence of order 4");
    }

    void piecesThatDoNotTurnLieAsDrawn() {
        WindowDriver driver("rect:4x3");
        driver.push("edit-tray");
        driver.find<QCheckBox>("tray-turns").click();
        QVERIFY(!driver.find<QCheckBox>("tray-flips").isEnabled());
        accept(driver);
        QCOMPARE(driver.verdict(), "No tiling");
        QVERIFY(driver.find<QCheckBox>("panel-turns").isVisible() &&
                !driver.find<QCheckBox>("panel-turns").isChecked());

        driver.push("tray-1");
        const pieces::Tray tray = trayOf(driver.document.subject());
        QCOMPARE(shapeInHand(tray, {setting::kQuarterTurns.is(1)}), pieces::rectangleShape(1, 2));
        QCOMPARE(setting::kQuarterTurns.in(driver.document.view().settings), 0);

        driver.push("edit-tray");
        auto& list = driver.find<QLineEdit>("tray-list");
        list.selectAll();
        QTest::keyClicks(&list, "2x1");
        accept(driver);
        QCOMPARE(driver.verdict(), "Exactly one tiling");
        const std::string saved = writeDocument({driver.document.subject()});
        QVERIFY(saved.find("\"turn\": false") != std::string::npos &&
                saved.find("\"version\": 3") != std::string::npos);
        QVERIFY(trayOf(readDocument(saved)->subject) == trayOf(driver.document.subject()));

        driver.find<QCheckBox>("panel-turns").click();
        driver.settle();
        QVERIFY(!hasTray(driver.document.subject()));
    }
};

DOMINOSCOPE_SUITE(StripsTest)

} // namespace dominoscope::testing

#include "strips_test.moc"
