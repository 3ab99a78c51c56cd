#include "app/ui/window/main_window.h"

#include "app/ui/answer/answer_lists.h"
#include "app/ui/widgets/look.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace dominoscope::app {

namespace {

/// The side panel's least width, in heights of a line.
constexpr int kLeastPanelLines = 16;

/// Where words are long, the best known buttons give up theirs first, so that the last button stays in view.
void fitInto(int width, QToolBar& bar) {
    std::vector<QToolButton*> known;
    for (const char* name : {"redo", "undo", "paste", "save", "open", "fit", "copy"}) {
        known.push_back(qobject_cast<QToolButton*>(
            bar.widgetForAction(bar.parent()->findChild<QAction*>(name, Qt::FindDirectChildrenOnly))));
        known.back()->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    for (QToolButton* button : known) {
        // Undo and Redo go together.
        if (bar.sizeHint().width() <= width && button != known[1]) return;
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

} // namespace

MainWindow::MainWindow(const QString& recoveryFolder)
    : workspace_(recoveryFolder), document_(workspace_), player_(document_),
      canvas_(new Canvas(document_, player_, renderer_)), banner_(new Banner("banner")),
      recoveryBanner_(new Banner("recovery")), jobs_(new JobStrip),
      outputs_(std::make_unique<Outputs>(*this, *jobs_, *banner_)), sidebar_(new Sidebar(workspace_)),
      strip_(new QToolBar(tr("Tools"))), playerBar_(new PlayerBar(document_, player_)),
      answers_(new AnswerSession(bench())), tray_(new TrayPanel(document_, true)),
      inspector_(new Inspector(document_, tray_, answers_)), lessons_(new LessonPanel(bench())),
      lessonEditor_(std::make_unique<LessonEditor>(bench(), *lessons_)), side_(new QStackedWidget),
      columns_(new QSplitter), recovery_(std::make_unique<Recovery>(bench(), *recoveryBanner_)),
      files_(std::make_unique<FileActions>(bench(), *answers_)),
      saves_(std::make_unique<SaveActions>(bench(), *files_)), exports_(std::make_unique<ExportActions>(bench())) {
    setWindowIcon(icon("dominoscope"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    jobs_->watch(&document_.job());
    jobs_->watch(inspector_->countingJob());
    buildMenus();
    buildLayout();

    connect(&workspace_, &Workspace::listChanged, this, &MainWindow::showState);
    connect(sidebar_, &Sidebar::closeAsked, this, [this](OpenDocument* document) { saves_->close(*document); });
    connect(lessonEditor_.get(), &LessonEditor::editingChanged, this, &MainWindow::showPanels);
    connect(&document_, &ActiveDocument::entryAsked, this,
            [this](const QString& name) { actionNamed(name)->trigger(); });
    connect(tray_, &TrayPanel::picked, canvas_, [this] {
        canvas_->setTool(&layTool());
        canvas_->setFocus();
    });
    connect(canvas_, &Canvas::pointedAt, this, [this](const QString& text) { statusBar()->showMessage(text); });
    connect(canvas_, &Canvas::toolChanged, this, &MainWindow::showPanels, Qt::QueuedConnection);

    connect(&answers_->watcher(), &AnswerWatcher::verdictOutdated, inspector_, &Inspector::withholdVerdict);
    connect(lessons_, &LessonPanel::changed, this, &MainWindow::showPanels);
    connect(&classes_->marking(), &MarkingPanel::dueChanged, this, &MainWindow::showPanels);
    connect(presenter_.get(), &Presenter::presentingChanged, this, &MainWindow::showPanels);
    qApp->installEventFilter(this);

    const QSize frame(8, 44);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - frame));
    restoreGeometry(QSettings().value("geometry").toByteArray());
    columns_->restoreState(QSettings().value("columns").toByteArray());
    showPanels();
    showState();
    canvas_->setFocus();
}

MainWindow::~MainWindow() {
    // Widgets and their jobs refer to the document and the renderer, so they must go first.
    qApp->removeEventFilter(this);
    for (QObject* sender : std::initializer_list<QObject*>{&workspace_, &document_, &player_, canvas_, lessons_})
        sender->disconnect();
    for (OpenDocument* document : workspace_.documents())
        document->disconnect();
    lessonEditor_->disconnect();
    classes_->marking().disconnect();
    presenter_.reset();
    lessonEditor_.reset();
    classes_.reset();
    outputs_.reset();
    saves_.reset();
    exports_.reset();
    files_.reset();
    recovery_.reset();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QDockWidget*>());
    delete takeCentralWidget();
}

void MainWindow::buildLayout() {
    toolbar_ = addToolBar(tr("Main"));
    toolbar_->setMovable(false);
    toolbar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const char* name :
         {"open", "paste", "save", "", "undo", "redo", "", "fit", "", "copy", "export", "", "present", "edit-lesson"}) {
        if (*name == 0)
            toolbar_->addSeparator();
        else
            toolbar_->addAction(actionNamed(name));
    }
    for (QToolBar* bar : {toolbar_, strip_}) {
        bar->setIconSize({20, 20});
        for (QAction* action : bar->actions()) {
            if (!action->isSeparator()) bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        }
    }

    strip_->setStyleSheet("QToolBar { spacing: 1px; }");
    notices_ = new QWidget;
    auto* banners = new QVBoxLayout(notices_);
    banners->setContentsMargins(0, 0, 0, 0);
    banners->setSpacing(0);
    banners->addWidget(recoveryBanner_);
    banners->addWidget(banner_);
    left_ = new QTabWidget;
    left_->setDocumentMode(true);
    left_->addTab(sidebar_, tr("Side list"));
    left_->tabBar()->setFocusPolicy(Qt::TabFocus);
    left_->insertTab(0, &lessonEditor_->pages(), tr("Pages"));

    auto* stage = new QWidget;
    auto* stack = new QVBoxLayout(stage);
    stack->setContentsMargins(0, 0, 0, 0);
    stack->setSpacing(0);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             notices_, &lessonEditor_->bar(), strip_, presenter_->header(), canvas_, presenter_->footer(), playerBar_})
        stack->addWidget(widget, widget == canvas_ ? 1 : 0);
    lowerPanel_ = new AnswerLists(document_, *canvas_);
    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(stage);
    rows->addWidget(lowerPanel_);
    rows->setStretchFactor(0, 1);
    rows->setSizes({600, 170});
    side_->addWidget(inspector_);
    side_->addWidget(lessons_);
    side_->addWidget(&classes_->marking());
    side_->addWidget(&lessonEditor_->form());
    rightTabs_ =
        described(new QTabBar, tr("Side panel"), tr("The page's words and task, or its board's pieces and view"));
    rightTabs_->setObjectName("page-tabs");
    rightTabs_->setDocumentMode(true);
    for (const QString& name : {tr("Words and task"), tr("Board and view")})
        rightTabs_->addTab(name);
    connect(rightTabs_, &QTabBar::currentChanged, this, &MainWindow::showPanels);
    connect(lessonEditor_.get(), &LessonEditor::pageBegun, rightTabs_, [this] { rightTabs_->setCurrentIndex(0); });
    right_ = new QWidget;
    auto* panels = new QVBoxLayout(right_);
    panels->setContentsMargins(0, 0, 0, 0);
    panels->setSpacing(0);
    panels->addWidget(rightTabs_);
    panels->addWidget(side_, 1);
    side_->setMinimumWidth(fontMetrics().height() * kLeastPanelLines);
    rightTabs_->setUsesScrollButtons(false);
    for (QWidget* widget : std::initializer_list<QWidget*>{left_, rows, right_})
        columns_->addWidget(widget);
    columns_->setStretchFactor(1, 1);
    columns_->setSizes(
        {fontMetrics().horizontalAdvance(tr("Two-colored dominoes")) + 56, 700, fontMetrics().height() * 18});
    for (QSplitter* splitter : {rows, columns_}) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
    }
    setCentralWidget(columns_);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(jobs_);
    jobs_->hide();
}

