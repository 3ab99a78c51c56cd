#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "core/teaching/page_views.h"
#include "tests/app/driver/chromium.h"
#include "tests/app/driver/window_driver.h"

namespace dominoscope::testing {

class StripPageTest : public QObject {
    Q_OBJECT

    static void publish(const Folder& folder, const Subject& subject, const Task& task) {
        const Lesson lesson{"Strips", {}, {}, {withTask({"A page", "", {subject}}, task)}};
        folder.write("a.dominolesson", QByteArray::fromStdString(writeLesson(lesson)));
        QCOMPARE(folder.run({"render", "a.dominolesson", "-o", "a.html"}).status, 0);
    }

private slots:
    void theWebPageJudgesTheNumbersOfARecurrence() {
        const Folder folder;
        publish(folder, boardSubject(Board(3, 8)), {"recurrence"});
        Chromium browser({1366, 768}, false, folder.path());
        browser.open(folder.path("a.html"));
        for (const auto& [typed, told] :
             {std::pair("4", "Give 2 whole numbers"), std::pair("4, 1", "Not quite"), std::pair("4 −1", "Right!")}) {
            browser.evaluate("document.getElementById('number').value = ''");
            browser.type("#number", typed);
            browser.tap("#check");
            QVERIFY2(browser.text("feedback").contains(told), qPrintable(browser.text("feedback")));
        }
        QCOMPARE(browser.troubles, QStringList());
    }

    void theWebPageDoesNotTurnPiecesThatLieAsDrawn() {
        const Folder folder;
        publish(folder, withTray(boardSubject(Board(2, 3)), pieces::readTray("L3,##/.#", true, false).value()),
                {"tile-pieces"});
        Chromium browser({1366, 768}, false, folder.path());
        browser.open(folder.path("a.html"));
        QCOMPARE(browser.evaluate("document.querySelectorAll('#tools button').length").toInt(), 2);
        QCOMPARE(browser.troubles, QStringList());
    }
};

DOMINOSCOPE_SUITE(StripPageTest)

} // namespace dominoscope::testing

#include "strip_page_test.moc"
