#pragma once

#include "core/questions/task.h"

namespace dominoscope {

/// All that follows from what a task is answered with.
struct Means {
    /// The name of the window's tool. Null if the answer is not given on the board.
    const char* tool;
    /// The story to answer in. Null leaves that to the question.
    const char* story;
    /// Whether the tool can turn one cell of the question into the other. Null if the board is only scratch.
    bool (*mayChange)(Square before, Square after);

    [[nodiscard]] bool isOnBoard() const { return tool != nullptr; }
};

[[nodiscard]] const Means& meansOf(const Task& task);

} // namespace dominoscope