void MainWindow::showPanels() {
    if (toolbar_ == nullptr) return;
    const bool working = !presenter_->isPresenting();
    const QList<QAction*> tools = strip_->actions();
    for (QWidget* widget : std::initializer_list<QWidget*>{menuBar(), toolbar_, statusBar(), notices_})
        widget->setVisible(working);
    for (QDockWidget* results : findChildren<QDockWidget*>())
        results->setVisible(working);
    strip_->setVisible(
        working && std::any_of(tools.begin(), tools.end(), [](const QAction* action) { return action->isVisible(); }));
    const bool editing = lessonEditor_->edited() != nullptr;
    if (left_->isTabVisible(0) != editing) {
        left_->setTabVisible(0, editing);
        left_->setCurrentIndex(editing ? 0 : 1);
    }
    left_->tabBar()->setVisible(editing);
    left_->setVisible(working && (actionNamed("show-list")->isChecked() || editing));
    lessonEditor_->bar().setVisible(working && editing);
    rightTabs_->setVisible(editing);
    const bool marking = classes_->marking().isDue();
    playerBar_->setVisible(working && !marking);
    right_->setVisible(working && (actionNamed("show-panel")->isChecked() || editing || marking));
    if (editing && rightTabs_->currentIndex() == 0)
        side_->setCurrentWidget(&lessonEditor_->form());
    else if (marking)
        side_->setCurrentWidget(&classes_->marking());
    else
        side_->setCurrentWidget(lessons_->isActive() ? static_cast<QWidget*>(lessons_) : inspector_);
    side_->setMinimumWidth(std::max(fontMetrics().height() * kLeastPanelLines,
                                    lessons_->isActive() ? lessons_->minimumSizeHint().width() : 0));
    fitInto(width(), *toolbar_);
    lowerPanel_->setVisible(working && document_.subject().is<JudgedAnswer>());
}

