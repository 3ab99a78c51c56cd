#include "app/ui/lessons/lesson_panel.h"

#include "app/scenes/catalog.h"
#include "app/ui/widgets/look.h"
#include "core/document/story_names.h"
#include "core/document/tray_edits.h"
#include "core/teaching/page_views.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>

namespace dominoscope::app {

LessonPanel::LessonPanel(const Workbench& bench)
    : bench_(bench), scroll_(new QScrollArea), position_(heading({})), title_(plainLabel({}, 1.4, true)),
      text_(plainLabel({}, 1.1)), howTo_(softLabel()), hint_(softLabel()), reason_(plainLabel({}, 1.1)),
      sources_(softLabel()), entry_(new AnswerEntry("lesson", QBoxLayout::TopToBottom)), feedback_(new CardView),
      legend_(new LegendView), tray_(new TrayPanel(bench.document, false)),
      hand_(new ControlPanel(bench.document, Control::Group::Hand)) {

    feedback_->setObjectName("feedback");
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(16, 14, 14, 6);
    column->setSpacing(10);
    for (QWidget* widget : {position_, title_, text_, howTo_})
        column->addWidget(widget);
    column->addWidget(tray_);
    column->addWidget(hand_);
    column->addWidget(entry_);
    column->addWidget(feedback_);
    column->addWidget(hint_);
    column->addWidget(reason_);
    auto* helps = new QHBoxLayout;
    helps->setContentsMargins(16, 0, 14, 0);
    helps->setSpacing(4);
    hintButton_ = addButton(*helps, "hint", tr("Hint"), tr("A nudge in the right direction"), [this] { showHint(); });
    showMe_ = addButton(*helps, "show", tr("Show me"), tr("Put a right answer on the board"), [this] { showAnswer(); });
    why_ = addButton(*helps, "why", tr("Why?"), tr("See the reason"), [this] { showReason(); });
    startOver_ = addButton(*helps, "clear", tr("Clear"), tr("Start this page afresh"), [this] { startPageOver(); });
    again_ = addButton(*helps, "again", tr("Try again"), tr("Go back to the question, and to your answer"),
                       [this] { turnTo(pageNumber()); });
    column->addWidget(legend_);
    column->addWidget(sources_);
    column->addStretch(1);
    scroll_->setWidget(content);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(scroll_);
    layout->addLayout(helps);
    auto* turning = new QHBoxLayout;
    turning->setContentsMargins(16, 0, 14, 14);
    layout->addLayout(turning);
    addButton(*turning, "leave", tr("Leave"), tr("Close the lesson and keep the board"), [this] { leave(); });
    back_ =
        addButton(*turning, "back", tr("Back"), tr("The page before (Page Up)"), [this] { turnTo(pageNumber() - 1); });
    next_ = addButton(*turning, "next", {}, tr("Go on (Page Down)"), [this] {
        if (advance()) return;
        if (open_->another) return std::function(open_->another)();
        open_->tries().setPlace(0);
        emit finished();
    });

    for (const auto signal : {&ActiveDocument::sceneChanged, &ActiveDocument::viewChanged}) {
        connect(&bench_.document, signal, this, [this] {
            if (isActive()) legend_->setLegend(bench_.document.shown().legend(bench_.canvas.frame()));
            showHand();
        });
    }
    listenTo(*entry_);
    bench_.jobs.watch(&judge_.job());
    connect(&bench_.workspace, &Workspace::added, this, [this](OpenDocument* document) {
        auto* added = qobject_cast<OpenLesson*>(document);
        if (added == nullptr) return;
        connect(added, &OpenLesson::turned, this, [this, added] {
            if (added == &bench_.workspace.active()) follow();
        });
        connect(&added->solver(), &PageSolver::solved, this, [this, added] {
            if (added == open_ && isExplaining()) refresh();
        });
    });
    connect(&bench_.document, &ActiveDocument::switched, this, &LessonPanel::follow);
    connect(&bench_.document, &ActiveDocument::workChanged, this, &LessonPanel::noteWork);
}

QPushButton* LessonPanel::addButton(QBoxLayout& row, const QString& name, const QString& text, const QString& tip,
                                    const std::function<void()>& action) {
    auto* button = described(new QPushButton(text), text.isEmpty() ? tip : text, tip);
    button->setObjectName("lesson-" + name);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text.isEmpty() ? tr("Another") : text) + 12);
    button->setStyleSheet("padding: 4px 2px;");
    connect(button, &QPushButton::clicked, this, action);
    row.addWidget(button);
    return button;
}

void LessonPanel::follow() {
    judge_.cancel();
    if (isActive() && open_ != &bench_.workspace.active()) open_->solver().want({});
    auto* active = qobject_cast<OpenLesson*>(&bench_.workspace.active());
    open_ = active != nullptr && !active->isBeingEdited() ? active : nullptr;
    if (!isActive()) {
        bench_.canvas.restrictTo(nullptr);
        emit changed();
        return;
    }
    if (open_->progress.outdated)
        return turnTo(pageNumber() >= 0 || open_->another ? pageNumber() : open_->tries().place());
    showPage();
}

void LessonPanel::leave() {
    Document board = bench_.document.document();
    reset(board.view.settings, ResetBy::Edit);
    setting::kCaptions.clear(board.view.settings);
    setting::kByWork.clear(board.view.settings);
    bench_.workspace.open(std::move(board));
}

void LessonPanel::put(Document document) {
    if (setting::kStory.in(document.view.settings) == story::kTry)
        setting::kCaptions.set(document.view.settings, false);
    const QScopedValueRollback putting(putting_, true);
    open_->editor().restart(std::move(document));
    handOverTool();
}

