#include "app/paint/prose.h"
#include "app/ui/lessons/hand_out_dialog.h"
#include "app/ui/lessons/results_panel.h"
#include "core/teaching/page_views.h"
#include "tests/app/driver/window_driver.h"

#include <QRegularExpression>

namespace dominoscope::testing {

class HomeworkTest : public QObject {
    Q_OBJECT

    static QString feedback(const WindowDriver& driver) {
        const auto& card = driver.find<CardView>("feedback");
        return card.isHidden() ? QString() : card.card().headline;
    }
    static bool shows(const WindowDriver& driver, const QString& name) {
        const QList<QWidget*> named = driver.window.findChildren<QWidget*>(name);
        return std::any_of(named.begin(), named.end(), [](const QWidget* each) { return each->isVisible(); });
    }

    /// Whether 3 × 3 can be tiled, and why; then a tiling of 2 × 2; then a proof by colors.
    static QString writeQuiz(const Folder& folder, const Rules& rules) {
        Lesson lesson{.title = "Quiz", .rules = rules};
        lesson.pages = {withTask({"Odd", "Is $a_{n-1}$ <b>odd</b>?", {boardSubject(Board(3, 3))}}, {"tileable"}),
                        withTask({"Tile", {}, {boardSubject(Board(2, 2))}}, {"tile"}),
                        withTask({"Color", {}, {boardSubject(sketched("#.../..../..../...#"))}}, {"color-proof"})};
        lesson.pages[0].asksWhy = true;
        return folder.write("quiz.dominolesson", QByteArray::fromStdString(writeLesson(lesson)));
    }

    static QStringList entriesOf(const WindowDriver& driver, const QString& title) {
        QStringList entries;
        for (QMenu* menu : driver.window.findChildren<QMenu*>()) {
            if (menu->title() != title) continue;
            emit menu->aboutToShow();
            for (const QAction* entry : menu->actions())
                entries << entry->text();
            break;
        }
        return entries;
    }

private slots:
    void formulasAreSetAndAllElseStaysText() {
        QCOMPARE(htmlOf("$a_{n-1}$ <b>"), "<i>a</i><sub><i>n</i>−1</sub> &lt;b&gt;");
        QCOMPARE(htmlOf(R"($2^k<\text{max}$)"), "2<sup><i>k</i></sup>&lt;max");
        QCOMPARE(htmlOf(R"($5 or $6, \$x\$)"), "$5 or $6, $x$");
        QCOMPARE(plainOf("Is $a_{n-1}$ odd?"), "Is aₙ₋₁ odd?");
        for (const char* torn : {"$", "$$", "$_$", "$a^$", "${{$", "$a_{$", "$x_\\$ y$", "$}^{<$"})
            QVERIFY2(!htmlOf(torn).remove(QRegularExpression("</?(i|sub|sup)>")).contains('<'), torn);
    }

    void theEditorSetsRulesThatCanBeUndone() {
        WindowDriver driver("rect:3x3");
        driver.trigger("add-page");
        driver.setTask("Can it be tiled?");
        const Lesson& lesson = driver.window.lessonEditor().edited()->lesson();
        driver.find<QComboBox>("lesson-rules-mode").setCurrentText("Homework");
        driver.find<QSpinBox>("lesson-rules-tries").setValue(2);
        driver.find<QCheckBox>("page-asks-why").click();
        QVERIFY(lesson.rules.isHomework && lesson.rules.triesThatCount == 2 && lesson.pages[0].asksWhy);
        driver.find<QComboBox>("page-rules-mode").setCurrentText("This page is practice");
        driver.find<QCheckBox>("page-rules-hint").click();
        QVERIFY(lesson.pages[0].rules == Rules{.offersHint = false});
        for (int step = 0; step < 4; ++step)
            driver.trigger("undo");
        QVERIFY(lesson.rules == Rules::homework() && !lesson.pages[0].rules && !lesson.pages[0].asksWhy);
    }

