#include "app/ui/lessons/puzzle_actions.h"
#include "app/ui/window/main_window.h"

#include <QMenu>

namespace dominoscope::app {

void MainWindow::buildTeachMenu(QMenu* teach) {
    const Workbench parts = bench();
    QAction* hint =
        parts.add(teach, {"lesson-nudge", tr("&Hint for this page"), {Qt::Key_H}}, [this] { lessons_->showHint(); });
    QAction* answer = parts.add(teach, {"lesson-answer", tr("Show &me an answer")}, [this] { lessons_->showAnswer(); });
    const auto refresh = [this, hint, answer] {
        hint->setEnabled(lessons_->offersHint());
        answer->setEnabled(lessons_->offersShowMe());
    };
    connect(lessons_, &LessonPanel::changed, this, refresh);
    refresh();
    addPuzzleActions(parts, teach);
    teach->addSeparator();
    teach->addAction(actionNamed("new-lesson"));
    parts.add(teach,
              {"add-page",
               tr("&Add this view as a page"),
               {Qt::CTRL | Qt::Key_D},
               tr("Make a lesson of your own, a page at a time")},
              [this] { lessonEditor().addPresentView(); });
    QAction* edit = parts.add(
        teach, {"edit-lesson", tr("E&dit the lesson"), {}, tr("Change the pages of the lesson that is playing")},
        [this] { lessonEditor_->editActive(); });
    edit->setIconText(tr("Edit lesson"));
    const auto offerEditing = [this, edit] { edit->setVisible(lessons_->isActive()); };
    connect(lessons_, &LessonPanel::changed, this, offerEditing);
    offerEditing();
    teach->addSeparator();
    classes_ = std::make_unique<ClassActions>(parts, *lessons_, teach);
    connect(files_.get(), &FileActions::handedIn, classes_.get(), &ClassActions::showResults);
    teach->addSeparator();
    presenter_ = std::make_unique<Presenter>(parts, *lessons_, teach);
    presenter_->bar().fill(strip_->actions());
    lessonEditor_->bar().offerHandOuts({actionNamed("web-lesson"), actionNamed("worksheet")});
    connect(presenter_.get(), &Presenter::presentingChanged, lessonEditor_.get(), &LessonEditor::setPresenting);
}

} // namespace dominoscope::app
