#pragma once

#include "core/questions/solving.h"

namespace dominoscope::testing {

/// An attempt that a student could make with the task's tool, and that is no right answer. It is worked out from the
/// board, without asking the judge.
[[nodiscard]] Attempt mistakenAttempt(const Task& task, const Subject& start);

/// Solves the page anew each time.
[[nodiscard]] Result<Attempt> rightAttempt(const Task& task, const Subject& start);
[[nodiscard]] Assessment judge(const Task& task, const Subject& start, const Attempt& attempt);

} // namespace dominoscope::testing
