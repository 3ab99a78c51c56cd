#include "app/workspace/open_lesson.h"

#include "app/language/phrases.h"
#include "core/document/settings.h"
#include "core/teaching/page_views.h"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QSettings>
#include <QUuid>

namespace dominoscope::app {

/// Holds the title, the rules and the run of pages on the other side of a step, and swaps them with the lesson's.
class OpenLesson::Command : public QUndoCommand {
public:
    struct Change {
        std::string title;
        Rules rules;
        int first = 0;
        int count = 0;
        std::vector<LessonPage> pages = {};
        int shown = 0;
    };

    Command(OpenLesson& owner, Change change, const Editor::UndoStep& step)
        : QUndoCommand(step.name), owner_(owner), other_(std::move(change)), side_(owner.side_),
          shownAfter_(other_.shown), shownBefore_(owner.progress.page), mergeKey_(step.mergeKey) {}

    void redo() override { swapIn(shownAfter_); }
    void undo() override { swapIn(shownBefore_); }
    [[nodiscard]] int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Command*>(command);
        if (next.mergeKey_ != mergeKey_ || next.other_.first != other_.first) return false;
        const Lesson& now = owner_.lesson_;
        setObsolete(other_.title == now.title && other_.rules == now.rules &&
                    std::equal(other_.pages.begin(), other_.pages.end(), now.pages.begin() + other_.first));
        return true;
    }

private:
    void swapIn(int shown) {
        OpenLesson& open = owner_;
        const bool staysOnPage = open.progress.page == shown && open.side_ == side_;
        const std::optional<Document> before =
            staysOnPage && !open.syncing_ ? std::optional(open.sideOfPage()) : std::nullopt;

        std::vector<LessonPage>& pages = open.lesson_.pages;
        const auto first = pages.begin() + other_.first;
        std::vector<LessonPage> taken(std::make_move_iterator(first), std::make_move_iterator(first + other_.count));
        pages.insert(pages.erase(first, first + other_.count), std::make_move_iterator(other_.pages.begin()),
                     std::make_move_iterator(other_.pages.end()));
        other_.count = static_cast<int>(other_.pages.size());
        other_.pages = std::move(taken);
        std::swap(open.lesson_.title, other_.title);
        std::swap(open.lesson_.rules, other_.rules);
        open.questions_.clear();
        open.progress = {.page = shown, .outdated = true};
        open.side_ = side_;

        if (open.origin().key.isEmpty() && open.lesson_.title != other_.title && !open.lesson_.title.empty()) {
            Origin renamed = open.origin();
            renamed.name = toQString(open.lesson_.title);
            open.setOrigin(std::move(renamed));
        }
        if (!open.syncing_ && before != open.sideOfPage()) open.loadBoard();
        emit open.lessonChanged();
    }

    OpenLesson& owner_;
    Change other_;
    Side side_;
    int shownAfter_;
    int shownBefore_;
    QString mergeKey_;
};

std::string freshId() {
    return QUuid::createUuid().toString(QUuid::Id128).left(16).toStdString();
}

OpenLesson::OpenLesson(Lesson lesson, Origin origin)
    : OpenDocument(lesson.pages.front().document, std::move(origin)), lesson_(withIds(std::move(lesson))) {
    connect(&history_, &QUndoStack::indexChanged, this, &OpenLesson::noteChange);
    connect(&editor(), &Editor::changed, this, &OpenLesson::takeFromBoard);
}

OpenLesson::~OpenLesson() {
    history_.disconnect();
    editor().disconnect(this);
    releaseRecoveryFile();
}

void OpenLesson::show(int page, Side side) {
    editor().endStroke();
    editor().dropPending();
    progress = {.page = std::clamp(page, 0, static_cast<int>(lesson_.pages.size()) - 1), .outdated = true};
    side_ = side;
    editor().setKeepsHistory(side == Side::Played);
    if (isBeingEdited()) loadBoard();
    emit turned();
    noteChange();
}

bool OpenLesson::offers(const Control& control) const {
    if (isBeingEdited() || progress.page < 0) return true;
    const LessonPage& page = lesson_.pages[progress.page];
    const Rules rules = rulesOn(lesson_, page);
    if (control.key == setting::kPreset.name() || control.key == "pattern-colors") return rules.offersPatterns;
    // Another story, or a story's own help, would be a Show me that nobody notes.
    const bool staysOnQuestion = page.task && !progress.explaining && rules != Rules();
    return !staysOnQuestion || control.group == Control::Group::Hand || !control.shortcut.isEmpty() ||
           (control.group == Control::Group::Show && rules.offersShowMe);
}

Document OpenLesson::sideOfPage() const {
    LessonPage page = lesson_.pages[progress.page];
    if (side_ == Side::Question) return questionDocument(page, {page.document.subject});
    page.reason = reasonOrDefault(page);
    // The teacher sees what the reason comes to, whether or not it will be played.
    page.reason->plays = false;
    return reasonDocument(page);
}

void OpenLesson::loadBoard() {
    const QScopedValueRollback syncing(syncing_, true);
    editor().dropPending();
    editor().restart(sideOfPage());
    boardsView_ = editor().document().view;
}

