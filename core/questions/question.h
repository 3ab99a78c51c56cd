#pragma once

#include "core/questions/task_kind.h"

namespace dominoscope {

/// The answer to a question about one subject.
struct Reply {
    /// For scripts: "yes", "no", "unknown", or a number in decimal.
    std::string value;
    /// Whole sentences, which give the answer and its reason.
    Phrase words;
    /// The cells that they speak of.
    std::vector<Cell> cells = {};
};

/// Something that a class asks. The entry in Explore, the command `ask`, a lesson's tasks with their default reason,
/// and a worksheet's key all follow from it.
struct Question {
    /// On the command line.
    std::string_view name;
    /// In a teacher's words.
    Phrase asked;
    /// Whether it is offered for such a subject.
    bool (*suits)(const Subject& subject);
    /// The story that tells the answer with its proof.
    const char* story;
    /// The story in which a student works on a task. It must not give the answer away.
    const char* tryStory;
    /// Null where the story alone answers.
    Result<Reply> (*answer)(const Subject& subject, const pieces::Budget& budget, const Job& job);
    std::vector<TaskKind> tasks;
    /// The story's answer is its first picture, as a gallery's is. Otherwise it is played to its last.
    bool answersAtOnce = false;
};

/// In the order in which they are offered. A new question is a file in this folder, and a line in questions.cpp.
[[nodiscard]] const std::vector<const Question*>& questions();

/// Each is null for an unknown name or task.
[[nodiscard]] const Question* questionNamed(std::string_view name);
[[nodiscard]] const Question* questionOf(const Task& task);
[[nodiscard]] const TaskKind* kindOf(const Task& task);

/// For `suits`: a board that is there to be tiled, by any pieces, by dominoes or lozenges, or on squares.
[[nodiscard]] bool isToBeTiled(const Subject& subject);
[[nodiscard]] bool isForDominoes(const Subject& subject);
[[nodiscard]] bool isOfSquares(const Subject& subject);

} // namespace dominoscope
