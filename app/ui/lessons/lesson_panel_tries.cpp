#include "app/ui/lessons/lesson_panel.h"
#include "core/document/tray_edits.h"
#include "core/teaching/page_views.h"

#include <QScopedValueRollback>

namespace dominoscope::app {

// The panel's part in a student's try: keeping it, judging it, and helping.

void LessonPanel::listenTo(AnswerEntry& entry) {
    connect(&entry, &AnswerEntry::typed, this, [this](const QString& text) {
        if (openTask() != nullptr) changeTry([&](PageTry& tried) { tried.number = text.toStdString(); });
    });
    connect(&entry, &AnswerEntry::checkAsked, this, [this] { assess(true); });
    connect(&entry, &AnswerEntry::chosen, this, [this](int choice) {
        changeTry([&](PageTry& tried) { tried.choice = choice; });
        assess(true);
    });
    connect(this, &LessonPanel::changed, &entry,
            [this, &entry] { entry.offer(openTask(), isActive() ? open_->progress.tried : PageTry()); });
}

void LessonPanel::changeTry(const std::function<void(PageTry&)>& change) {
    const PageTry& before = open_->progress.tried;
    PageTry after = before;
    change(after);
    if (after == before) return;
    if (before.sawReason &&
        (after.work != before.work || after.number != before.number || after.choice != before.choice))
        after.changedAfterReason = true;
    open_->keepTry(after);
}

void LessonPanel::noteWork() {
    if (open_ != &bench_.workspace.active() || open_->isBeingEdited() || putting_ || isExplaining()) return;
    const Subject& now = bench_.document.subject();
    changeTry([&](PageTry& tried) {
        tried.work = now == page().document.subject ? std::nullopt : std::optional(bareWork(now));
    });
    if (isAnsweredOnBoard())
        assess(false);
    else
        refresh();
}

bool LessonPanel::isBegun() const {
    const PageTry& tried = open_->progress.tried;
    return tried.work || tried.choice >= 0 || !tried.number.empty();
}

void LessonPanel::startPageOver() {
    changeTry([](PageTry& tried) {
        tried.work.reset();
        tried.number.clear();
        tried.choice = -1;
    });
    turnTo(pageNumber());
}

Attempt LessonPanel::attempt() const {
    return attemptOf(open_->progress.tried, page()).value_or(Attempt{bench_.document.subject()});
}

void LessonPanel::assess(bool asked) {
    if (openTask() == nullptr) return;
    const bool isDone =
        judge_.judge(open_->solver(), page(), attempt(),
                     [this, asked](const Result<SolvedTask>&, const Assessment& found) { showGrade(found, asked); });
    if (isDone) return;
    // The last verdict was on another try.
    feedback_->setCard({Card::Tone::Plain, tr("Checking…")});
    feedback_->show();
    refresh();
}

void LessonPanel::showGrade(const Assessment& found, bool asked) {
    const auto grade = static_cast<int>(found.grade);
    feedback_->setCard({std::array{Card::Tone::Good, Card::Tone::Plain, Card::Tone::Bad}[grade],
                        std::array{tr("Right!"), asked ? tr("Not yet") : tr("Keep going"), tr("Not quite")}[grade],
                        {toQString(found.why)}});
    feedback_->show();
    const QScopedValueRollback putting(putting_, true);
    bench_.document.setSettings(
        {setting::kFlagged.is(found.grade == Grade::Right ? std::vector<Cell>() : found.marks)});
    refresh();
    bringIntoView(feedback_);
}

void LessonPanel::showHint() {
    if (!isActive() || isExplaining() || page().hint.empty()) return;
    changeTry([](PageTry& tried) { tried.usedHint = true; });
    hint_->show();
    refresh();
    bringIntoView(hint_);
}

QString LessonPanel::rightAnswerInWords() const {
    const PageSolver::Solved solved = open_->solver().known(page());
    if (!solved || !*solved || isAnsweredOnBoard()) return {};
    return tr("Answer: %1").arg(sentence(answerInWords(*page().task, (*solved)->solution.right))) + '\n';
}

void LessonPanel::showAnswer() {
    if (openTask() == nullptr) return;
    judge_.judge(open_->solver(), page(), attempt(), [this](const Result<SolvedTask>& solved, const Assessment& found) {
        if (!solved) return showGrade(found, true);
        const Attempt& right = solved->solution.right;
        const Subject work = bareWork(questionDocument(page(), right).subject);
        changeTry([&](PageTry& tried) {
            tried.work = work == bareWork(page().document.subject) ? std::nullopt : std::optional(work);
            tried.number = right.number;
            tried.choice = right.choice;
            tried.usedShowMe = true;
        });
        put(questionDocument(page(), attempt()));
        judge_.judge(open_->solver(), page(), attempt(), [this](const Result<SolvedTask>&, const Assessment& shown) {
            showGrade(shown, true);
            feedback_->setCard({Card::Tone::Good, tr("One answer"), feedback_->card().lines});
            emit changed();
        });
    });
}

} // namespace dominoscope::app
