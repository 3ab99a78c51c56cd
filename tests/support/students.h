#pragma once

#include "core/questions/task.h"

namespace dominoscope::testing {

/// An attempt that a student could make with the task's tool, and that is no right answer. It is worked out from the
/// board, without asking the judge.
[[nodiscard]] Attempt mistakenAttempt(const Task& task, const Subject& start);

} // namespace dominoscope::testing