void MainWindow::showState() {
    OpenDocument& active = workspace_.active();
    // Qt reads [*] in a title as the place of the unsaved mark, and [*][*] as plain text.
    setWindowTitle(active.isUsers() ? QString(active.name()).replace("[*]", "[*][*]") + "[*] – Dominoscope"
                                    : "Dominoscope[*]");
    setWindowModified(active.isUnsaved());
    const QUndoStack& history = active.undoable();
    const bool inStroke = active.editor().isInStroke();
    actionNamed("undo")->setEnabled(history.canUndo() || inStroke);
    actionNamed("redo")->setEnabled(history.canRedo() && !inStroke);
    actionNamed("undo")->setText(tr("&Undo %1").arg(history.undoText()));
    actionNamed("redo")->setText(tr("&Redo %1").arg(history.redoText()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(outputs_->mayQuit() && saves_->mayQuit());
    if (!event->isAccepted()) return;
    presenter_->stop();
    for (QDialog* dialog : findChildren<QDialog*>(Qt::FindDirectChildrenOnly))
        dialog->hide();
    QSettings().setValue("geometry", saveGeometry());
    QSettings().setValue("columns", columns_->saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData* data = event->mimeData();
    if (data->hasUrls() || data->hasText() || data->hasImage()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_->bring(importersOf(event->mimeData()));
    event->acceptProposedAction();
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (watched == this && event->type() == QEvent::Resize) fitInto(width(), *toolbar_);
    const bool overrides = event->type() == QEvent::ShortcutOverride;
    if ((!overrides && event->type() != QEvent::KeyRelease) || !watched->isWidgetType() ||
        static_cast<QWidget*>(watched)->window() != this)
        return false;
    const auto* pressed = static_cast<QKeyEvent*>(event);
    // A lesson has one history, so its text fields must not keep these keys for their own.
    if (overrides && lessonEditor_->edited() != nullptr &&
        (pressed->matches(QKeySequence::Undo) || pressed->matches(QKeySequence::Redo))) {
        event->ignore();
        return true;
    }
    const int key = pressed->key();
    // Once a number is entered, the player has the keys again.
    if (!overrides && (key == Qt::Key_Return || key == Qt::Key_Enter) && watched->inherits("QAbstractSpinBox"))
        canvas_->setFocus();
    // A control that was reached by Tab keeps the keys that work it.
    const bool presses =
        key == Qt::Key_Space && (watched->inherits("QAbstractButton") || watched->inherits("QComboBox"));
    const bool slides = key >= Qt::Key_Home && key <= Qt::Key_Down && watched->inherits("QSlider") &&
                        !watched->inherits(Timeline::staticMetaObject.className());
    if (!overrides || (!presses && !slides)) return false;
    event->accept();
    return true;
}

} // namespace dominoscope::app
