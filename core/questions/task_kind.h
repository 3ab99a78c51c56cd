#pragma once

#include "core/basics/job.h"
#include "core/document/document.h"
#include "core/document/tray_edits.h"
#include "core/questions/task.h"

#include <any>

namespace dominoscope {

/// What solving a page leaves for its judge.
struct Solution {
    /// One right answer.
    Attempt right;
    /// Why it is right, where that is the same for every right answer, and the cells that it speaks of.
    Phrase why = {};
    std::vector<Cell> marks = {};
    /// Whatever else the kind's judge wants to know without searching again.
    std::any known = {};
};

/// A task on its subject, with a solution. Judging may still search, so it belongs in a job.
struct SolvedTask {
    Task task;
    Subject start;
    Solution solution;
};

/// One way to set a question as a task.
struct TaskKind {
    enum class Needs : std::uint8_t {
        AnyPieces,
        Squares, ///< Any pieces of that grid.
        Pairs,   ///< Dominoes or lozenges.
        Dominoes,
        AColoringBoard,
        ACastle,
        OwnChoices,
    };

    /// In files. Kinds with one name differ in their goal.
    std::string_view name;
    std::string_view goal = {};
    /// Its plain name, which also serves as the text of a page that has none.
    Phrase label;
    TaskTool tool = TaskTool::None;
    Needs needs = Needs::AnyPieces;
    /// Fails if there is no right answer, or `kTaskBudget` does not reach one.
    std::function<Result<Solution>(const Task& task, const Subject& start, const Job& job)> solve;
    /// Accepts every right answer. The attempt changes nothing that its tool cannot.
    std::function<Assessment(const SolvedTask& solved, const Attempt& attempt, const Job& job)> judge;
    /// The choices, where they are the same for every board.
    std::vector<Phrase> choices = {};
    /// The first version of the lesson format that has it.
    int sinceVersion = kDocumentVersion;
    /// What files call it on a board with a tray, if that differs.
    std::string_view nameWithTray = {};
    /// Settings of the student's view and of the default reason, beside or in place of the question's stories.
    Settings tryView = {};
    Settings reasonView = {};
    /// The task takes the chessboard's colors as known. Elsewhere, thinking of them may be the task.
    bool speaksOfColors = false;
    /// The student makes the board that the reason is about.
    bool makesTheBoard = false;
    /// A right attempt is only half of the answer, so a key shows the question's story.
    bool keyShowsReason = false;
    /// In place of `label`, where that speaks of dominoes.
    Phrase labelOnTriangles = {};

    [[nodiscard]] const Phrase& labelOn(Grid grid) const {
        return grid == kTriangles && !labelOnTriangles.empty() ? labelOnTriangles : label;
    }
    [[nodiscard]] Task task() const { return {std::string(name), std::string(goal)}; }
    [[nodiscard]] TaskKind since(int version) && {
        sinceVersion = version;
        return std::move(*this);
    }
};

/// For the search after each move, which only warns of a dead end: about a second of counted work.
inline constexpr pieces::Budget kMoveBudget{kTaskBudget.seconds, kTaskBudget.bytes, 1, 2'000'000'000};

/// The attempt that leaves `board` in the place of the start's.
[[nodiscard]] inline Attempt attemptWith(Subject start, Board board) {
    start.drawing()->board = std::move(board);
    return {std::move(start)};
}

/// Refuses a grid or pieces that a task with these needs cannot be set for.
[[nodiscard]] Result<void> checkPieces(TaskKind::Needs needs, const Subject& start);

} // namespace dominoscope
