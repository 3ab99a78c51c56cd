#pragma once

#include "app/scene/control.h"
#include "app/workspace/kept_tries.h"
#include "app/workspace/open_document.h"
#include "app/workspace/page_solver.h"

namespace dominoscope::app {

/// A lesson, to play and to edit. While it is edited, its board is one side of a page, and each change there is a
/// change of the lesson. While it is played, its board holds a student's try, which is no part of the lesson's file.
class OpenLesson final : public OpenDocument {
    Q_OBJECT
public:
    /// What the board shows.
    enum class Side : std::uint8_t { Played, Question, Reason };

    /// Where the student or the teacher is.
    struct Progress {
        /// -1 before the first is shown.
        int page = -1;
        /// The board does not show the student's side of that page yet.
        bool outdated = false;
        bool explaining = false;
        PageTry tried = {};
    };

    OpenLesson(Lesson lesson, Origin origin);
    ~OpenLesson() override;

    Progress progress{.outdated = true};
    /// Opens the next puzzle. Offered after the last page.
    std::function<void()> another;

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] PageSolver& solver() { return solver_; }

    /// Whether the page's rules let a student use it.
    [[nodiscard]] bool offers(const Control& control) const;

    [[nodiscard]] Side side() const { return side_; }
    [[nodiscard]] bool isBeingEdited() const { return side_ != Side::Played; }
    /// Puts a side of a page on the board. The student's is left for the lesson's panel to fill.
    void show(int page, Side side);

    // Edits in a row with one merge key are one undo step. Each needs the lesson to be `isBeingEdited`.
    void rename(const std::string& title);
    void setRules(const Rules& rules);
    void changePage(LessonPage page, const Editor::UndoStep& step);
    /// Puts `pages` in the place of `count` from `first` on, and shows the page `shown`. Refuses to leave no page, or
    /// to pass a limit.
    void replacePages(int first, int count, std::vector<LessonPage> pages, int shown, const Editor::UndoStep& step);

    /// An empty one if there is none that fits the page.
    [[nodiscard]] PageTry keptTry(int page);
    void keepTry(const PageTry& tried);
    void forgetTries();
    /// On every page, with scratch.
    [[nodiscard]] std::vector<PageTry> begunTries();
    [[nodiscard]] KeptTries& tries() { return tries_; }
    /// The tries at every task.
    [[nodiscard]] HandIn handIn(const QString& student);

    [[nodiscard]] QUndoStack& history() override { return history_; }
    [[nodiscard]] QUndoStack& undoable() override { return isBeingEdited() ? history_ : editor().history(); }
    void undo() override;
    void redo() override;
    [[nodiscard]] QString extension() const override { return "dominolesson"; }
    [[nodiscard]] bool hasEdits() override { return !history_.isClean(); }

signals:
    void lessonChanged();
    /// Another page or side is on the board.
    void turned();

private:
    class Command;

    [[nodiscard]] Document sideOfPage() const;
    void loadBoard();
    void takeFromBoard(Editor::Effect effect);
    void prepareToSaveTo(const QString& path) override;
    [[nodiscard]] Snapshot snapshot() const override;
    [[nodiscard]] Proofreader proofreader() const override;

    Lesson lesson_;
    Side side_ = Side::Played;
    /// The board's view as the lesson last had it.
    View boardsView_;
    /// The board and the lesson are being brought into step, so neither is to follow the other.
    bool syncing_ = false;
    /// Empty until they are needed, since an edit outdates them.
    std::vector<std::string> questions_;
    KeptTries tries_{lesson_};
    PageSolver solver_;
    QUndoStack history_;
};

/// For a new lesson or page.
[[nodiscard]] std::string freshId();

} // namespace dominoscope::app
