#include "app/ui/window/annotation_actions.h"
#include "app/ui/window/board_actions.h"
#include "app/ui/window/finder.h"
#include "app/ui/window/help.h"
#include "app/ui/window/language_menu.h"
#include "app/ui/window/library.h"
#include "app/ui/window/main_window.h"
#include "app/ui/window/new_board_dialog.h"
#include "app/ui/window/view_actions.h"

#include <QMenuBar>

namespace dominoscope::app {

void MainWindow::buildMenus() {
    const Workbench parts = bench();
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QMenu* go = menuBar()->addMenu(tr("&Go"));
    QMenu* board = menuBar()->addMenu(tr("&Board"));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    QMenu* play = menuBar()->addMenu(tr("&Play"));
    QMenu* teach = menuBar()->addMenu(tr("&Teach"));

    parts.add(file,
              {"new",
               tr("&New board…"),
               {QKeySequence::New},
               tr("A rectangle, a diamond, a random board, or the board on screen")},
              [parts] { showNewBoardDialog(parts); });
    parts.add(file, {"new-lesson", tr("New &lesson"), {}, tr("Write a lesson of your own, page by page")},
              [this] { lessonEditor_->startLesson(); });
    files_->addFileEntries(file);
    saves_->addEntries(file, go);
    file->addAction(actionNamed("watch"));
    file->addSeparator();

    QAction* undo =
        parts.add(edit, {"undo", tr("&Undo"), {QKeySequence::Undo}}, [this] { workspace_.active().undo(); });
    QAction* redo = parts.add(edit, {"redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                              [this] { workspace_.active().redo(); });
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));

    edit->addSeparator();
    files_->addClipboardEntries(edit);
    exports_->addEntries(file, edit);
    file->addSeparator();
    parts.add(file, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] { close(); });
    edit->addSeparator();
    parts.add(edit, {"stop", tr("&Stop the work, or presenting"), {Qt::Key_Escape}}, [this] {
        if (presenter_->isPresenting())
            presenter_->stop();
        else
            jobs_->cancel();
        canvas_->setFocus();
    });

    fillLibrary(parts, *sidebar_, go, teach->addMenu(tr("&Lessons")), *files_, *answers_);
    addAnnotationActions(parts, board, strip_);
    addBoardActions(parts, board, strip_);
    addViewActions(parts, view, strip_);
    view->addSeparator();
    parts.addRemembered(view, {"show-list", tr("Side &list"), {Qt::Key_F8}}, true, [this](bool) { showPanels(); });
    parts.addRemembered(view, {"show-panel", tr("Side &panel"), {Qt::Key_F9}}, true, [this](bool) { showPanels(); });
    addThemeActions(parts, view, [this](const Theme& theme) {
        canvas_->setTheme(theme);
        inspector_->refresh();
    });
    addLanguageMenu(parts, view);

    play->addActions(playerBar_->playerActions());
    addActions(playerBar_->playerActions());
    play->addSeparator();
    parts.addRemembered(play, {"motion", tr("&Animate each step")}, true, [this](bool on) { player_.setAnimated(on); });

    buildTeachMenu(teach);
    addHelpActions(parts, menuBar()->addMenu(tr("&Help")));

    auto* finder = new Finder(parts);
    menuBar()->setCornerWidget(finder);
    go->insertAction(go->actions().front(), parts.add(nullptr,
                                                      {"find",
                                                       tr("&Find anything…"),
                                                       {Qt::Key_Slash, Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                                                       tr("Search the examples, lessons, questions and commands")},
                                                      [finder] { finder->begin(); }));
}

} // namespace dominoscope::app
