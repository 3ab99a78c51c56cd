#pragma once

#include "core/basics/phrase.h"
#include "core/basics/result.h"
#include "core/document/subject.h"

namespace dominoscope {

/// What a student answers with. `meansOf` says what follows from each.
enum class TaskTool : std::uint8_t {
    None,
    Lay,
    BlockCells,
    PaintHalves,
    MarkCells,
    Flip,
    PlaceBlocks,
    Number,
    Choice,
    ColorCells
};

struct Choice {
    std::string text;
    /// What a student who picks it is told.
    std::string reply;
    bool right = false;
    friend bool operator==(const Choice&, const Choice&) = default;
};

/// What a page asks of a student. It holds no answer, except for the kind "choice": solving works that out.
struct Task {
    /// One of the kinds in docs/lessons.md, or empty for no task.
    std::string kind;
    /// The quantity that "number" asks for, or the tiling that "flip-to" must reach.
    std::string goal = {};
    /// For "choice".
    std::vector<Choice> choices = {};
    friend bool operator==(const Task&, const Task&) = default;
};

/// What a student has done so far. A task reads only the part that its tool changes.
struct Attempt {
    /// The starting subject with their pieces, blocked cells, paint or flips.
    Subject subject;
    std::vector<Cell> marked = {};
    /// As typed.
    std::string number = {};
    /// From 0, among `choicesOf` the task; -1 for none yet.
    int choice = -1;
    friend bool operator==(const Attempt&, const Attempt&) = default;
};

enum class Grade : std::uint8_t { Right, Unfinished, Wrong };

struct Assessment {
    Grade grade = Grade::Unfinished;
    /// Whole sentences. For an attempt that has not begun, they say what to do.
    Phrase why;
    /// The cells that `why` speaks of.
    std::vector<Cell> marks = {};
};

/// A task that is judged from its board takes at most this many cells.
inline constexpr int kMaxTaskCells = 1024;

// None of these solves anything.

/// Whether the kind is known and meant for such a subject. It may still have no right answer there.
[[nodiscard]] Result<void> checkSuits(const Task& task, const Subject& start);

/// The oldest version of the lesson format that has this task.
[[nodiscard]] int versionNeeded(const Task& task);

/// The task as files name it for this subject.
[[nodiscard]] Task asStored(Task task, const Subject& start);

[[nodiscard]] TaskTool toolFor(const Task& task);

/// What to offer for `TaskTool::Choice`.
[[nodiscard]] std::vector<Phrase> choicesOf(const Task& task);

/// The number or the choice of an attempt; empty for other tasks, and before there is one.
[[nodiscard]] Phrase answerInWords(const Task& task, const Attempt& attempt);

} // namespace dominoscope
