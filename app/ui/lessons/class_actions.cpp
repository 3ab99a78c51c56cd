#include "app/ui/lessons/class_actions.h"

#include "app/output/files/writing.h"
#include "app/output/web/web_page.h"
#include "app/ui/lessons/hand_out_dialog.h"
#include "app/ui/lessons/results_panel.h"
#include "app/ui/widgets/banner.h"
#include "app/ui/widgets/form_dialog.h"
#include "app/ui/widgets/job_strip.h"
#include "app/ui/workbench/outputs.h"
#include "app/workspace/open_lesson.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

namespace dominoscope::app {

namespace {

QString fileNameFrom(QString text) {
    static const QRegularExpression kUnfit(R"([/\\:*?"<>|])");
    return text.replace(kUnfit, "-").simplified().left(60);
}

} // namespace

ClassActions::ClassActions(const Workbench& bench, LessonPanel& player, QMenu* menu)
    : bench_(bench), player_(player), marking_(new MarkingPanel(bench)) {
    bench_.jobs.watch(&judging_);
    QAction* page = bench_.add(menu,
                               {"web-lesson",
                                tr("Lesson as a we&b page…"),
                                {},
                                tr("One file that opens on any phone or computer, with no network")},
                               [this] { askToHandOut(); });
    QAction* handIn =
        bench_.add(menu, {"hand-in", tr("Hand &in…"), {}, tr("Save your name and answers in a file for your teacher")},
                   [this] { askToHandIn(); });
    QAction* forget = bench_.add(
        menu,
        {"forget-tries", tr("Start the lesson &over…"), {}, tr("Forget all answers, for the next student or class")},
        [this] { askToForget(); });
    bench_.add(menu, {"results", tr("Class res&ults…"), {}, tr("Open the hand-ins of a class, and judge them")},
               [this] {
                   const QStringList paths = QFileDialog::getOpenFileNames(
                       &bench_.window, tr("Open the hand-ins"), QSettings().value("folder").toString(),
                       tr("Hand-ins, lessons and marks (*.dominohandin* *.dominolesson *.dominomarks);;All files (*)"));
                   if (!paths.isEmpty()) showResults(paths);
               });
    bench_.add(menu,
               {"results-folder",
                tr("Class results from a &folder…"),
                {},
                tr("Judge every hand-in in a folder and in those below it")},
               [this] {
                   const QString folder = QFileDialog::getExistingDirectory(&bench_.window, tr("Open the hand-ins"),
                                                                            QSettings().value("folder").toString());
                   if (!folder.isEmpty()) showResults({folder});
               });
    const auto refresh = [=, this] {
        page->setEnabled(playing() != nullptr);
        forget->setEnabled(player_.isActive());
        handIn->setEnabled(hasTasks());
    };
    connect(&player_, &LessonPanel::changed, this, refresh);
    connect(&player_, &LessonPanel::finished, this, &ClassActions::finish);
    refresh();
}

OpenLesson* ClassActions::playing() const {
    return qobject_cast<OpenLesson*>(&bench_.workspace.active());
}

bool ClassActions::hasTasks() const {
    return player_.isActive() && std::any_of(player_.lesson().pages.begin(), player_.lesson().pages.end(),
                                             [](const LessonPage& page) { return page.task.has_value(); });
}

void ClassActions::finish() {
    if (!hasTasks() || playing()->origin().kind == Origin::Kind::Example) return player_.leave();
    bench_.banner.tell(tr("That was the last page. Your answers are kept."),
                       {{tr("Hand in…"), [this] { askToHandIn(); }}});
}

void ClassActions::askToHandOut() {
    auto* dialog = new HandOutDialog(&bench_.window, playing()->lesson());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Lesson lesson = dialog->handedOut();
        const QString path =
            askToSave(&bench_.window, tr("Export the lesson"), fileNameFrom(toQString(lesson.title)), "html");
        if (!path.isEmpty()) exportPageTo(path, lesson);
    });
    dialog->open();
}

void ClassActions::exportPageTo(const QString& path, const Lesson& lesson) {
    bench_.outputs.start(tr("Making the web page"), path,
                         [path, lesson](const Job& job) { return writeLessonPage(lesson, {}, path, job); });
}

void ClassActions::askToHandIn() {
    auto* dialog = new FormDialog(&bench_.window, tr("Hand in"), tr("Save…"));
    QLineEdit* name = dialog->addText("student", tr("Your name"), tr("As your teacher knows you"));
    name->setMaxLength(100);
    name->setMinimumWidth(240);
    const auto refresh = [dialog, name] {
        dialog->buttons().button(QDialogButtonBox::Ok)->setEnabled(!name->text().trimmed().isEmpty());
    };
    connect(dialog, &FormDialog::edited, dialog, refresh);
    refresh();
    connect(dialog, &QDialog::accepted, this, [this, name] {
        const QString student = name->text().trimmed();
        const QString path = askToSave(&bench_.window, tr("Hand in"), fileNameFrom(student), "dominohandin");
        if (!path.isEmpty() && playing() != nullptr) handInTo(path, student);
    });
    dialog->open();
}

void ClassActions::handInTo(const QString& path, const QString& student) {
    bench_.outputs.start(tr("Handing in"), path, [path, handIn = playing()->handIn(student)](const Job&) {
        return writeFile(path, writeHandIn(handIn));
    });
}

void ClassActions::askToForget() {
    QMessageBox box(QMessageBox::Question, tr("Start over"), tr("Forget the answers on every page of this lesson?"),
                    QMessageBox::Cancel, &bench_.window);
    const QPushButton* forgetting = box.addButton(tr("Forget them"), QMessageBox::DestructiveRole);
    box.exec();
    if (box.clickedButton() != forgetting || !player_.isActive()) return;
    playing()->forgetTries();
    player_.turnTo(0);
}

void ClassActions::showResults(const QStringList& paths) {
    std::vector<Lesson> open;
    for (OpenDocument* document : bench_.workspace.documents()) {
        if (const auto* lesson = qobject_cast<OpenLesson*>(document))
            open.insert(lesson == playing() ? open.begin() : open.end(), lesson->lesson());
    }
    judging_.start(
        tr("Judging"), [paths, open](const Job& job) { return readClassResults(paths, open, job); },
        [this](Result<ClassResults> results) {
            if (!results) return bench_.banner.complain(sentence(results.error().why()));
            marking_->dismiss();
            delete bench_.window.findChild<ResultsPanel*>();
            auto* panel = new ResultsPanel(bench_, *marking_, std::move(*results));
            bench_.window.addDockWidget(Qt::BottomDockWidgetArea, panel);
            bench_.window.resizeDocks({panel}, {bench_.window.height() / 3}, Qt::Vertical);
        });
}

} // namespace dominoscope::app
