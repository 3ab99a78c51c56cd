#include "app/language/language.h"
#include "app/output/worksheets/exercise.h"
#include "app/scenes/explore/story_list.h"
#include "app/ui/window/style_dialog.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/tray_text.h"
#include "core/problems/catalog/catalog.h"
#include "tests/app/driver/window_driver.h"
#include "tests/app/languages/proofreader.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTableWidget>
#include <QTimer>

namespace dominoscope::testing {

/// With DOMINOSCOPE_LANGUAGE=es it looks for clipped text in that language instead. With DOMINOSCOPE_SHOTS=FOLDER it
/// keeps a picture of all that it looks at.
class MadeUpLanguageTest : public QObject {
    Q_OBJECT

    const QString real_ = qEnvironmentVariable("DOMINOSCOPE_LANGUAGE");
    Proofreader reader_{real_.isEmpty()};
    std::unique_ptr<WindowDriver> driver_;

    void look(const QString& place, QWidget& window) {
        window.resize(window.size().boundedTo({1024, 700}));
        // A layout that changes may change the one around it.
        for (int left = 3; left > 0; --left)
            QApplication::processEvents();
        reader_.place = place;
        reader_.read(window);
        if (const QString folder = qEnvironmentVariable("DOMINOSCOPE_SHOTS"); !folder.isEmpty())
            window.grab().save(QDir(folder).filePath(QString(place).replace(QRegularExpression("\\W+"), "-") + ".png"));
    }

    /// The window as it is, and some steps of its scene with the overlays as they are and with all of them on.
    void lookAtAll(const QString& place) {
        driver_->settle();
        look(place, driver_->window);
        const Scene& scene = driver_->document.shown();
        View view = driver_->document.view();
        for (const bool withOverlays : {false, true}) {
            for (const Control& control : scene.controls) {
                if (withOverlays && control.kind == Control::Kind::Toggle && control.group == Control::Group::Show)
                    view.settings[control.key] = "on";
            }
            Frame frame = driver_->canvas.frame();
            frame.options = Options(view.settings, scene.controls);
            frame.progress = 1;
            frame.quality = {};
            constexpr int kMostSteps = 8;
            const int last = scene.stepCount();
            for (int at = withOverlays ? std::min(last, kMostSteps) : 0; at <= std::min(last, kMostSteps); ++at) {
                frame.step = last <= kMostSteps ? at : last * at / kMostSteps;
                reader_.read(scene, frame, driver_->canvas.rect());
            }
        }
    }

    [[nodiscard]] QStringList actionsNamed(const QString& start) const {
        QStringList names;
        for (const QAction* action : driver_->window.actions()) {
            if (action->objectName().startsWith(start)) names << action->objectName();
        }
        return names;
    }

    /// Looks at each dialog that `action` opens, and closes it.
    void lookAtDialogsOf(QAction& action, const QString& where = {}) {
        const auto lookAndClose = [&] {
            for (QWidget* top : QApplication::topLevelWidgets()) {
                auto* dialog = qobject_cast<QDialog*>(top);
                if (dialog == nullptr || !dialog->isVisible()) continue;
                if (!dialog->inherits("QFileDialog") && !dialog->inherits("QAbstractPrintDialog"))
                    look("dialog " + action.objectName() + " " + where, *dialog);
                dialog->reject();
            }
        };
        QTimer whileModal;
        whileModal.setSingleShot(true);
        connect(&whileModal, &QTimer::timeout, lookAndClose);
        whileModal.start(30);
        action.trigger();
        whileModal.stop();
        driver_->settle();
        lookAndClose();
    }

private slots:
    void initTestCase() {
        const Folder folder;
        const QString texts = folder.path("made_up.ts");
        const Folder::Run gathered =
            folder.runTool("python3", {DOMINOSCOPE_SOURCE_DIR "/resources/languages/update.py", "--template", texts});
        QVERIFY2(gathered.status == 0, gathered.err.constData());
        QCOMPARE(folder.runTool("python3", {DOMINOSCOPE_SOURCE_DIR "/tests/app/languages/make_up.py", texts}).status,
                 0);
        QVERIFY(QDir().mkpath(ownLanguagesFolder()));
        QCOMPARE(folder
                     .runTool(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lrelease",
                              {texts, "-qm", ownLanguagesFolder() + "/dominoscope_ru.qm"})
                     .status,
                 0);
        QVERIFY(speak(real_.isEmpty() ? "ru" : real_));
    }

