#include "app/ui/authoring/lesson_editor.h"

#include "app/language/phrases.h"
#include "app/paint/prose.h"
#include "app/scenes/catalog.h"
#include "app/tools/tools.h"
#include "core/document/story_names.h"
#include "core/teaching/page_views.h"
#include "core/teaching/scratch.h"

namespace dominoscope::app {

namespace {

using Side = OpenLesson::Side;

/// A board to draw on, which tells no verdict. After a page on another grid, it has that page's shape and pieces.
LessonPage emptyPage(const Subject& before = {}) {
    Subject subject = boardSubject(Board(8, 8));
    if (before.board().grid() != kSquares) {
        Board board = before.board();
        for (Index at = board.firstIndex(); at < board.endIndex(); ++at)
            board.lift(at);
        subject = {FreeBoard{{std::move(board)}, before.as<FreeBoard>()->tray}};
    }
    return {.document = {std::move(subject), {0, {setting::kStory.is(story::kTry), setting::kChessboard.is(false)}}}};
}

Card cardOn(const LessonPage& page, const PageSolver::Solved& solved, bool isSolving) {
    if (!solved)
        return isSolving ? Card{Card::Tone::Plain, tr("Solving…")}
                         : Card{Card::Tone::Plain, tr("Not solved"), {tr("It will be when a student needs it.")}};
    if (!*solved) return {Card::Tone::Bad, tr("This task cannot be done"), {sentence(solved->error().why())}};
    const QString answer = plainOf(toQString(answerInWords(*page.task, (*solved)->solution.right)));
    constexpr int kLongestAnswer = 60;
    if (answer.isEmpty()) return {Card::Tone::Good, tr("It can be done"), {tr("Every right answer counts.")}};
    return {Card::Tone::Good,
            tr("It can be done"),
            {tr("Answer: %1").arg(answer.size() > kLongestAnswer ? answer.left(kLongestAnswer) + "…" : answer)}};
}

} // namespace

LessonEditor::LessonEditor(const Workbench& bench, LessonPanel& player)
    : bench_(bench), player_(player), pages_(new PageList), bar_(new PageBar), form_(new PageForm) {
    connectPages();
    connect(form_, &PageForm::edited, this, [this](const PageForm::Edit& edit, const QString& what, bool isTyping) {
        if (!open_) return;
        LessonPage changed = page();
        edit(changed);
        open_->changePage(std::move(changed), {what, isTyping ? what : QString()});
    });
    connect(pages_, &PageList::rulesEdited, this, [this](const Rules& rules) {
        if (open_) open_->setRules(rules);
    });
    connect(bar_, &PageBar::sideAsked, this, [this](Side side) {
        if (open_) open_->show(pageNumber(), side);
        if (side == Side::Played && player_.isActive()) player_.forgetPage();
    });
    connect(&bench_.document, &ActiveDocument::switched, this, &LessonEditor::follow);
    connect(&bench_.workspace, &Workspace::added, this, [this](OpenDocument* document) {
        auto* added = qobject_cast<OpenLesson*>(document);
        if (added == nullptr) return;
        connect(added, &OpenLesson::turned, this, &LessonEditor::follow);
        connect(added, &OpenLesson::lessonChanged, this, &LessonEditor::refresh);
        connect(&added->solver().job(), &JobRunner::busyChanged, this, &LessonEditor::showChecks);
    });
}

void LessonEditor::connectPages() {
    const auto whileEditing = [this](auto signal, auto action) {
        connect(pages_, signal, this, [this, action] {
            if (open_) action();
        });
    };
    connect(pages_, &PageList::renamed, this, [this](const QString& title) {
        if (open_) open_->rename(title.toStdString());
    });
    connect(pages_, &PageList::picked, this, [this](int at) {
        if (open_ && at != pageNumber()) open_->show(at, open_->side());
    });
    connect(pages_, &PageList::moved, this, &LessonEditor::movePage);
    whileEditing(&PageList::newAsked, [this] {
        insertPage(emptyPage(page().document.subject), pageNumber() + 1, tr("New page"));
        bench_.canvas.setTool(&brushTool());
        beginWords();
    });
    whileEditing(&PageList::copyAsked, [this] { insertPage(page(), pageNumber() + 1, tr("Duplicate the page")); });
    whileEditing(&PageList::removalAsked, [this] {
        const int last = static_cast<int>(open_->lesson().pages.size()) - 2;
        open_->replacePages(pageNumber(), 1, {}, std::min(pageNumber(), last), {tr("Remove the page")});
    });
}

void LessonEditor::follow() {
    auto* active = qobject_cast<OpenLesson*>(&bench_.workspace.active());
    if (active != nullptr && (active->isBeingEdited() || active->origin().kind != Origin::Kind::Example))
        lastOwn_ = active;
    if (open_ && open_ != active) open_->solver().want({});
    open_ = active != nullptr && active->isBeingEdited() ? active : nullptr;
    bench_.canvas.setAuthoring(!open_.isNull());
    emit editingChanged();
    refresh();
}

void LessonEditor::refresh() {
    if (!open_) return;
    const std::vector<LessonPage>& all = open_->lesson().pages;
    pages_->setLesson(open_->lesson(), pageNumber());
    bar_->setSide(open_->side(), page());
    form_->setPage(page(), open_->lesson().rules);
    std::vector<const LessonPage*> wanted{&page()};
    for (const LessonPage& each : all)
        wanted.push_back(&each);
    open_->solver().want(wanted);
    showChecks();
}

void LessonEditor::showChecks() {
    if (!open_) return;
    PageSolver& solver = open_->solver();
    for (int at = 0; at < std::ssize(open_->lesson().pages); ++at) {
        const PageSolver::Solved solved = solver.known(open_->lesson().pages[at]);
        pages_->flag(at, solved && !*solved);
    }
    form_->setCheck(page().task ? std::optional(cardOn(page(), solver.known(page()), solver.job().busy()))
                                : std::nullopt);
}

void LessonEditor::beginWords() {
    emit pageBegun();
    form_->selectText();
}

void LessonEditor::openNewLesson(LessonPage first) {
    first.id = freshId();
    OpenLesson& made = bench_.workspace.add(std::make_unique<OpenLesson>(
        Lesson{tr("My lesson").toStdString(), {}, {}, {std::move(first)}, freshId()}, Origin{Origin::Kind::Made}));
    made.show(0, Side::Question);
    bench_.workspace.activate(made);
}

void LessonEditor::startLesson() {
    openNewLesson(emptyPage());
    bench_.canvas.setTool(&brushTool());
    emit pageBegun();
    pages_->selectTitle();
}

void LessonEditor::editActive() {
    if (auto* active = qobject_cast<OpenLesson*>(&bench_.workspace.active()))
        active->show(active->progress.page, Side::Question);
}

void LessonEditor::insertPage(LessonPage page, int at, const QString& step) {
    page.id = freshId();
    open_->replacePages(at, 0, {std::move(page)}, at, {step});
    if (open_->side() == Side::Reason) open_->show(pageNumber(), Side::Question);
}

void LessonEditor::movePage(int from, int to) {
    if (!open_ || from == to || std::min(from, to) < 0 || std::max(from, to) >= std::ssize(open_->lesson().pages))
        return;
    const auto first = open_->lesson().pages.begin() + std::min(from, to);
    std::vector<LessonPage> run(first, first + std::abs(to - from) + 1);
    std::rotate(run.begin(), from < to ? run.begin() + 1 : run.end() - 1, run.end());
    open_->replacePages(std::min(from, to), std::abs(to - from) + 1, std::move(run), to, {tr("Move the page")});
}

void LessonEditor::addPresentView() {
    if (open_) return insertPage(page(), pageNumber() + 1, tr("Duplicate the page"));
    const Document& shown = bench_.document.document();
    LessonPage added = player_.openTask() != nullptr && lastOwn_ != &bench_.workspace.active()
                           ? player_.page()
                           : withQuestionFrom({headingOf(shown.subject).title.toStdString()}, shown);
    setting::kScratch.clear(added.document.view.settings);
    if (lastOwn_ && bench_.workspace.documents().contains(lastOwn_)) {
        bench_.workspace.activate(*lastOwn_);
        editActive();
        insertPage(std::move(added), static_cast<int>(open_->lesson().pages.size()), tr("Add a page"));
    } else {
        openNewLesson(std::move(added));
    }
    beginWords();
}

void LessonEditor::setPresenting(bool presenting) {
    if (presenting) {
        presented_ = open_;
        if (open_) open_->show(pageNumber(), Side::Played);
    } else if (std::exchange(presented_, nullptr) == &bench_.workspace.active()) {
        editActive();
    }
}

} // namespace dominoscope::app
