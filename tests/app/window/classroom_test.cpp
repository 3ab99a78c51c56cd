#include "app/ui/lessons/presenter_bar.h"
#include "app/ui/widgets/preview.h"
#include "core/document/settings.h"
#include "core/teaching/results.h"
#include "tests/app/driver/window_driver.h"
#include "tests/support/shipped_lessons.h"

#include <QScrollBar>
#include <QSettings>
#include <QTableWidget>
#include <QTextBrowser>

namespace dominoscope::testing {

class ClassroomTest : public QObject {
    Q_OBJECT

    static const Lesson& edited(WindowDriver& driver) { return driver.window.lessonEditor().edited()->lesson(); }
    static QString feedback(const WindowDriver& driver) {
        return driver.find<CardView>("feedback").isHidden() ? QString()
                                                            : driver.find<CardView>("feedback").card().headline;
    }

    /// Tile 2 × 2, then say whether 3 × 3 can be tiled.
    static QString writeQuiz(WindowDriver& driver) {
        driver.open("rect:2x2");
        driver.trigger("add-page");
        driver.setTask("Cover the board");
        driver.find<QPlainTextEdit>("page-hint").setPlainText("Start at the top.");
        driver.open("rect:3x3");
        driver.trigger("add-page");
        driver.setTask("Can it be tiled?");
        driver.window.lessonEditor().edited()->saveTo(driver.path("quiz.dominolesson"));
        driver.settle();
        return driver.path("quiz.dominolesson");
    }

private slots:
    void aPuzzleKeepsItsTaskAsAPage() {
        WindowDriver driver;
        driver.trigger("puzzle");
        driver.pushLabeled("Start");
        driver.trigger("add-page");
        QVERIFY(edited(driver).pages[0].task == Task{"tile"} && edited(driver).pages[0].reason);
    }

    void aSavedLessonIsListedInTheNextRun() {
        WindowDriver teacher;
        writeQuiz(teacher);
        WindowDriver later;
        later.pick("quiz");
        QCOMPARE(later.window.lessons().lesson().pages.size(), 2U);
    }

    void triesOutliveTurningAndLeaving() {
        WindowDriver driver;
        driver.trigger("lesson-1-coloring");
        driver.drag({1, 2}, {1, 3});
        const QString laid = driver.board();
        driver.window.lessons().turnTo(1);
        driver.push("lesson-choice-1");
        driver.push("lesson-back");
        QCOMPARE(driver.board(), laid);
        driver.trigger("castle");
        driver.trigger("lesson-1-coloring");
        QCOMPARE(driver.board(), laid);
        driver.window.lessons().turnTo(1);
        driver.settle();
        QCOMPARE(feedback(driver), "Right!");
        driver.answering({"Forget them"}, [&] { driver.trigger("forget-tries"); });
        QVERIFY(!driver.board().contains('L'));
    }

    void aClassHandsInAndTheTeacherSeesEachBoard() {
        WindowDriver driver;
        const QString quiz = writeQuiz(driver);
        QDir(driver.path()).mkdir("class");
        driver.find<QListWidget>("pages").setCurrentRow(0);
        driver.push("editor-try");
        const QRect showMe = driver.find<QPushButton>("lesson-show").geometry();
        driver.push("lesson-hint");
        QCOMPARE(driver.find<QPushButton>("lesson-show").geometry(), showMe);
        driver.drag({1, 1}, {2, 1});
        driver.window.classes().handInTo(driver.path("class/a.dominohandin"), "=1+1");
        driver.drag({1, 2}, {2, 2});
        driver.window.lessons().turnTo(1);
        driver.push("lesson-show");
        driver.window.classes().handInTo(driver.path("class/b.dominohandin"), "Zoë");
        driver.trigger("lesson-2-forcing");
        driver.window.classes().handInTo(driver.path("class/other.dominohandin"), "Elsewhere");
        driver.settle();
        driver.write("class/torn.dominohandin", driver.read("class/a.dominohandin").left(120));

        std::vector<Importer> dropped{fileImporter(quiz)};
        for (const QFileInfo& file : QDir(driver.path("class")).entryInfoList(QDir::Files))
            dropped.push_back(fileImporter(file.filePath()));
        driver.window.files().bring(dropped);
        driver.settle();
        auto& table = driver.find<QTableWidget>("results");
        QCOMPARE(table.rowCount(), 2);
        QCOMPARE(table.item(1, 0)->text(), "2 of 2");
        const QString notes = driver.find<QPlainTextEdit>("results-notes").toPlainText();
        QVERIFY2(notes.contains("other.dominohandin: it answers another lesson") &&
                     notes.contains("torn.dominohandin:"),
                 qPrintable(notes));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(0, 3)).center());
        QCOMPARE(driver.board(), "U./D.");