    void init() {
        driver_ = std::make_unique<WindowDriver>();
        driver_->window.resize(1024, 700);
    }

    void cleanup() {
        driver_.reset();
        const QStringList faults = reader_.takeFaults().split('\n', Qt::SkipEmptyParts);
        for (const QString& fault : faults)
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void theProofreaderFindsEnglishAndClippedText() {
        Proofreader own(true);
        QLabel label("Left in English");
        label.setFixedWidth(20);
        QWidget window;
        label.setParent(&window);
        window.show();
        own.read(window);
        label.setParent(nullptr);
        const QString faults = own.takeFaults();
        QVERIFY(faults.contains("English: Left") && faults.contains("clipped QLabel"));
    }

    void aCountPicksOneOfThreeFormsAndGroupsItsDigits() {
        if (!real_.isEmpty()) return;
        const auto formOf = [](const QString& text) { return text.right(1); };
        for (const auto& each : std::initializer_list<std::pair<std::int64_t, QString>>{
                 {1, "¹"}, {3, "²"}, {5, "³"}, {11, "³"}, {21, "¹"}, {7'000'000'000'022, "²"}}) {
            QCOMPARE(formOf(cellCount(each.first)), each.second);
            QCOMPARE(formOf(toQString(sayOf(each.first, "%n cell", "%n cells"))), each.second);
        }
        QCOMPARE(numeral(12'988'816), "12\u00a0988\u00a0816");
        QCOMPARE(english(sayOf(12'988'816, "%n cell", "%n cells")), "12,988,816 cells");
    }

    void theConstructionsAndExamples() {
        for (const QString& name :
             QStringList{"crazy", "coloring", "castle", "draw", "inspect"} + actionsNamed("example-")) {
            driver_->trigger(name);
            lookAtAll(name);
        }
    }

    void eachStory() {
        QSet<QString> untold;
        for (const Story& story : stories())
            untold << story.key;
        for (const QString& source : QStringList{"rect:4x4", "crazy:6", "mutilated:4", "aztec:3", "coloring:4x4",
                                                 "castle:3", "pieces", "hexagon:2x2x2", "triangle:3", "box:2x2x2"}) {
            if (source == "pieces") {
                Board board(4, 4);
                board[Cell{0, 1}] = Square::Blocked;
                driver_->window.workspace().open({withTray(boardSubject(board), pieces::readTray("L3,2x2").value())});
                driver_->settle();
            } else {
                driver_->open(source);
            }
            const Control* listed = findControl(driver_->document.shown().controls, setting::kStory.name());
            QVERIFY2(listed != nullptr, qPrintable(source));
            for (const Control::Option& story : std::vector(listed->options)) {
                const QString key = toQString(story.value);
                // Those for any board of dominoes are told once.
                if (!untold.remove(key) && source.contains(QRegularExpression("crazy|mutilated|aztec"))) continue;
                if (driver_->find<QComboBox>("story").findData(key) < 0) continue;
                driver_->choose("story", key);
                lookAtAll(source + " " + key);
                if (findControl(driver_->document.shown().controls, "try-question") == nullptr) continue;
                driver_->push("try-question");
                untold.remove(toQString(setting::kStory.in(driver_->document.view().settings)));
                lookAtAll(source + " trying " + key);
            }
        }
        QCOMPARE(QStringList(untold.values()).join(' '), "");
    }

    void eachPageOfEachLesson() {
        LessonPanel& lessons = driver_->window.lessons();
        for (const QString& name : actionsNamed("lesson-")) {
            if (!name.at(name.indexOf('-') + 1).isDigit()) continue;
            driver_->trigger(name);
            for (int page = 0; page < std::ssize(lessons.lesson().pages); ++page) {
                lessons.turnTo(page);
                lookAtAll(QString("%1 page %2").arg(name).arg(page + 1));
                if (!driver_->find<QAbstractButton>("lesson-why").isVisible()) continue;
                driver_->push("lesson-why");
                lookAtAll(QString("%1 reason %2").arg(name).arg(page + 1));
            }
        }
    }

    void theEditorAndEachDialog() {
        for (const QString& name : QStringList{"draw", "lesson-9-trominoes"}) {
            driver_->trigger(name);
            for (QAction* action : driver_->window.actions()) {
                if (action->isEnabled() && action->text().endsWith("…") && action->objectName() != "find")
                    lookAtDialogsOf(*action);
            }
        }
        driver_->trigger("lesson-9-trominoes");
        driver_->trigger("edit-lesson");
        lookAtAll("the lesson editor");
        StyleDialog styling(&driver_->window, {});
        styling.setAttribute(Qt::WA_DeleteOnClose, false);
        styling.show();
        look("the style dialog", styling);
        styling.hide();
        for (const char* source : {"hexagon:2x2x2", "example-23-three-hexagons", "box:2x2x2"}) {
            if (QString(source).contains(':'))
                driver_->open(source);
            else
                driver_->trigger(source);
            for (const char* name : {"new", "tray", "resize"})
                lookAtDialogsOf(driver_->find<QAction>(name), source);
        }
    }

    void thePresenter() {
        driver_->trigger("lesson-10-invent-a-coloring");
        driver_->trigger("present");
        lookAtAll("presenting");
    }

    void theResultsOfAClass() {
        driver_->trigger("lesson-1-coloring");
        driver_->window.lessons().turnTo(1);
        driver_->settle();
        driver_->push("lesson-choice-0");
        lookAtAll("a wrong answer");
        const HandIn handIn = qobject_cast<OpenLesson*>(&driver_->active())->handIn("Á");
        driver_->open(driver_->write("á.dominohandin", QByteArray::fromStdString(writeHandIn(handIn))));
        lookAtAll("the results");
        auto* table = driver_->window.findChild<QTableWidget*>();
        QVERIFY(table != nullptr);
        table->setCurrentCell(0, table->columnCount() - 6);
        emit table->cellClicked(0, table->currentColumn());
        lookAtAll("marking");
    }

    void faultsAndPuzzles() {
        reader_.place = "faults";
        for (const auto& wrong : std::initializer_list<std::array<const char*, 3>>{
                 {"castle", "1\n2\n", "Case 1\nYES\n2 1 0 0 0 0 0 5\n1 1 0 0 0 0 0 1\n1 1 7 0 0 7 0 1\n1 2 3\n"},
                 {"coloring", "1\n2 2\nLR\nLR\n", "WW\nB?\n7\n"},
                 {"crazy", "3\n", "###\n#..\n...\n"}}) {
            const Report report = findProblem(wrong[0])->check(wrong[1], wrong[2], {}).value();
            QVERIFY(!report.cases.front().faults.empty());
            for (const Fault& fault : report.cases.front().faults.kept())
                reader_.read(toQString(fault.why()).remove("Case"));
        }
        reader_.place = "puzzles";
        for (const PuzzleKind kind : kPuzzleKinds) {
            const Exercise exercise = exerciseOf(makePuzzle(kind, PuzzleLevel::Easy, 1));
            for (const QString& text :
                 {exercise.heading, exercise.text, exercise.answer, toQString(exercise.question.subject.title)})
                reader_.read(text);
        }
    }
};

DOMINOSCOPE_SUITE(MadeUpLanguageTest)

} // namespace dominoscope::testing

#include "made_up_language_test.moc"
