#include "core/pieces/tray/tray_text.h"
#include "core/teaching/page_views.h"
#include "tests/app/driver/window_driver.h"

#include <csignal>
#include <sys/resource.h>

namespace dominoscope::testing {

class GradingTest : public QObject {
    Q_OBJECT

    static Lesson lessonOn(const Board& board, const char* list, const Task& task) {
        return {"My lesson",
                {},
                {},
                {withTask({{}, {}, {withTray(boardSubject(board), pieces::readTray(list).value())}}, task)}};
    }

    static QString written(const Folder& folder, const QString& name, const Lesson& lesson) {
        return folder.write(name, QByteArray::fromStdString(writeLesson(lesson)));
    }

    static QString feedback(const WindowDriver& driver) {
        const auto& card = driver.find<CardView>("feedback");
        return card.isHidden() ? QString() : card.card().headline;
    }

    static void startOver(WindowDriver& driver) {
        driver.answering({"Forget them"}, [&] { driver.trigger("forget-tries"); });
    }

private slots:
    void lessonsWithOneTitleKeepTheirOwnAnswers_data() {
        QTest::addColumn<QString>("made");
        for (const char* made : {"without ids", "in the editor", "by saving a copy"})
            QTest::newRow(made) << made;
    }
    void lessonsWithOneTitleKeepTheirOwnAnswers() {
        QFETCH(QString, made);
        WindowDriver driver;
        for (const char* name : {"a.dominolesson", "b.dominolesson"}) {
            if (made == "without ids") {
                written(driver, name, lessonOn(Board(2, *name == 'a' ? 2 : 4), "1x2", {"tileable"}));
                continue;
            }
            if (made == "in the editor" || *name == 'a') driver.trigger("new-lesson");
            driver.setTask("Can it be tiled?");
            driver.active().saveTo(driver.path(name));
            driver.settle();
        }
        const auto reopen = [&](const char* name) {
            driver.trigger("close-document");
            driver.open(driver.path(name));
            if (driver.window.lessonEditor().edited() != nullptr) driver.push("editor-try");
        };
        reopen("a.dominolesson");
        driver.push("lesson-choice-0");
        reopen("b.dominolesson");
        QCOMPARE(feedback(driver), "");
        driver.push("lesson-choice-1");
        startOver(driver);
        QCOMPARE(feedback(driver), "");
        reopen("a.dominolesson");
        QCOMPARE(feedback(driver), "Right!");
    }

    void equalAnswersGetEqualGrades() {
        const Folder folder;
        const Lesson lesson = lessonOn(Board(8, 10), "pentominoes", {"number", "tilings"});
        QStringList call{"results", written(folder, "a.dominolesson", lesson)};
        // The command's own count is a second way to the number, with no limit but a generous one.
        const std::string count = folder.run({"count", "rect:8x10", "--pieces", "pentominoes", "--seconds", "280"})
                                      .out.trimmed()
                                      .toStdString();
        for (int student = 0; student < 6; ++student)
            call << folder.write(
                QString("%1.dominohandin").arg(student),
                QByteArray::fromStdString(writeHandIn({lesson.title, {}, {{questionsOf(lesson)[0], {}, count}}})));
        QCOMPARE(folder.run(call).out.count("\"right\""), 6);
    }

    void aHardPageOpensAndSavesUnsolved_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("count") << QByteArray::fromStdString(
            writeLesson(lessonOn(Board(10, 10), "tetrominoes", {"number", "tilings"})));
        QTest::newRow("tile") << QByteArray::fromStdString(writeLesson(lessonOn(Board(15, 15), "Y5", {"tile"})));
    }
    void aHardPageOpensAndSavesUnsolved() {
        QFETCH(QByteArray, text);
        QVERIFY(text.contains("\"task\"") && !text.contains("draft"));
        WindowDriver driver;
        OpenLesson& open = driver.window.workspace().open(readLesson(text.toStdString()).value());
        // Each of these comes back while the page is still being solved.
        driver.window.lessons().showAnswer();
        open.saveTo(driver.path("again.dominolesson"));
        open.finishSaving();
        QVERIFY(open.solver().job().busy() && driver.read("again.dominolesson").contains("\"task\""));
        driver.settle();
        QCOMPARE(feedback(driver), "One answer");
        driver.push("lesson-clear");
        driver.window.lessons().showAnswer();
        QVERIFY(!open.solver().job().busy());
    }

    void anAnswerThatCannotBeStoredGetsAWarning() {
        WindowDriver driver;
        driver.open(written(driver, "a.dominolesson", lessonOn(Board(2, 2), "1x2", {"tileable"})));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{0, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        driver.push("lesson-choice-0");
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        QVERIFY2(driver.banner().contains("could not be stored"), qPrintable(driver.banner()));
        QCOMPARE(qobject_cast<OpenLesson*>(&driver.active())->handIn({}).tries.at(0).choice, 0);
    }

    void aDocumentIsNoLessonForItsTitle() {
        WindowDriver driver;
        for (const char* title : {"dominoscope-lesson", "dominoscope-hand-in"}) {
            const QString path =
                driver.write(title + QString(".dominoscope"),
                             QByteArray::fromStdString(writeDocument({boardSubject(Board(1, 2), title)})));
            driver.open(path);
            QCOMPARE(driver.document.subject().title, title);
            QCOMPARE(driver.run({"render", path, "-o", "a.html"}).status, 0);
        }
    }

    void eachQuestionAnswersOnTheCommandLine() {
        const Folder folder;
        const auto firstLineOf = [&](const QString& call) {
            return folder.run(call.split(' ')).out.split('\n').front();
        };
        QCOMPARE(firstLineOf("ask tiled mutilated:8"), "no");
        QCOMPARE(firstLineOf("ask tiled rect:4x4 --pieces T4"), "yes");
        QCOMPARE(firstLineOf("ask ways rect:2x6"), "13");
        QCOMPARE(firstLineOf("ask force rect:6x6"), "3");
        QVERIFY(firstLineOf("ask cell-left rect:8x8 --pieces I3 --json")
                    .contains(R"("answer":"4","cells":[[3,3],[3,6],[6,3],[6,6]])"));
        QCOMPARE(folder.run({"ask", "force", "rect:4x4", "--pieces", "T4"}).status, 2);
        QVERIFY(folder.run({"ask", "why", "rect:4x4"}).err.contains("tiled, ways, "));
    }
};

DOMINOSCOPE_SUITE(GradingTest)

} // namespace dominoscope::testing

#include "grading_test.moc"
