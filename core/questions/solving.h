#pragma once

#include "core/questions/task_kind.h"

namespace dominoscope {

/// Works a page out, once. Says why if the task is unknown, does not suit `start`, or has no answer within
/// `kTaskBudget`. The result is the same on any machine.
[[nodiscard]] Result<SolvedTask> solve(const Task& task, const Subject& start, const Job& job = {});

/// Accepts every right answer.
[[nodiscard]] Assessment judge(const SolvedTask& solved, const Attempt& attempt, const Job& job = {});

/// The same, but a task that cannot be done is graded unfinished, with the reason.
[[nodiscard]] Assessment judge(const Result<SolvedTask>& solved, const Attempt& attempt, const Job& job = {});

} // namespace dominoscope