        const Folder::Run run = driver.run({"results", "class", "quiz.dominolesson"});
        QCOMPARE(run.status, 0);
        const QByteArrayList rows = QByteArray(run.out).replace('\x22', '|').split('\n');
        QVERIFY(rows.value(1).startsWith("|'=1+1|,|a.dominohandin|,0,0,1,1,1,0,|unfinished (hint)|,|not tried|,"));
        QVERIFY(rows.value(2).startsWith("|Zoë|,|b.dominohandin|,2,0,0,0,1,1,|right (hint)|,|right (Show me)|,1,"));
        QCOMPARE(run.err.count("skipped"), 2);
        QVERIFY(driver.run({"results", "class/other.dominohandin"}).out.contains("Elsewhere"));
        QVERIFY(driver.run({"results", "class/a.dominohandin"}).err.contains("give its file"));
        QCOMPARE(driver.run({"results", "class", "quiz.dominolesson", "-o", "quiz.dominolesson"}).status, 2);
    }

    void theProjectorTakesAnswersAndShowsNoBanner() {
        WindowDriver driver;
        driver.trigger("lesson-1-coloring");
        driver.window.lessons().turnTo(1);
        driver.press(Qt::Key_F5);
        driver.push("class-choice-1");
        QVERIFY(driver.find<CaptionView>("large-caption").text().contains("Right!"));
        driver.window.lessons().turnTo(3);
        driver.settle();
        QTest::keyClicks(&driver.find<QLineEdit>("class-number"), "31");
        driver.push("class-check");
        QVERIFY(driver.find<CaptionView>("large-caption").text().contains("smaller"));
        driver.open(driver.path("missing.txt"));
        QVERIFY(!driver.find<Banner>("banner").isVisible());
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.find<Banner>("banner").isVisible());
    }

    void theProjectorsBarComesToThePointer() {
        WindowDriver driver("rect:4x4");
        driver.press(Qt::Key_F5);
        auto& bar = driver.find<PresenterBar>("presenter-bar");
        QTest::mouseMove(&driver.canvas);
        QTRY_VERIFY(!bar.showsButtons());
        QTest::mouseMove(&bar);
        QTRY_VERIFY(bar.showsButtons());
        QMenu* explore = bar.findChild<QMenu*>();
        for (QMenu* menu : bar.findChildren<QMenu*>())
            explore = menu->title() == "Explore" ? menu : explore;
        emit explore->aboutToShow();
        for (QAction* story : explore->actions()) {
            if (story->text() == "In how many ways?") story->trigger();
        }
        QCOMPARE(setting::kStory.in(driver.document.view().settings), "gallery");
    }

    void theSpotlightDimsAllButThePointerAndThePenLeavesInk() {
        WindowDriver driver("rect:8x8");
        driver.press(Qt::Key_F5);
        const auto lightAt = [&](QPointF units) {
            return driver.picture().pixelColor(driver.pixelOf(units)).lightness();
        };
        const QPointF near(1.3, 1.3);
        const QPointF far(6.3, 6.3);
        const std::pair plain{lightAt(near), lightAt(far)};
        driver.press(Qt::Key_S);
        driver.hover(near);
        QCOMPARE(lightAt(near), plain.first);
        QVERIFY(lightAt(far) < plain.second / 2);
        driver.press(Qt::Key_S);
        driver.press(Qt::Key_W);
        const QString board = driver.board();
        driver.drag({4, 2}, {4, 6});
        QCOMPARE(driver.picture().pixelColor(driver.pixelOf({3.5, 3.5})), lightTheme().bad);
        QCOMPARE(driver.board(), board);
    }

    void everyLinkOfTheManualLeadsToAPage() {
        WindowDriver driver;
        driver.trigger("manual");
        auto* browser = driver.window.findChild<QTextBrowser*>();
        QVERIFY(browser->toPlainText().startsWith("The Dominoscope manual"));
        QSet<QUrl> seen;
        for (QList<QUrl> left{browser->source()}; !left.isEmpty();) {
            const QUrl page = left.takeLast();
            if (page.scheme() != "qrc" || seen.contains(page)) continue;
            seen << page;
            QVERIFY2(QFile::exists(":" + page.path()), qPrintable(page.toString()));
            browser->setSource(page);
            QVERIFY(!browser->toPlainText().isEmpty() && !browser->toPlainText().startsWith('#'));
            for (const QTextFormat& format : browser->document()->allFormats()) {
                if (format.isImageFormat())
                    QVERIFY(QFile::exists(":" + page.resolved(format.toImageFormat().name()).path()));
                const QString link = format.toCharFormat().anchorHref();
                if (!link.isEmpty()) left << page.resolved(link).adjusted(QUrl::RemoveFragment);
            }
        }
        QCOMPARE(seen.size(), QDir(":/docs", "*.md").count());
    }

    void nothingIsClippedInASmallWindow() {
        WindowDriver driver;
        driver.window.resize(1024, 700);
        for (const char* name : kShippedLessons) {
            driver.trigger(QString("lesson-") + name);
            for (int page = 0; page < std::ssize(driver.window.lessons().lesson().pages); ++page) {
                driver.window.lessons().turnTo(page);
                driver.settle();
                QTest::qWait(5);
                QCOMPARE(driver.window.size(), QSize(1024, 700));
                for (const QLabel* label : driver.window.lessons().findChildren<QLabel*>()) {
                    if (!label->isVisible()) continue;
                    QVERIFY2(label->height() >= label->heightForWidth(label->width()) &&
                                 label->parentWidget()->rect().contains(label->geometry()),
                             qPrintable(label->text()));
                    QVERIFY2(label->mapTo(&driver.window, label->rect().topRight()).x() < 1024,
                             qPrintable(label->text()));
                }
            }
        }
    }

    void exportingAWebPageTakesTheWholeLesson() {
        WindowDriver driver;
        driver.trigger("lesson-1-coloring");
        driver.window.exports().exportTo(
            driver.path("a.html"),
            {driver.document.scene(), driver.document.document(), {}, formatNamed("html").value()});
        driver.settle();
        QVERIFY(driver.read("a.html").contains("What never changes"));
    }

    void aWorksheetMixesOwnWorkWithPuzzles() {
        WindowDriver driver;
        writeQuiz(driver);
        const QString title = QString("A title that goes on and on, ").repeated(4) + "to the end";
        QCOMPARE(driver
                     .run({"worksheet", "quiz.dominolesson", "mutilated:4", "--count", "2", "--per-page", "2",
                           "--title", title, "-o", "a.pdf"})
                     .status,
                 0);
        const QByteArrayList pages = driver.runTool("pdftotext", {"a.pdf", "-"}).out.replace('\n', ' ').split('\f');
        QCOMPARE(pages.size(), 7);
        QVERIFY(pages[0].contains("to the end") && pages[0].contains("Why:") && !pages[0].contains("odd number"));
        QVERIFY(pages[1].contains("3. Can it be tiled?") && pages[1].contains("4. Find the only tiling"));
        QVERIFY(pages[3].contains("Answer: No.") && pages[3].contains("odd number") && pages[4].contains("6 light"));
        QVERIFY(driver.run({"worksheet", "rect:40x40", "-o", "a.pdf"}).err.contains("1,024 cells"));

        // Shading would give the coloring argument away.
        QCOMPARE(driver.run({"worksheet", "mutilated:8", "--per-page", "1", "--no-key", "-o", "a.pdf"}).status, 0);
        driver.runTool("pdftoppm", {"-png", "-singlefile", "-r", "50", "a.pdf", "a"});
        const QImage sheet(driver.path("a.png"));
        QVERIFY(!sheet.isNull() && pixelsLike(sheet, 0xdcdcdcU) < 18 * 18 * 8);

        driver.push("editor-try");
        driver.trigger("worksheet");
        QTRY_VERIFY(!driver.window.findChild<Preview*>()->picture().isNull());
        QCOMPARE(driver.window.findChild<Preview*>()->accessibleDescription(), "Page 1 of 2");
    }
};

DOMINOSCOPE_SUITE(ClassroomTest)

} // namespace dominoscope::testing

#include "classroom_test.moc"
