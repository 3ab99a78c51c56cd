#include "core/board/shapes.h"
#include "core/document/constructions.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "core/teaching/page_views.h"
#include "tests/app/driver/browser.h"
#include "tests/app/driver/window_driver.h"
#include "tests/support/shipped_lessons.h"
#include "tests/support/sketches.h"

namespace dominoscope::testing {

class WebPageTest : public QObject {
    Q_OBJECT
    static constexpr const char* kMarkup = "</script><!--<img src=x onerror=alert(1)> %2 & \"so\" on";

    static Lesson oneOfEachTool() {
        const auto page = [](const Subject& subject, const Task& task) {
            return withTask({kMarkup, kMarkup, {subject}, {}, kMarkup}, task);
        };
        return {kMarkup,
                {},
                {kMarkup},
                {page(boardSubject(sketched("#..#/....")), {"tile"}),
                 page(withTray(boardSubject(Board(2, 3)), *pieces::readTray("L3:2")), {"tile-pieces"}),
                 page(boardSubject(Board(3, 3)), {"block-one"}),
                 page(boardSubject(sketched("#.#/...")), {"mark-crowded"}),
                 page(boardSubject(sketched("#.#/...")), {"color-proof"}),
                 page({ColoringBoard{{sketched("LR/LR")}}}, {"paint"}),
                 page(boardSubject(Board(6, 6)), {"number", "tilings"}),
                 page(boardSubject(Board(2, 2)), {"choice", {}, {{"No", ""}, {kMarkup, kMarkup, true}}}),
                 page(boardSubject(sketched("UU/DD")), {"flip-to", "flat"})}};
    }

    /// Rows and columns count from 1.
    static void touch(Browser& browser, QSize board, const std::vector<Cell>& cells) {
        const QRectF box = browser.boxOf("#board");
        QList<QPointF> points;
        for (const Cell cell : cells)
            points << box.topLeft() + QPointF((cell.column - 0.5) * box.width() / board.width(),
                                              (cell.row - 0.5) * box.height() / board.height());
        browser.stroke(points);
    }

    static void goOn(Browser& browser) {
        const QString position = browser.text("position");
        // The first tap shows the reason, and one that follows a quick drag only stops the scrolling.
        for (int taps = 0; taps < 5 && browser.text("position") == position; ++taps)
            browser.tap("#onward");
    }

private slots:
    void aStudentAnswersEveryKindAndHandsIn_data() {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<bool>("byTouch");
        QTest::newRow("phone") << QSize(360, 640) << true;
        QTest::newRow("desktop") << QSize(1366, 768) << false;
    }

