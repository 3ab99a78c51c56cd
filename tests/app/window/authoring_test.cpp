#include "core/pieces/tray/tray_text.h"
#include "tests/app/driver/window_driver.h"
#include "tests/support/shipped_lessons.h"

#include <QFileDialog>
#include <QSpinBox>

namespace dominoscope::testing {

class AuthoringTest : public QObject {
    Q_OBJECT

    static const Lesson& edited(WindowDriver& driver) { return driver.window.lessonEditor().edited()->lesson(); }
    static const Card& check(const WindowDriver& driver) { return driver.find<CardView>("page-check").card(); }

    static void label(WindowDriver& driver, Cell cell, const char* text) {
        Annotations all = driver.document.subject().annotations;
        all.push_back({Annotation::Kind::Label, {cell}, text});
        driver.document.editor().annotate(all, "Label");
    }

    static void openAsPage(WindowDriver& driver, const QString& source, const char* list) {
        driver.window.files().open(source, {.tray = pieces::readTray(list).value()});
        driver.settle();
        driver.trigger("add-page");
    }

private slots:
    void saveIsTheLessonsAndQuitNamesIt() {
        WindowDriver driver;
        driver.trigger("draw");
        driver.clickCell(1, 1);
        driver.trigger("add-page");
        QTest::keyClicks(driver.window.focusWidget(), "Can it be done?");
        QVERIFY(driver.answering({"Cancel"}, [&] { driver.window.close(); }).front().contains("My lesson"));

        QTimer namer;
        connect(&namer, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(driver.path("mine"));
                QMetaObject::invokeMethod(dialog, "accept");
            }
        });
        namer.start(5);
        driver.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.window));
        driver.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(driver.answering({"Discard"}, [&] { driver.window.close(); }).filter("Board").size(), 1);
        const Lesson saved = readLesson(driver.read("mine.dominolesson").toStdString()).value();
        QCOMPARE(saved.pages.at(0).text, "Can it be done?");
        QCOMPARE(saved.pages.at(0).document.subject.board().count(Square::Blocked), 1);
    }

    void aPageCanBeAddedWhileASavedExampleIsPlayed() {
        WindowDriver driver;
        driver.trigger("new-lesson");
        driver.pick("Hall's condition");
        driver.active().saveTo(driver.path("hall.dominolesson"));
        driver.settle();
        driver.trigger("add-page");
        QCOMPARE(edited(driver).title, "My lesson");
        QCOMPARE(edited(driver).pages.size(), 2U);
    }

    void theWindowsUndoTakesBackEveryKindOfEdit() {
        WindowDriver driver;
        driver.trigger("new-lesson");
        std::vector<Lesson> states;
        const auto edit = [&](const std::function<void()>& action) {
            states.push_back(edited(driver));
            action();
            driver.settle();
            QVERIFY(edited(driver) != states.back());
        };
        edit([&] { QTest::keyClicks(driver.window.focusWidget(), "Corners"); });
        edit([&] { driver.drag({1, 1}, {1, 4}); });
        QCOMPARE(edited(driver).pages[0].document.subject.board().count(Square::Blocked), 4);
        edit([&] { driver.setTask("Can it be tiled?"); });
        edit([&] { driver.trigger("rotate"); });
        edit([&] { driver.push("editor-new-page"); });
        edit([&] { QTest::keyClicks(driver.window.focusWidget(), "Some words"); });
        edit([&] { driver.push("editor-duplicate"); });
        edit([&] { driver.clickCell(2, 2); });
        edit([&] { driver.push("editor-up"); });
        QCOMPARE(edited(driver).pages[1].document.subject.board().count(Square::Blocked), 1);
        driver.push("editor-reason");
        edit([&] { driver.choose("story", "sample"); });
        edit([&] { driver.push("editor-remove"); });
        const Lesson last = edited(driver);
        const auto steps = states.size();

        // The keys are the window's even in a text field.
        driver.find<QLineEdit>("page-title").setFocus();
        for (; !states.empty(); states.pop_back()) {
            driver.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(edited(driver) == states.back());
            QVERIFY(driver.document.subject().board() ==
                    edited(driver).pages[driver.find<QListWidget>("pages").currentRow()].document.subject.board());
        }
        QVERIFY(!driver.find<QAction>("undo").isEnabled());
        for (std::size_t done = 0; done < steps; ++done)
            driver.trigger("redo");
        QVERIFY(edited(driver) == last);
    }

    void lookingThroughALessonIsNoWork() {
        WindowDriver driver;
        for (const char* name : kShippedLessons) {
            driver.trigger(QString("lesson-") + name);
            driver.trigger("edit-lesson");
            for (int page = 0; page < std::ssize(edited(driver).pages); ++page) {
                driver.find<QListWidget>("pages").setCurrentRow(page);
                driver.push(page % 2 == 0 ? "editor-reason" : "editor-question");
                QVERIFY2(!edited(driver).pages[page].task || check(driver).tone == Card::Tone::Good, name);
            }
            QVERIFY2(!driver.active().isUnsaved(), name);
        }
    }

    void eachSideHasItsOwnAnnotationsAndColors() {
        WindowDriver teacher("mutilated:4");
        teacher.trigger("add-page");
        teacher.setTask("Can it be tiled?");
        label(teacher, {1, 1}, "asked");
        teacher.push("editor-reason");
        QVERIFY(teacher.document.subject().annotations.empty());
        label(teacher, {2, 2}, "told");
        teacher.choose("story", "colors");
        teacher.choose("preset", "rows");
        teacher.active().saveTo(teacher.path("a.dominolesson"));
        teacher.settle();

        WindowDriver student(teacher.path("a.dominolesson"));
        const auto onlyAnnotation = [&] {
            const std::span<const Annotation> shown = student.canvas.frame().annotations;
            return shown.size() == 1 ? shown.front().text : "";
        };
        QCOMPARE(onlyAnnotation(), "asked");
        QVERIFY(student.document.subject().drawing()->colors.empty());
        student.push("lesson-why");
        QCOMPARE(onlyAnnotation(), "told");
        QCOMPARE(student.verdict(), "Not a proof");
        QVERIFY(!student.document.subject().drawing()->colors.empty());
    }

    void aDefaultReasonAnswersTheTasksOwnQuestion() {
        WindowDriver driver;
        openAsPage(driver, "rect:8x8", "I3");
        driver.find<QPlainTextEdit>("page-reason").setPlainText("Written first.");
        driver.setTask("Can it be tiled?");
        driver.setTask("Block one cell, leaving a tiling");
        driver.push("editor-reason");
        QVERIFY2(driver.verdict().startsWith("4 cells"), qPrintable(driver.verdict()));
        QCOMPARE(edited(driver).pages[0].reason->text, "Written first.");

        driver.open(
            driver.write("typed.dominolesson", R"({"format": "dominoscope-lesson", "version": 1, "pages": [{"document":
            {"source": "rect:2x6"}, "task": {"kind": "number", "goal": "tilings"}, "reason": {"text": "Look."}}]})"));
        driver.push("lesson-why");
        QVERIFY2(driver.caption().startsWith("There are 13 tilings"), qPrintable(driver.caption()));
        QCOMPARE(driver.run({"worksheet", "typed.dominolesson", "-o", "a.pdf"}).status, 0);
        QVERIFY(driver.runTool("pdftotext", {"a.pdf", "-"}).out.split('\f').value(1).contains("12"));
    }

    void aTaskHidesTheAnswerAndAnImpossibleOneIsFlagged() {
        WindowDriver driver("mutilated:4");
        driver.trigger("add-page");
        driver.setTask("Cover the board");
        QVERIFY(check(driver).tone == Card::Tone::Bad && check(driver).lines.front().contains("no tiling"));
        driver.trigger("brush");
        driver.clickCell(1, 1);
        driver.clickCell(4, 4);
        QVERIFY(check(driver).tone == Card::Tone::Good);
        driver.setTask("Can it be tiled?");
        QCOMPARE(check(driver).lines.front(), "Answer: Yes");
        driver.push("editor-try");
        QCOMPARE(driver.document.scene()->card.headline, "Try it yourself");
        QCOMPARE(pixelsLike(driver.picture(), lightTheme().darkCell), 0);
        driver.drag({1, 1}, {1, 2});
        driver.push("lesson-choice-0");
        QCOMPARE(driver.find<CardView>("feedback").card().headline, "Right!");
        driver.trigger("edit-lesson");
        QCOMPARE(driver.board(), "..../..../..../....");
    }

    void ownAnswersComeBackAfterAnotherTask() {
        WindowDriver driver("rect:2x3");
        driver.trigger("add-page");
        driver.setTask("Pick one of your own answers");
        QTest::keyClicks(&driver.find<QLineEdit>("choice-text-1"), "Two");
        QTest::keyClicks(&driver.find<QLineEdit>("choice-text-2"), "Three");
        driver.push("choice-right-2");
        driver.setTask("Count the tilings");
        driver.setTask("Pick one of your own answers");
        QVERIFY(edited(driver).pages[0].task == (Task{"choice", {}, {{"Two", ""}, {"Three", "", true}}}));
    }

    void aConstructionsSizeIsAnEditOfItsPage() {
        WindowDriver driver("crazy:4");
        driver.trigger("add-page");
        driver.find<QSpinBox>("n").setValue(6);
        driver.settle();
        QCOMPARE(edited(driver).pages[0].document.subject.board().rows(), 6);
    }

    void presentingPlaysThePageAndComesBack() {
        WindowDriver driver;
        driver.trigger("new-lesson");
        driver.setTask("Can it be tiled?");
        driver.trigger("present");
        driver.push("class-choice-0");
        QVERIFY(driver.find<CaptionView>("large-caption").text().contains("Right!"));
        driver.trigger("stop");
        QVERIFY(driver.window.lessonEditor().edited() != nullptr);
    }

    void theEditorFitsASmallWindow() {
        WindowDriver driver;
        driver.window.resize(1024, 700);
        driver.trigger("lesson-9-trominoes");
        driver.trigger("edit-lesson");
        QTest::qWait(20);
        QCOMPARE(driver.window.size(), QSize(1024, 700));
        QVERIFY(driver.canvas.width() >= 480 && driver.canvas.height() >= 340);
        const LessonEditor& editor = driver.window.lessonEditor();
        for (const QWidget* part : std::initializer_list<QWidget*>{&editor.pages(), &editor.bar(), &editor.form()}) {
            for (const QWidget* field : part->findChildren<QWidget*>()) {
                if (!field->isVisible() || field->accessibleName().isEmpty()) continue;
                QVERIFY2(part->rect().contains(QRect(field->mapTo(part, QPoint()), field->size())),
                         qPrintable(field->accessibleName()));
            }
        }
    }
};

DOMINOSCOPE_SUITE(AuthoringTest)

} // namespace dominoscope::testing

#include "authoring_test.moc"
