#include "app/output/files/writing.h"
#include "core/basics/random.h"
#include "core/board/shapes.h"
#include "core/document/constructions.h"
#include "core/document/laying.h"
#include "core/pieces/tray/tray_text.h"
#include "core/teaching/page_views.h"
#include "tests/app/driver/window_driver.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QSpinBox>
#include <csignal>

namespace dominoscope::testing {

class MonkeyTest : public QObject {
    Q_OBJECT
    static void closeDialogs() {
        if (QWidget* menu = QApplication::activePopupWidget()) menu->close();
        for (QWidget* top : QApplication::topLevelWidgets()) {
            if (auto* dialog = qobject_cast<QDialog*>(top); dialog != nullptr && dialog->isVisible()) dialog->reject();
        }
    }

    template <class Item>
    static Item* oneOf(const QList<Item*>& items, Random& random) {
        return items.isEmpty() ? nullptr : items[random.below(static_cast<int>(items.size()))];
    }

    static void workAControl(WindowDriver& driver, Random& random) {
        QList<QWidget*> controls = driver.window.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0;
        });
        QWidget* control = oneOf(controls, random);
        if (auto* button = qobject_cast<QAbstractButton*>(control))
            button->click();
        else if (auto* choice = qobject_cast<QComboBox*>(control))
            choice->setCurrentIndex(random.below(choice->count()));
        else if (auto* number = qobject_cast<QSpinBox*>(control))
            number->setValue(random.below(14));
        else if (auto* slider = qobject_cast<QSlider*>(control))
            slider->setValue(random.below(std::min(slider->maximum(), 40) + 1));
        else if (auto* text = qobject_cast<QPlainTextEdit*>(control))
            QTest::keyClicks(text, QString::number(random.below(100)));
        else if (auto* line = qobject_cast<QLineEdit*>(control))
            QTest::keyClicks(line, QString::number(random.below(100)));
        else if (auto* list = qobject_cast<QAbstractItemView*>(control))
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {20, 1 + random.below(list->height() + 1)});
    }

    static void useTheMouse(WindowDriver& driver, Random& random) {
        const QPointF place(random.below(driver.canvas.width()), random.below(driver.canvas.height()));
        // Presses and releases come in any order, so strokes stay open across other actions.
        for (int left = 1 + random.below(3); left > 0; --left) {
            const QEvent::Type type =
                std::array{QEvent::MouseButtonPress, QEvent::MouseMove, QEvent::MouseButtonRelease}[random.below(3)];
            QMouseEvent event(type, place, place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                              Qt::LeftButton, {});
            QApplication::sendEvent(&driver.canvas, &event);
        }
    }

    /// Each takes seconds to work out, so what follows meets a stale scene or an unsolved page.
    static void startSlowWork(WindowDriver& driver, Random& random) {
        const Subject slow = withTray(boardSubject(Board(15, 15)), pieces::readTray("Y5").value());
        const int how = random.below(3);
        if (how == 0)
            driver.window.workspace().open({slow});
        else if (how == 1)
            driver.window.workspace().open(Lesson{"Slow", {}, {}, {withTask({{}, {}, {slow}}, {"tile"})}});
        else if (driver.canvas.mayReshape())
            driver.document.editor().apply({slow, driver.document.view()}, "Pieces");
    }

    static void act(WindowDriver& driver, Random& random) {
        const int kind = random.below(100);
        if (kind < 2) {
            startSlowWork(driver, random);
        } else if (kind < 6) {
            QAction& writing =
                driver.find<QAction>(std::array{"new-lesson", "add-page", "edit-lesson"}[random.below(3)]);
            if (writing.isEnabled()) writing.trigger();
        } else if (kind < 36) {
            static const QSet<QString> kLeftOut{"quit", "theme-dark", "theme-light", "theme-desktop", "manual"};
            QAction* action = oneOf(driver.window.actions(), random);
            if (action->isEnabled() && !kLeftOut.contains(action->objectName())) action->trigger();
        } else if (kind < 38) {
            const Board board = *std::array{hexagonOf(kTriangles, 2, 3, 2), triangleOf(kHexagons, 4),
                                            boxOfCubes(2, 3, 2)}[random.below(3)];
            driver.window.workspace().open({boardSubject(board)});
        } else if (kind < 62) {
            useTheMouse(driver, random);
        } else if (kind < 86) {
            workAControl(driver, random);
        } else if (kind < 92) {
            QTest::keyClick(&driver.canvas,
                            std::array{Qt::Key_Return, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space}[random.below(4)],
                            random.below(2) == 0 ? Qt::NoModifier : Qt::ShiftModifier);
        } else if (kind < 94) {
            const QString file = driver.path(QString("%1.%2").arg(random.below(3)).arg(driver.active().extension()));
            const int how = random.below(6);
            if (how < 3)
                driver.active().saveTo(file);
            else if (how == 3)
                driver.window.files().open(file);
            else if (how == 4)
                QFile::remove(file);
            else
                driver.write("0.dominoscope",
                             QByteArray::fromStdString(writeDocument({crazySubject(2 + random.below(9))})));
            // The window hears of it a moment later.
            if (how > 3) QTest::qWait(250);
        } else if (kind < 98) {
            driver.find<QAction>(random.below(3) == 0 ? "redo" : "undo").trigger();
        } else if (kind < 99) {
            driver.window.files().open(
                std::array{"rect:60x60", "castle:30", "aztec:9", "crazy:300", "coloring:1x9",
                           ":/resources/examples/boards/13-tetrominoes.dominoscope"}[random.below(6)]);
        } else {
            const ExportOrder order{driver.document.scene(),
                                    driver.document.document(),
                                    {.size = {160, 120}, .motion = {.mostSteps = 2}},
                                    &formats()[random.below(5)]};
            driver.window.exports().exportTo(driver.path("figure"), order);
        }
    }

    /// The user's work, as an onlooker sees it: what each document held when it came, and what it holds now. It knows
    /// nothing of clean states, and reads the disk for what is saved.
    class Onlooker {
    public:
        explicit Onlooker(WindowDriver& driver) : driver_(driver) {}

        /// The texts of all work that is stored nowhere, with the name of each.
        std::multimap<std::string, QString> unsaved() {
            std::multimap<std::string, QString> work;
            for (OpenDocument* open : driver_.window.workspace().documents()) {
                if (isAtRisk(open)) work.emplace(contentOf(open), open->name());
            }
            return work;
        }

        /// What is wrong, or nothing.
        QString look() {
            const QList<OpenDocument*>& open = driver_.window.workspace().documents();
            if (!QTest::qWaitFor([&] { return std::all_of(open.begin(), open.end(), isAtRest); }, 60'000))
                return "a write does not end";
            for (const auto& earlier : std::exchange(atRisk_, {})) {
                // A second paste of one text takes the place of the first.
                const auto holdsIt = [&](OpenDocument* each) {
                    return each == earlier.first || contentOf(each) == earlier.second.second;
                };
                if (std::none_of(open.begin(), open.end(), holdsIt))
                    return "unsaved work was closed: " + earlier.second.first;
            }
            for (OpenDocument* each : open) {
                const std::string now = contentOf(each);

                Seen& seen = seen_[each];
                if (seen.document.isNull())
                    seen = {each, each->history().count() == 0 && !each->editor().isInStroke() ? now : ""};
                if (each->history().count() == 0 && !each->editor().isInStroke()) seen.first = now;
                if (each->history().index() == 0 && !each->editor().isInStroke() && !seen.first.empty() &&
                    seen.first != now)
                    return "undo does not restore " + each->name();
                if (!showsItsPage(each)) return "the board is not the lesson's page: " + each->name();
                if (!isAtRisk(each)) continue;
                atRisk_[each] = {each->name(), now};
                if (!each->isUnsaved()) return "not marked unsaved: " + each->name();
                if (contentOf(each->recoveryFile()->path()) != now) return "not in its recovery file: " + each->name();
            }
            return {};
        }

    private:
        struct Seen {
            QPointer<OpenDocument> document;
            std::string first;
        };

        static bool isAtRest(OpenDocument* open) {
            return open->recoveryFile()->isUpToDate() && !open->savingJob().busy();
        }
        /// All that is drawn while a lesson is edited must be in the lesson.
        static bool showsItsPage(OpenDocument* open) {
            const auto* lesson = qobject_cast<OpenLesson*>(open);
            if (lesson == nullptr || !lesson->isBeingEdited()) return true;
            const LessonPage& page = lesson->lesson().pages[lesson->progress.page];
            const Subject& shown = open->subject();
            if (lesson->side() == OpenLesson::Side::Question) return shown == page.document.subject;
            return shown.board() == page.document.subject.board() && laidOn(shown) == laidOn(page.document.subject) &&
                   (!page.reason || shown.annotations == page.reason->annotations);
        }

        /// Steps and cameras are no work, and neither is the id that a copy gets.
        static std::string contentOf(Lesson lesson) {
            lesson.id.clear();
            for (LessonPage& page : lesson.pages)
                page.document.view = {0, page.document.view.settings, {}, page.document.view.seed};
            return writeLesson(lesson);
        }

        static std::string contentOf(OpenDocument* open) {
            const auto* lesson = qobject_cast<OpenLesson*>(open);
            return lesson != nullptr ? contentOf(lesson->lesson()) : writeDocument({open->subject()});
        }
        static std::string contentOf(const QString& path) {
            const Import read = fileImporter(path)({});
            if (!read.source) return {};
            return read.lesson ? contentOf(*read.lesson) : writeDocument({read.source->document.subject});
        }
        bool isAtRisk(OpenDocument* open) {
            const std::string now = contentOf(open);
            // Which of an answer's cases is shown is no work.
            if (open->subject().is<JudgedAnswer>() && open->extension() == "dominoscope") return false;
            if (!open->path().isEmpty()) return contentOf(open->path()) != now;
            const Origin::Kind kind = open->origin().kind;
            return kind == Origin::Kind::Made || kind == Origin::Kind::Pasted || seen_[open].first != now;
        }

        WindowDriver& driver_;
        std::map<OpenDocument*, Seen> seen_;
        /// With their names and contents.
        std::map<OpenDocument*, std::pair<QString, std::string>> atRisk_;
    };

    static int seed() { return qEnvironmentVariableIntValue("DOMINOSCOPE_MONKEY_SEED"); }

    static void run(WindowDriver& driver, Onlooker& onlooker, int round, int actions) {
        Random random(seed() + round);
        QTimer closer;
        connect(&closer, &QTimer::timeout, closeDialogs);
        closer.start(5);
        QCOMPARE(onlooker.look(), "");
        for (int done = 0; done < actions; ++done) {
            act(driver, random);
            const QString wrong = onlooker.look();
            QVERIFY2(wrong.isEmpty(), qPrintable(QString("round %1, action %2: %3").arg(round).arg(done).arg(wrong)));
        }
    }

private slots:
    /// DOMINOSCOPE_MONKEY sets the number of actions, and DOMINOSCOPE_MONKEY_SEED the first round's seed.
    void noActionLosesWork() {
        constexpr int kActionsPerRound = 500;
        const int rounds =
            std::max(3 * kActionsPerRound, qEnvironmentVariableIntValue("DOMINOSCOPE_MONKEY")) / kActionsPerRound;
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            WindowDriver driver;
            Onlooker onlooker(driver);
            run(driver, onlooker, round, kActionsPerRound);
            // The window closes in the middle of these.
            driver.window.files().open("rect:150x150");
            driver.document.setSettings({setting::kStory.is("sample")});
        }
    }

    /// Runs itself as a second process, which writes down its unsaved work and is killed.
    void noKillLosesWork() {
        if (const QString shared = qEnvironmentVariable("DOMINOSCOPE_MONKEY_FOLDER"); !shared.isEmpty()) {
            WindowDriver driver({}, shared + "/recovery");
            Onlooker onlooker(driver);
            run(driver, onlooker, 1000, 400);
            QVERIFY(!QTest::currentTestFailed());
            QJsonArray work;
            for (const auto& each : onlooker.unsaved())
                work << QJsonArray{toQString(each.first), each.second};
            QVERIFY(writeFile(shared + "/work.json", QJsonDocument(work).toJson().toStdString()));
            std::raise(SIGKILL);
        }
        const Folder shared;
        QProcess victim;
        victim.start("env", {"DOMINOSCOPE_MONKEY_FOLDER=" + shared.path(), "TMPDIR=" + shared.path(),
                             QCoreApplication::applicationFilePath(), "monkey_test", "noKillLosesWork"});
        QVERIFY(victim.waitForFinished(300'000));
        const QJsonArray work = QJsonDocument::fromJson(shared.read("work.json")).array();
        QVERIFY2(victim.exitStatus() == QProcess::CrashExit && work.size() > 1, victim.readAllStandardOutput());

        WindowDriver driver({}, shared.path("recovery"));
        driver.pushLabeled("Restore it");
        const std::multimap<std::string, QString> restored = Onlooker(driver).unsaved();
        for (const auto& lost : work) {
            const std::pair<const std::string, QString> wanted{lost.toArray()[0].toString().toStdString(),
                                                               lost.toArray()[1].toString()};
            const auto [first, last] = restored.equal_range(wanted.first);
            QVERIFY2(std::count(first, last, wanted) > 0, qPrintable(wanted.second));
        }
    }
};

DOMINOSCOPE_SUITE(MonkeyTest)

} // namespace dominoscope::testing

#include "monkey_test.moc"