void OpenLesson::takeFromBoard(Editor::Effect effect) {
    if (!isBeingEdited() || syncing_) return;
    const Document& board = editor().document();
    const View before = std::exchange(boardsView_, board.view);
    LessonPage& page = lesson_.pages[progress.page];
    if (effect <= Editor::Effect::View && before.settings == board.view.settings) {
        // As for any document, the step and the camera are saved with it, but are no work.
        if (side_ == Side::Question && board.view.step != before.step) page.document.view.step = board.view.step;
        if (effect == Editor::Effect::Camera) page.document.view.camera = board.view.camera;
        return;
    }
    LessonPage edited = side_ == Side::Question ? withQuestionFrom(page, board) : withReasonFrom(page, board);
    const QScopedValueRollback syncing(syncing_, true);
    changePage(std::move(edited), editor().lastStep());
}

void OpenLesson::rename(const std::string& title) {
    if (title != lesson_.title)
        history_.push(new Command(*this, {.title = title, .rules = lesson_.rules, .shown = progress.page},
                                  {tr("Title"), "title"}));
}

void OpenLesson::setRules(const Rules& rules) {
    if (rules != lesson_.rules)
        history_.push(new Command(*this, {.title = lesson_.title, .rules = rules, .shown = progress.page},
                                  {tr("Practice or homework")}));
}

void OpenLesson::changePage(LessonPage page, const Editor::UndoStep& step) {
    if (page != lesson_.pages[progress.page]) replacePages(progress.page, 1, {std::move(page)}, progress.page, step);
}

void OpenLesson::replacePages(int first, int count, std::vector<LessonPage> pages, int shown,
                              const Editor::UndoStep& step) {
    const auto pageCount = std::ssize(lesson_.pages) - count + std::ssize(pages);
    if (pageCount == 0) return emit noted(tr("A lesson needs a page. To give it up, close it."));
    const std::int64_t cells =
        cellsOn(lesson_.pages) - cellsOn(std::span(lesson_.pages).subspan(first, count)) + cellsOn(pages);
    if (const Result<void> fits = checkLessonSize(pageCount, cells); !fits) {
        if (syncing_) loadBoard();
        return emit failed(sentence(fits.error().why()));
    }
    history_.push(new Command(*this, {lesson_.title, lesson_.rules, first, count, std::move(pages), shown}, step));
}

void OpenLesson::undo() {
    if (!isBeingEdited()) return OpenDocument::undo();
    editor().endStroke();
    editor().dropPending();
    history_.undo();
}

void OpenLesson::redo() {
    if (!isBeingEdited()) return OpenDocument::redo();
    editor().endStroke();
    editor().dropPending();
    history_.redo();
}

PageTry OpenLesson::keptTry(int page) {
    if (questions_.empty()) questions_ = questionsOf(lesson_);
    const LessonPage& asked = lesson_.pages[page];
    if (progress.tried.page == asked.id && progress.tried.question == questions_[page]) return progress.tried;
    return another ? PageTry{.question = questions_[page], .page = asked.id} : tries_.at(asked, questions_[page]);
}

void OpenLesson::keepTry(const PageTry& tried) {
    progress.tried = tried;
    if (!another && !tries_.keep(tried))
        emit failed(tr("Your answer could not be stored in %1; is the disk full? It lasts only while this lesson is "
                       "open, so hand in before you close it.")
                        .arg(QSettings().fileName()));
}

void OpenLesson::forgetTries() {
    progress.tried = {};
    if (!tries_.forget())
        emit failed(tr("%1 could not be written, so the answers will be back next time.").arg(QSettings().fileName()));
}

std::vector<PageTry> OpenLesson::begunTries() {
    std::vector<PageTry> begun;
    for (int page = 0; page < std::ssize(lesson_.pages); ++page) {
        PageTry tried = keptTry(page);
        if (tried.latest() != CheckedAnswer() || !tried.checked.empty() || !tried.why.empty())
            begun.push_back(std::move(tried));
    }
    return begun;
}

HandIn OpenLesson::handIn(const QString& student) {
    HandIn all{lesson_.title, student.toStdString(), {}, lesson_.id};
    for (int page = 0; page < std::ssize(lesson_.pages); ++page) {
        if (!lesson_.pages[page].task) continue;
        // An answer that was never checked may be from a release that kept no tries, but that had no rules either.
        all.recordsTries = all.recordsTries || rulesOn(lesson_, lesson_.pages[page]) != Rules();
        PageTry& tried = all.tries.emplace_back(keptTry(page));
        if (lesson_.pages[page].document.subject.board().cellCount() > kMaxTaskCells) tried.work.reset();
    }
    return all;
}

void OpenLesson::prepareToSaveTo(const QString& target) {
    const bool isCopy =
        origin().kind == Origin::Kind::Example || (!path().isEmpty() && QFileInfo(target).absoluteFilePath() != path());
    if (isCopy) tries_.copyFrom(std::exchange(lesson_.id, familyOf(lesson_.id) + "." + freshId()));
}

Snapshot OpenLesson::snapshot() const {
    return [copy = lesson_] { return writeLesson(copy); };
}

OpenDocument::Proofreader OpenLesson::proofreader() const {
    return [](std::string_view text) { return readLesson(text).map([](const Lesson&) {}); };
}

} // namespace dominoscope::app