void LessonPanel::handOverTool() {
    const Tool* tool = !isExplaining() && toolOn(page()) != nullptr ? toolNamed(toolOn(page())) : &pointerTool();
    bench_.canvas.restrictTo(tool);
    howTo_->setText(isAnsweredOnBoard() && tool->begin != nullptr ? tool->tipFor(page().document.subject) + "."
                                                                  : QString());
    howTo_->setVisible(!howTo_->text().isEmpty());
}

void LessonPanel::showHand() {
    tray_->setVisible(isActive() && hasTray(bench_.document.subject()) && !isExplaining());
    if (isActive() && !isExplaining())
        hand_->refresh();
    else
        hand_->hide();
}

void LessonPanel::turnTo(int page) {
    page = std::clamp(page, 0, static_cast<int>(lesson().pages.size()) - 1);
    judge_.cancel();
    open_->progress = {.page = page, .tried = open_->keptTry(page)};
    if (!open_->another) open_->tries().setPlace(page);
    put(questionDocument(this->page(), attempt()));
    showPage();
    bench_.canvas.setFocus();
}

void LessonPanel::showPage() {
    hint_->hide();
    feedback_->hide();
    scroll_->verticalScrollBar()->setValue(0);
    handOverTool();
    refresh();
    const PageTry& tried = open_->progress.tried;
    open_->solver().want({&page()});
    if (isAnsweredOnBoard() ? tried.work.has_value() : tried.choice >= 0 || !tried.number.empty()) assess(false);
}

void LessonPanel::bringIntoView(QWidget* part) {
    // Once the layout has made room for it.
    QTimer::singleShot(30, part, [this, part] {
        if (part->isVisible()) scroll_->ensureWidgetVisible(part, 0, 8);
    });
}

void LessonPanel::showReason() {
    if (!page().reason) return;
    const auto seeUnanswered = [this] { changeTry([](PageTry& tried) { tried.sawReason = true; }); };
    // Only a try that may be right, or a reason on a right board, has to wait for the judge.
    if (!page().task || (!isBegun() && !page().reason->onStudentsBoard)) {
        if (page().task) seeUnanswered();
        const Attempt theirs = attempt();
        return explain(&theirs);
    }
    judge_.judge(open_->solver(), page(), attempt(),
                 [this, seeUnanswered](const Result<SolvedTask>& solved, const Assessment& found) {
                     const Attempt theirs = attempt();
                     if (found.grade == Grade::Right) return explain(&theirs);
                     seeUnanswered();
                     explain(solved ? &solved->solution.right : nullptr);
                 });
}

void LessonPanel::explain(const Attempt* right) {
    open_->progress.explaining = true;
    put(reasonDocument(page(), right));
    if (feedback_->card().tone != Card::Tone::Good) feedback_->hide();
    hint_->hide();
    if (page().reason->plays) bench_.player.play();
    refresh();
    bringIntoView(reason_);
}

bool LessonPanel::advance() {
    const bool reasonIsDue = page().reason && !isExplaining();
    if (!reasonIsDue && pageNumber() + 1 == std::ssize(lesson().pages)) return false;
    if (reasonIsDue)
        showReason();
    else
        turnTo(pageNumber() + 1);
    return true;
}

QString LessonPanel::spokenText() const {
    if (isExplaining()) return reason_->text();
    QStringList lines{toQString(page().text)};

    if (!hint_->isHidden()) lines << hint_->text();
    return lines.join('\n');
}

QString LessonPanel::spokenFeedback() const {
    if (isExplaining()) return {};
    return feedback_->isHidden() ? howTo_->text()
                                 : headlineOf(feedback_->card()) + " – " + feedback_->card().lines.join(' ');
}

void LessonPanel::refresh() {
    const LessonPage& shown = page();
    const bool isLast = pageNumber() + 1 == std::ssize(lesson().pages);
    const bool trying = shown.task && !isExplaining();
    position_->setText((open_->another ? toQString(lesson().title)
                                       : tr("%1 · %2\u00a0of\u00a0%3")
                                             .arg(toQString(lesson().title))
                                             .arg(pageNumber() + 1)
                                             .arg(lesson().pages.size()))
                           .toUpper());
    title_->setText(toQString(shown.title));
    text_->setText(unbroken(toQString(shown.text)));
    text_->setForegroundRole(isExplaining() ? QPalette::PlaceholderText : QPalette::WindowText);
    hint_->setText(tr("Hint: %1").arg(toQString(shown.hint)));
    reason_->setText(isExplaining() ? rightAnswerInWords() + unbroken(toQString(shown.reason->text)) : QString());
    reason_->setVisible(isExplaining());

    // No button moves while a page is tried, or a double click on Hint would land on Show me.
    hintButton_->setVisible(!isExplaining() && !shown.hint.empty());
    hintButton_->setEnabled(hint_->isHidden());
    showMe_->setVisible(trying);
    why_->setVisible(shown.reason && !isExplaining());
    again_->setVisible(isExplaining());
    startOver_->setVisible(!isExplaining() && (shown.task || isBegun()));
    startOver_->setEnabled(isBegun());
    QStringList sources{tr("Sources:")};
    for (const std::string& source : lesson().sources)
        sources << "• " + toQString(source);
    sources_->setText(sources.join('\n'));
    sources_->setVisible(isLast && !lesson().sources.empty() && (isExplaining() || !shown.reason));
    showHand();
    back_->setEnabled(pageNumber() > 0);
    const bool ends = isLast && (isExplaining() || !shown.reason);
    next_->setText(ends ? (open_->another ? tr("Another") : tr("Finish")) : tr("Next"));
    emit changed();
}

} // namespace dominoscope::app