    void nextRevealsNothingAndScratchIsNoAnswer() {
        WindowDriver driver;
        driver.open(writeQuiz(driver, {}));
        driver.drag({1, 1}, {1, 2});
        driver.canvas.setTool(&colorTool());
        const QImage plain = driver.picture();
        driver.clickCell(3, 3);
        QVERIFY(shareThatDiffers(plain, driver.picture()) > 0.01);
        driver.push("lesson-next");
        driver.canvas.setTool(&colorTool());
        driver.clickCell(1, 1);
        QCOMPARE(feedback(driver), "");
        driver.press(Qt::Key_PageDown);
        QVERIFY(driver.window.lessons().pageNumber() == 2 && !driver.window.lessons().isExplaining());
        QVERIFY(driver.canvas.tool() == &colorTool() && shows(driver, "preset"));
        for (const PageTry& tried : qobject_cast<OpenLesson*>(&driver.active())->handIn({}).tries)
            QVERIFY(!tried.sawReason && tried.checked.empty());
    }

    void homeworkWaitsForCheckAndOffersOnlyWhatTheTeacherChose() {
        WindowDriver driver;
        driver.open(writeQuiz(driver, Rules::homework()));
        QVERIFY(!shows(driver, "lesson-show") && !shows(driver, "lesson-why"));
        QCOMPARE(entriesOf(driver, "This &board"), QStringList());
        driver.push("lesson-choice-1");
        driver.window.lessons().turnTo(0);
        QCOMPARE(feedback(driver), "");
        driver.push("lesson-check");
        QCOMPARE(feedback(driver), "Right!");
        QVERIFY(driver.find<CardView>("feedback").card().lines.isEmpty());
        driver.press(Qt::Key_PageDown);
        driver.drag({1, 1}, {1, 2});
        driver.drag({2, 1}, {2, 2});
        QCOMPARE(feedback(driver), "");
        driver.push("lesson-check");
        QCOMPARE(feedback(driver), "Right!");
        driver.push("lesson-next");
        QVERIFY(shows(driver, "brush") && !shows(driver, "preset"));

        driver.trigger("web-lesson");
        QCOMPARE(driver.find<QTableWidget>("hand-out-pages").item(0, 1)->text(), "Kept for you, with the why");
    }

    void aTeacherMarksAndHandsBack() {
        WindowDriver driver;
        const QString quiz = writeQuiz(driver, {});
        driver.open(quiz);
        QVERIFY(QDir(driver.path()).mkpath("class/Ann_1/files") && QDir(driver.path()).mkpath("class/Bo_2"));
        driver.push("lesson-choice-0");
        driver.window.classes().handInTo(driver.path("class/Bo_2/work.dominohandin"), "Bo");
        driver.push("lesson-choice-1");
        const QString why = QString("Nine cells cannot pair up. ").repeated(70) + "The end.";
        driver.find<QPlainTextEdit>("lesson-written").setPlainText(why);
        driver.window.classes().handInTo(driver.path("class/Ann_1/files/work.dominohandin"), "Ann");
        driver.settle();

        const auto openAnswer = [&] {
            driver.open(driver.path("class"));
            auto& table = driver.find<QTableWidget>("results");
            emit table.cellClicked(0, 3);
            driver.settle();
            return table.item(0, 3)->text();
        };
        QCOMPARE(openAnswer(), "✓ right (try 2)\nA why to read");
        QVERIFY(shows(driver, "marking-why") && driver.find<QLabel>("marking-why").text() == why);
        driver.find<QPlainTextEdit>("marking-comment").setPlainText("Say it once, <Ann>.");
        QTest::keyClicks(&driver.find<QLineEdit>("marking-mark"), "2/3");
        driver.push("marking-next");
        QCOMPARE(driver.find<QLineEdit>("marking-mark").text(), "");
        driver.open(quiz);
        QVERIFY(openAnswer().endsWith("Mark: 2/3"));

        auto* results = driver.window.findChild<ResultsPanel*>();
        results->exportTo(driver.path("back.pdf"), ResultsPanel::Export::HandBack);
        results->exportTo(driver.path("mine.dominomarks"), ResultsPanel::Export::Marks);
        driver.settle();
        const QStringList call{"results", "class", "quiz.dominolesson", "mine.dominomarks"};
        QCOMPARE(driver.run(call + QStringList{"-o", "again.pdf"}).status, 0);
        for (const char* name : {"back.pdf", "again.pdf"}) {
            const QByteArray text = driver.runTool("pdftotext", {name, "-"}).out.replace('\n', ' ');
            QVERIFY2(text.contains("Mark: 2/3") && text.contains("Say it once, <Ann>.") && text.contains("The end."),
                     text);
            QVERIFY(text.contains("\fBo") && !text.contains("$"));
        }
        const QByteArray csv = driver.run(call + QStringList{"--semicolon"}).out;
        QVERIFY2(csv.contains("\"Ann\";\"Ann_1/files/work.dominohandin\";1;") && csv.contains(";\"2/3\";"), csv);
    }