    void aStudentAnswersEveryKindAndHandsIn() {
        QFETCH(QSize, screen);
        QFETCH(bool, byTouch);
        const Folder folder;
        folder.write("a.dominolesson", QByteArray::fromStdString(writeLesson(oneOfEachTool())));
        QCOMPARE(folder.run({"render", "a.dominolesson", "-o", "a.html"}).status, 0);
        Browser browser(screen, byTouch, folder.path());
        browser.open(folder.path("a.html"));
        browser.tap("#hint");
        for (const char* id : {"title", "text", "nudge"})
            QVERIFY2(browser.text(id).endsWith(kMarkup), id);
        QCOMPARE(browser.evaluate("document.title").toString(), kMarkup);

        // The script's cells lie on the picture's: a corner is missing, and the cell below it is there.
        const QRectF box = browser.boxOf("#board");
        const QImage shot = browser.screenshot();
        const auto colorAt = [&](double x, double y) {
            return shot.pixelColor((box.topLeft() + QPointF(x, y) * box.width() / 4).toPoint());
        };
        QVERIFY(colorAt(0.88, 0.88) == lightTheme().ground && colorAt(0.12, 1.12) != lightTheme().ground &&
                colorAt(3.88, 1.88) != lightTheme().ground && colorAt(3.12, 0.88) == lightTheme().ground);

        touch(browser, {4, 2}, {{1, 2}, {1, 1}});
        touch(browser, {4, 2}, {{2, 2}});
        QCOMPARE(browser.text("feedback"), "4 cells left to cover.");
        touch(browser, {4, 2}, {{1, 2}});
        touch(browser, {4, 2}, {{1, 3}, {1, 2}});
        touch(browser, {4, 2}, {{2, 1}, {2, 2}});
        browser.reload();
        QCOMPARE(browser.text("feedback"), "2 cells left to cover.");
        touch(browser, {4, 2}, {{2, 3}, {2, 4}});
        QVERIFY(browser.text("feedback").contains("Right!"));
        goOn(browser);

        touch(browser, {3, 2}, {{1, 1}});
        touch(browser, {3, 2}, {{1, 1}});
        touch(browser, {3, 2}, {{1, 1}});
        for (int turns = 0; turns < 2; ++turns)
            browser.tap("#turn");
        touch(browser, {3, 2}, {{2, 3}});
        QVERIFY2(browser.text("feedback").contains("Right!"), qPrintable(browser.text("feedback")));
        goOn(browser);

        touch(browser, {3, 3}, {{2, 2}});
        QVERIFY(browser.text("feedback").contains("teacher will see"));
        goOn(browser);
        for (const Cell cell : {Cell{1, 2}, Cell{2, 1}})
            touch(browser, {3, 2}, {cell});
        goOn(browser);
        touch(browser, {3, 2}, {{2, 2}});
        goOn(browser);
        for (const Cell cell : {Cell{1, 1}, Cell{2, 2}})
            touch(browser, {2, 2}, {cell});
        goOn(browser);
        browser.type("#number", "6,728");
        browser.tap("#check");
        QVERIFY(browser.text("feedback").contains("Right!"));
        goOn(browser);
        browser.tap("#choices button");
        QVERIFY(browser.text("feedback").contains("Not quite"));
        browser.tap("#show");
        QVERIFY(browser.text("feedback").endsWith(kMarkup));
        goOn(browser);
        QVERIFY(browser.text("feedback").contains("cannot offer"));
        QVERIFY(browser.evaluate("document.documentElement.scrollWidth").toInt() <= screen.width());

        browser.reload();
        browser.tap("summary");
        browser.type("#name", "Zoë");
        browser.tap("#save");
        QTRY_VERIFY_WITH_TIMEOUT(!QDir(folder.path(), "*.dominohandin").entryList().isEmpty(), 60'000);
        const Folder::Run results =
            folder.run({"results", "a.dominolesson", QDir(folder.path(), "*.dominohandin").entryList().front()});
        QVERIFY2(
            results.out.contains("\n\"Zoë\",") &&
                QByteArray(results.out)
                    .replace('\x22', '|')
                    .endsWith(
                        ",|right (hint)|,|right|,|right|,|right|,|right|,|right|,|right|,|right (Show me)|,|not tried|"
                        "\n"),
            results.out + results.err);
        QCOMPARE(browser.troubles, QStringList());
    }

    void aStoryStepsByKeyButtonAndSlider() {
        const Folder folder;
        QCOMPARE(folder.run({"render", "crazy:4", "-o", "a.html"}).status, 0);
        Browser browser({1024, 700}, false, folder.path());
        browser.open(folder.path("a.html"));
        const auto shows = [&](int step) {
            folder.run(
                {"render", "crazy:4", "--step", QString::number(step), "--no-caption", "--no-embed", "-o", "a.svg"});
            const QString drawn = QUrl::fromPercentEncoding(
                browser.evaluate("document.getElementById('picture').src").toString().section(',', 1).toUtf8());
            return browser.text("step") == QString("%1 / 6").arg(step) && !browser.text("caption").isEmpty() &&
                   QString(drawn).replace('\'', '"') == QString(folder.read("a.svg")).remove('\n');
        };
        QVERIFY(shows(0));
        browser.press("ArrowRight");
        QVERIFY(shows(1));
        browser.tap("#next");
        QVERIFY(shows(2));
        browser.tap("#slider");
        QVERIFY(shows(3));
        browser.tap("#play");
        QTRY_VERIFY_WITH_TIMEOUT(browser.text("play") == "Play", 60'000);
        QVERIFY(shows(6));
        QCOMPARE(browser.troubles, QStringList());
    }

    void everyShippedLessonIsSmallAndPlaysToItsEnd() {
        const Folder folder;
        Browser browser({360, 640}, true, folder.path());
        for (const char* name : kShippedLessons) {
            const QString file = folder.path(name + QString(".html"));
            QCOMPARE(folder
                         .run({"render", QString(DOMINOSCOPE_SOURCE_DIR "/resources/lessons/%1.dominolesson").arg(name),
                               "-o", file})
                         .status,
                     0);
            QVERIFY2(QFileInfo(file).size() < 2'000'000, name);
            browser.open(file);
            for (const LessonPage& page : shippedLesson(name).pages) {
                for (int views = page.reason ? 2 : 1; views > 0; --views) {
                    QCOMPARE(browser.text("title").toStdString(), page.title);
                    QVERIFY2(browser.evaluate("document.getElementById('picture').decode().then(() => "
                                              "document.documentElement.scrollWidth)") == 360,
                             page.title.c_str());
                    browser.press("PageDown");
                }
            }
        }
        QCOMPARE(browser.troubles, QStringList());
    }
};

DOMINOSCOPE_SUITE(WebPageTest)

} // namespace dominoscope::testing

#include "web_page_test.moc"
