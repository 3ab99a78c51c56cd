#pragma once

#include "core/questions/task_kind.h"

namespace dominoscope {

/// Works a whole number out, in decimal.
using Reckoning = std::function<Result<std::string>(const Subject& start, const Job& job)>;

/// The task "number" with this goal. `quantity` is a noun phrase, such as "the number of tilings".
[[nodiscard]] TaskKind numberTask(std::string_view goal, Phrase label, Phrase quantity, TaskKind::Needs needs,
                                  Reckoning reckon);

/// The digits of a whole number as people type it, with any mark between groups of three. Empty if it is none.
[[nodiscard]] std::string digitsOf(const std::string& typed);

} // namespace dominoscope
