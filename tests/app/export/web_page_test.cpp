#include "app/output/web/web_page.h"
#include "core/document/constructions.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "core/teaching/page_views.h"
#include "core/teaching/results.h"
#include "tests/app/driver/chromium.h"
#include "tests/app/driver/web_student.h"
#include "tests/app/driver/window_driver.h"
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
                 page(boardSubject(sketched("UU/DD")), {"flip-to", "flat"}),
                 withTask({kMarkup, kMarkup, {{Castle{3}}, {kLastStep}}}, {"number", "blocks"})}};
    }

    static Lesson lessonOf(const Subject& subject, const Task& task) {
        return {"A title", {}, {}, {withTask({"A page", "", {subject}}, task), {"The end", "", {subject}}}};
    }

    static QString publish(const Folder& folder, const Lesson& lesson, const QString& name = "a.html") {
        if (!writeLessonPage(lesson, {}, folder.path(name), {})) qFatal("the page cannot be written");
        return folder.path(name);
    }

    static bool tabTo(Browser& browser, const QString& id) {
        for (int tabs = 0; tabs < 40 && browser.evaluate("document.activeElement.id") != id; ++tabs)
            browser.press("Tab");
        return browser.evaluate("document.activeElement.id") == id;
    }

    static void pressAll(Browser& browser, const QStringList& keys) {
        for (const QString& key : keys)
            browser.press(key);
    }

