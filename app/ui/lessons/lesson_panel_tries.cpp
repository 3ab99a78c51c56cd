#include "app/paint/prose.h"
#include "app/ui/lessons/lesson_panel.h"
#include "core/document/tray_edits.h"
#include "core/teaching/page_views.h"
#include "core/teaching/scratch.h"

#include <QScopedValueRollback>

namespace dominoscope::app {

// The panel's part in a student's try: keeping it, judging it, and helping.

void LessonPanel::listenTo(AnswerEntry& entry) {
    connect(&entry, &AnswerEntry::typed, this, [this](const QString& text) {
        if (openTask() == nullptr) return;
        changeTry([&](PageTry& tried) { tried.number = text.toStdString(); });
        awaitCheck();
    });
    connect(&entry, &AnswerEntry::checkAsked, this, [this] { assess(Occasion::Check); });
    connect(&entry, &AnswerEntry::chosen, this, [this](int choice) {
        changeTry([&](PageTry& tried) { tried.choice = choice; });
        if (rules().judgesEachMove())
            assess(Occasion::Check);
        else
            awaitCheck();
    });
    connect(this, &LessonPanel::changed, &entry, [this, &entry] {
        entry.offer(openTask(), isActive() ? open_->progress.tried : PageTry(),
                    isActive() && !rules().judgesEachMove());
    });
}

void LessonPanel::changeTry(const std::function<void(PageTry&)>& change) {
    const PageTry& before = open_->progress.tried;
    PageTry after = before;
    change(after);
    if (after == before) return;
    if (before.sawReason && !isSameAnswer(after.latest(), before.latest(), page())) after.changedAfterReason = true;
    if (before.sawReason && after.why != before.why) after.whyAfterReason = true;
    open_->keepTry(after);
}

std::optional<Subject> LessonPanel::workIn(const Subject& subject) const {
    const Subject& start = page().document.subject;
    const Subject work = bareWork(subject);
    const bool isBare = work == bareWork(start) || work == bareWork(workDocument(page(), {start}).subject);
    return isBare ? std::nullopt : std::optional(work);
}

void LessonPanel::noteWork() {
    if (open_ != &bench_.workspace.active() || open_->isBeingEdited() || putting_ || isExplaining()) return;
    const Subject& now = bench_.document.subject();
    // A story may hide the scratch, which is still there.
    if (now == workDocument(page(), attempt(), isScratching_).subject) return refresh();
    const CheckedAnswer before = open_->progress.tried.latest();
    changeTry([&](PageTry& tried) { tried.work = workIn(now); });
    if (!isAnsweredOnBoard() || isSameAnswer(before, open_->progress.tried.latest(), page()))
        refresh();
    else if (rules().judgesEachMove())
        assess(Occasion::Move);
    else
        awaitCheck();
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

void LessonPanel::forgetPage() {
    const PageTry& tried = open_->progress.tried;
    open_->keepTry({.question = tried.question, .page = tried.page});
    turnTo(pageNumber());
}

Attempt LessonPanel::attempt() const {
    return attemptOf(open_->progress.tried, page()).value_or(Attempt{bench_.document.subject()});
}

void LessonPanel::awaitCheck() {
    judge_.cancel();
    feedback_->hide();
    flag({});
    refresh();
}

void LessonPanel::assess(Occasion occasion) {
    if (openTask() == nullptr) return;
    const auto conclude = [this, occasion](const Result<SolvedTask>& solved, const Assessment& found) {
        const bool asked = occasion == Occasion::Check;
        // On a board, going on from a wrong move is still the same try.
        const bool wasWrong = std::exchange(isWrong_, found.grade == Grade::Wrong);
        const bool isTry = isAnsweredOnBoard() ? asked || found.grade == Grade::Right || (isWrong_ && !wasWrong)
                                               : found.grade != Grade::Unfinished;
        if (solved && isTry && occasion != Occasion::Return)
            changeTry([this](PageTry& tried) { noteTry(tried, page()); });
        showGrade(found, asked);
    };
    if (judge_.judge(open_->solver(), page(), withoutScratch(attempt(), page()), conclude)) return;
    // The last verdict was on another try.
    feedback_->setCard({Card::Tone::Plain, tr("Checking…")});
    feedback_->show();
    refresh();
}

void LessonPanel::flag(const std::vector<Cell>& cells) {
    if (setting::kFlagged.in(bench_.document.view().settings) == cells) return;
    const QScopedValueRollback putting(putting_, true);
    bench_.document.setSettings({setting::kFlagged.is(cells)});
}

void LessonPanel::showGrade(const Assessment& found, bool asked) {
    const auto grade = static_cast<int>(found.grade);
    // The judge's words for a right answer are a reason, and for a wrong one they are a hint.
    const bool tells = std::array{rules().offersReason && !page().asksWhy, true, rules().offersHint}[grade];
    feedback_->setCard({std::array{Card::Tone::Good, Card::Tone::Plain, Card::Tone::Bad}[grade],
                        std::array{tr("Right!"), asked ? tr("Not yet") : tr("Keep going"), tr("Not quite")}[grade],
                        tells ? QStringList{plainOf(toQString(found.why))} : QStringList()});
    feedback_->show();
    flag(found.grade == Grade::Right || !tells ? std::vector<Cell>() : found.marks);
    refresh();
    bringIntoView(feedback_);
}

QString LessonPanel::triesInWords() const {
    const int limit = rules().triesThatCount;
    if (openTask() == nullptr || limit == 0 || isJudgedRight()) return {};
    const PageTry& tried = open_->progress.tried;
    const auto left = limit - std::ssize(tried.checked);
    if (left <= 0 || tried.sawReason) return tr("You may go on, but no more tries count.");
    return tried.checked.empty()
               ? plural(limit, "%1 try counts, so check when you are sure.", "%1 tries count. Each check is a try.")
               : plural(left, "%1 more try counts.", "%1 more tries count.");
}

void LessonPanel::showHint() {
    if (!offersHint()) return;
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
    if (!offersShowMe()) return;
    const auto show = [this](const Result<SolvedTask>& solved, const Assessment& found) {
        if (!solved) return showGrade(found, true);
        const Attempt& right = solved->solution.right;
        changeTry([&](PageTry& tried) {
            noteTry(tried, page());
            if (isAnsweredOnBoard()) tried.work = workIn(questionDocument(page(), right).subject);
            tried.number = right.number;
            tried.choice = right.choice;
            tried.usedShowMe = tried.usedShowMe || found.grade != Grade::Right;
        });
        putWork();
        judge_.judge(open_->solver(), page(), right, [this](const Result<SolvedTask>&, const Assessment& shown) {
            showGrade(shown, true);
            feedback_->setCard({Card::Tone::Good, tr("One answer"), feedback_->card().lines});
            emit changed();
        });
    };
    judge_.judge(open_->solver(), page(), withoutScratch(attempt(), page()), show);
}

void LessonPanel::showReason() {
    if (!offersReason()) return;
    const auto noteSeen = [this](bool isRight) {
        changeTry([&](PageTry& tried) {
            noteTry(tried, page());
            tried.sawReason = tried.sawReason || !isRight || page().asksWhy;
        });
    };
    const Attempt theirs = page().task ? withoutScratch(attempt(), page()) : attempt();
    // Only a try that may be right, or a reason on a right board, has to wait for the judge.
    if (!page().task || (!isBegun() && !page().reason->onStudentsBoard)) {
        if (page().task) noteSeen(false);
        return explain(&theirs);
    }
    judge_.judge(open_->solver(), page(), theirs,
                 [this, noteSeen, theirs](const Result<SolvedTask>& solved, const Assessment& found) {
                     noteSeen(found.grade == Grade::Right);
                     if (found.grade == Grade::Right) return explain(&theirs);
                     explain(solved ? &solved->solution.right : nullptr);
                 });
}

} // namespace dominoscope::app