    void aWorksheetHasRoomToWorkOnEveryGrid() {
        const Folder folder;
        Lesson lesson{"Sheet",
                      {},
                      {},
                      {withTask({"Build", "Use $n^2$ cubes.", {{Castle{3}}}}, {"build-castle"}),
                       withTask({"Count", {}, {boardSubject(Board(4, 4))}}, {"number", "tilings"})}};
        folder.write("a.dominolesson", QByteArray::fromStdString(writeLesson(lesson)));
        const Folder::Run run =
            folder.run({"worksheet", "a.dominolesson", "box:2x2x3", "hexagon:2x2x2", "-o", "a.pdf"});
        QVERIFY2(run.status == 0, run.err);
        const QByteArrayList pages = folder.runTool("pdftotext", {"a.pdf", "-"}).out.split('\f');
        QCOMPARE(pages.size(), 4);
        QVERIFY2(pages[0].contains("layer 2") && pages[0].contains("Layer 3") && !pages[0].contains('$'), pages[0]);
        QVERIFY(pages[1].contains("Spare grids for exercise 2"));
        QVERIFY(pages[2].contains("Answer: 36.") && pages[2].contains("Layer 3"));
    }

    void aKeyShowsTheTilingThatBlockedCellsLeave() {
        const LessonPage page = withTask({{}, {}, {boardSubject(Board(4, 4))}}, {"block-pair"});
        const Document key = keyDocument(page, solve(*page.task, page.document.subject)->solution.right);
        QCOMPARE(key.subject.board().count(Square::Blocked), 2);
        QVERIFY(setting::kStory.in(key.view.settings) == "proof" && key.view.step == kLastStep);
    }

    void homeworkIsSetAndAnsweredOnEveryGrid_data() {
        QTest::addColumn<QString>("source");
        for (const char* source : {"hexagon:2x2x2", "box:18x1x2"})
            QTest::newRow(source) << source;
        QTest::newRow("hexagons") << QString();
    }
    void homeworkIsSetAndAnsweredOnEveryGrid() {
        QFETCH(QString, source);
        WindowDriver driver;
        driver.open(source.isEmpty() ? driver.write("a.txt", "grid: hexagons\n. . .\n . . .\n") : source);
        const Grid grid = driver.document.subject().board().grid();
        driver.trigger("add-page");
        driver.setTask("Cover the board");
        driver.push("editor-new-page");
        QVERIFY(grid != kSquares && driver.document.subject().board().grid() == grid);
        driver.find<QListWidget>("pages").setCurrentRow(0);
        driver.push("editor-try");
        driver.push("lesson-show");
        auto* open = qobject_cast<OpenLesson*>(&driver.active());
        const Lesson saved = readLesson(writeLesson(open->lesson())).value();
        QCOMPARE(Marker(saved).mark(readHandIn(writeHandIn(open->handIn("A"))).value())->count(Outcome::Right), 1);
    }

    void severalHandInsAreOneCall() {
        const Folder folder;
        QStringList files;
        for (int student = 0; student < 30; ++student)
            files << folder.write(QString("%1.dominohandin").arg(student), "{}");
        QVERIFY2(folder.run(files).err.contains("no display"), folder.run(files).err);
        QVERIFY(folder.run(files << "missing").err.contains("no file missing"));
    }

    void presentingOffersACleanStartOnce() {
        WindowDriver driver;
        driver.open(writeQuiz(driver, {}));
        driver.push("lesson-choice-0");
        driver.answering({"Start clean"}, [&] { driver.trigger("present"); });
        QCOMPARE(feedback(driver), "");
        QCOMPARE(entriesOf(driver, "Overlays"), QStringList{"Chessboard colors"});
        driver.push("class-choice-1");
        driver.press(Qt::Key_Escape);
        driver.press(Qt::Key_F5);
        QCOMPARE(feedback(driver), "Right!");
    }
};

DOMINOSCOPE_SUITE(HomeworkTest)

} // namespace dominoscope::testing

#include "homework_test.moc"