private slots:
    void aStudentAnswersEveryKindAndHandsIn_data() {
        QTest::addColumn<QString>("engine");
        for (const char* engine : {"phone", "chromium", "firefox", "webkit"})
            QTest::newRow(engine) << engine;
    }

    void aStudentAnswersEveryKindAndHandsIn() {
        QFETCH(QString, engine);
        const Folder folder;
        const Lesson lesson = withIds(oneOfEachTool());
        const bool byTouch = engine == "phone";
        const QSize screen = byTouch ? QSize(360, 640) : QSize(1280, 860);
        const std::unique_ptr<Browser> started = engine == "firefox" ? startFirefox(screen, folder.path())
                                                 : engine == "webkit"
                                                     ? startWebKit(screen)
                                                     : std::make_unique<Chromium>(screen, byTouch, folder.path());
        Browser& browser = *started;
        const WebStudent student(browser);
        const auto finishes = [&](const char* tone) {
            const bool isSo = student.tone() == tone;
            browser.tap("#onward");
            return isSo;
        };
        browser.open(publish(folder, lesson));
        browser.tap("#hint");
        for (const char* id : {"title", "text", "nudge"})
            QCOMPARE(browser.text(id), kMarkup);
        QCOMPARE(browser.evaluate("document.title").toString(), kMarkup);

        // The script's cells lie on the picture's: a corner is missing, and the cell below it is there.
        const QPointF below = student.placeOf({1, 0});
        const double cell = student.placeOf({1, 1}).x() - below.x();
        const QImage shot = browser.screenshot();
        const auto isBare = [&](double x, double y) {
            return shot.pixelColor((below + QPointF(x, y) * cell).toPoint()) == lightTheme().ground;
        };
        QVERIFY(isBare(0.38, -0.62) && !isBare(-0.38, -0.38) && !isBare(3.38, 0.38) && isBare(2.62, -0.62));

        student.tapEach({{0, 1}, {1, 1}});
        QCOMPARE(browser.text("feedback"), "4 cells left to cover.");
        student.tapEach({{0, 1}, {0, 2}, {0, 1}, {1, 0}, {1, 1}});
        browser.reload();
        QCOMPARE(browser.text("feedback"), "2 cells left to cover.");
        if (byTouch) student.tapEach({{1, 2}, {1, 3}});
        if (!byTouch) student.touch({{1, 2}, {1, 3}});
        // A drag selects nothing.
        QCOMPARE(browser.evaluate("getSelection().toString()").toString(), "");
        QVERIFY(finishes("right"));

        // A finger first shows the piece, and then lays it.
        student.touch({{0, 0}});
        QCOMPARE(browser.shows(".preview") && browser.text("feedback").startsWith("6"), byTouch);
        if (byTouch) browser.tap("#confirm");
        student.touch({{1, 2}});
        QVERIFY(browser.text("spot").contains("does not fit"));
        for (int turns = 0; turns < 2; ++turns)
            browser.tap("#turned");
        student.touch({{1, 2}});
        QVERIFY(finishes("right"));

        student.touch({{0, 1}});
        QCOMPARE(student.tone(), "wrong");
        browser.tap("#undo");
        student.touch({{1, 1}});
        QVERIFY(finishes("right"));

        QVERIFY(tabTo(browser, "parts"));
        pressAll(browser, {"Enter", "ArrowDown", "ArrowLeft", " "});
        QCOMPARE(browser.text("spot"), "Cell (2, 1): free, dark, marked, 1 free neighbor");
        QVERIFY(finishes("right"));

        student.touch({{1, 1}});
        QCOMPARE(browser.text("counts").simplified(), "The board has: plain: 3 dotted: 1");
        QVERIFY(browser.text("feedback").contains("teacher will see") && finishes("open"));

        student.tapEach({{0, 0}, {1, 0}});
        QVERIFY(browser.evaluate("figure.panes[0].work.textContent") == "0✓0✓+2−2" && student.tone() == "wrong");
        student.touch({{1, 0}});
        QVERIFY(finishes("right"));

        browser.type("#number", "6,728");
        browser.tap("#check");
        student.tapEach({{0, 0}, {0, 1}});
        browser.tap("#tool-color");
        student.touch({{3, 3}});
        browser.tap("#clear");
        QVERIFY(
            browser.evaluate("JSON.stringify(view.board.read()) === JSON.stringify(view.board.data.start)").toBool());
        browser.tap("#undo");
        QVERIFY(browser.text("counts").contains("dotted: 1") && finishes("right"));

        browser.tap("#choice-1");
        QVERIFY(student.tone() == "wrong" && browser.evaluate("document.activeElement.id") == "choice-1");
        pressAll(browser, {"Tab", "Enter"});
        QVERIFY(browser.text("feedback").endsWith(kMarkup) && finishes("right"));

        student.touch({{0, 0}});
        QVERIFY(finishes("right"));

        const QRectF solid = browser.boxOf("#parts svg");
        browser.stroke({solid.center(), solid.center() + QPointF(30, 0), solid.center() + QPointF(60, 0)});
        QVERIFY(browser.shows("#solid") && browser.evaluate("figure.solid.yaw").toDouble() < Camera().yaw);
        QVERIFY(browser.evaluate("document.documentElement.scrollWidth").toInt() <= screen.width());

        browser.reload();
        browser.type("#name", "Zoe");
        QCOMPARE(browser.text("missing"), "1 page is not finished: 10.");
        HandIn handIn = student.handIn();
        if (engine != "webkit") {
            browser.tap("#save");
            QVERIFY2(
                browser.text("saved").startsWith("Saved as “Zoe - script !-- img src=x onerror.dominohandin”, with 9"),
                qPrintable(browser.text("saved")));
            const QString file = "Zoe - script !-- img src=x onerror.dominohandin";
            QTRY_VERIFY_WITH_TIMEOUT(readHandIn(folder.read(file).toStdString()).has_value(), 60'000);
            handIn = readHandIn(folder.read(file).toStdString()).value();
        }
        const StudentResult result = Marker(lesson).mark(handIn).value();
        QList<int> tries;
        for (const TaskResult& task : result.tasks)
            tries << task.triesTaken();
        QCOMPARE(result.count(Outcome::Right), 9);
        QCOMPARE(tries, QList({1, 1, 2, 1, 1, 2, 1, 2, 1, 0}));
        QVERIFY(result.count(&PageTry::usedHint) == 1 && result.count(&PageTry::sawReason) == 0);
        QCOMPARE(browser.troubles, QStringList());
    }

    void aPhoneScrollsOverTheBoardAndRevealsNothing() {
        const Folder folder;
        Chromium browser({360, 500}, true, folder.path());
        const WebStudent student(browser);
        browser.open(publish(folder, lessonOf(boardSubject(sketched("#.../..../..../...#")), {"color-proof"})));
        const auto scrolled = [&] { return browser.evaluate("scrollY").toDouble(); };
        const QPointF low = student.placeOf({3, 1});
        const double before = scrolled();
        browser.stroke({low, low - QPointF(0, 40), low - QPointF(0, 80), low - QPointF(0, 120)});
        QTRY_VERIFY_WITH_TIMEOUT(scrolled() > before, 60'000);
        QVERIFY(!browser.text("counts").contains("dotted"));
        browser.reload();
        browser.evaluate("scrollTo(0, 0)");
        browser.press("PageDown");
        QTRY_VERIFY_WITH_TIMEOUT(scrolled() > 0, 60'000);
        QVERIFY(browser.evaluate("view.showing") == "question" && !student.handIn().tries[0].sawReason);

        // Its proof has a figure beside the board.
        browser.evaluate("element('why').click(), player.seek(Infinity)");
        QVERIFY(browser
                    .evaluate("figure.panes[1].svg.getBoundingClientRect().top >= "
                              "figure.panes[0].svg.getBoundingClientRect().bottom")
                    .toBool());
        QCOMPARE(browser.troubles, QStringList());
    }

    void studentsLessonsAndTabsKeepTheirOwnWork() {
        const Folder folder;
        Chromium browser({1280, 860}, false, folder.path());
        const WebStudent student(browser);
        const QString file = publish(folder, lessonOf(boardSubject(Board(2, 4)), {"tile"}));
        const auto cellsLeft = [&] { return browser.text("feedback").left(1).toInt(); };
        browser.open(file);
        student.touch({{0, 0}, {1, 0}});
        browser.reload();
        QVERIFY(browser.text("working").startsWith("Someone has begun"));
        browser.type("#who-name", "Zoë");
        browser.press("Enter");
        QCOMPARE(browser.text("working"), "Working as Zoë");

        const QString first = browser.openTab();
        Lesson namesake = lessonOf(boardSubject(Board(2, 4)), {"tile"});
        namesake.id = "another";
        browser.open(publish(folder, namesake, "b.html"));
        QCOMPARE(cellsLeft(), 8);
        browser.open(file);
        student.touch({{0, 1}, {1, 1}});
        browser.switchTo(first);
        QTRY_COMPARE_WITH_TIMEOUT(cellsLeft(), 4, 60'000);
        student.touch({{0, 2}, {1, 2}});
        QCOMPARE(cellsLeft(), 2);

        browser.tap("#not-me");
        QVERIFY(cellsLeft() == 8 && !browser.shows("#working"));
        browser.type("#who-name", "zoë");
        browser.press("Enter");
        QCOMPARE(cellsLeft(), 2);
        QCOMPARE(browser.troubles, QStringList());
    }

    void theTeachersRulesHold() {
        const Folder folder;
        Lesson lesson = lessonOf(boardSubject(Board(2, 2)), {"tileable"});
        lesson.pages[0].text = "Find $a_{n-1}$.";
        lesson.pages[0].hint = "Count.";
        lesson.pages[0].asksWhy = true;
        lesson.rules = {.offersHint = false, .offersShowMe = false, .triesThatCount = 1};
        lesson = withIds(lesson);
        Chromium browser({1280, 860}, false, folder.path());
        const WebStudent student(browser);
        browser.open(publish(folder, lesson));
        QVERIFY(browser.shows("#text sub") && browser.shows("#why") && !browser.shows("#hint, #show"));
        browser.tap("#choice-2");
        QVERIFY(student.tone() == "open" && browser.text("tries") == "1 more try counts.");
        browser.tap("#check");
        QVERIFY(student.tone() == "wrong" && browser.text("tries").contains("no further try counts"));
        browser.tap("#choice-1");
        browser.tap("#check");
        browser.type("#because", "Two flat");
        browser.tap("#onward");
        QCOMPARE(browser.text("title"), "The end");
        const TaskResult task = Marker(lesson).mark(student.handIn()).value().tasks.front();
        QVERIFY(task.outcome == Outcome::Wrong && task.tries.size() == 2 && task.tried.why == "Two flat" &&
                !task.tried.sawReason);

        browser.open(publish(folder, asHomework(lesson), "homework.html"));
        browser.tap("#choice-1");
        QVERIFY(student.tone() == "open" && !browser.shows("#why, #show, #check") && browser.shows("#because"));
        QVERIFY(Marker(lesson).mark(student.handIn()).value().tasks.front().isRightAtFirstTry());
        QCOMPARE(browser.troubles, QStringList());
    }

    void withoutScriptsThePagesAreTextAndPictures() {
        const Folder folder;
        Chromium browser({360, 640}, true, folder.path());
        browser.turnScriptsOff();
        browser.open(publish(folder, oneOfEachTool()));
        QVERIFY(!browser.shows("button, input") && browser.text("plain").contains("On an iPhone"));
        QCOMPARE(browser.text("plain").count(kMarkup), 22);
        QCOMPARE(browser.evaluate("[...document.images].filter((image) => image.naturalWidth > 0).length").toInt(), 10);
        QCOMPARE(browser.evaluate("document.documentElement.scrollWidth").toInt(), 360);
    }

    void aStoryStepsByKeyButtonAndSlider() {
        const Folder folder;
        QCOMPARE(folder.run({"render", "crazy:4", "-o", "a.html"}).status, 0);
        Chromium browser({1024, 700}, false, folder.path());
        browser.open(folder.path("a.html"));
        QSet<QString> pictures;
        const auto shows = [&](int step) {
            const QString drawn = browser.evaluate("element('parts').innerHTML").toString();
            const bool isNew = !pictures.contains(drawn);
            pictures << drawn;
            return isNew && browser.text("step") == QString("%1 / 6").arg(step) && !browser.text("caption").isEmpty();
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
};

DOMINOSCOPE_SUITE(WebPageTest)

} // namespace dominoscope::testing

#include "web_page_test.moc"
