#pragma once

#include "core/questions/task_kind.h"

namespace dominoscope {

/// An answer to pick, and where to look next if it is the wrong one. The proof waits for the right one.
struct Pick {
    Phrase text;
    Phrase nudge;
};

/// The right pick from 0, what proves it, and the cells that the proof speaks of.
struct Truth {
    int pick = 0;
    Phrase proof;
    std::vector<Cell> cells = {};
};

/// A task whose choices are the same for every subject.
[[nodiscard]] TaskKind choiceTask(std::string_view name, Phrase label, TaskKind::Needs needs,
                                  const std::vector<Pick>& picks,
                                  std::function<Result<Truth>(const Subject& start, const Job& job)> truthOf);

} // namespace dominoscope
