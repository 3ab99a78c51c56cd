#pragma once

#include "core/problems/answer_reader.h"
#include "core/problems/castle/castle.h"

namespace dominoscope::castle {

/// The number of colors in each case of a judge input.
[[nodiscard]] Result<std::vector<int>> readInput(std::string_view text);
[[nodiscard]] std::string writeInput(const std::vector<int>& colorCounts);

/// `Case #k:`, `YES`, and a line for each block.
[[nodiscard]] std::string writeAnswer(int caseNumber, const Stacking& answer);
/// The blocks of the next case, as far as they can be read. What a judge would refuse goes to `faults`.
[[nodiscard]] std::vector<Block> readAnswer(AnswerReader& reader, int caseNumber, int colorCount, Faults& faults);

[[nodiscard]] bool isCaseHeader(std::string_view line);

} // namespace dominoscope::castle
