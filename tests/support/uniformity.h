#pragma once

#include "core/board/board.h"

#include <functional>

namespace dominoscope::testing {

/// Pearson's chi-square test over all tilings, which a fair `draw` fails about once in 30,000 seeds.
[[nodiscard]] bool looksUniform(const Board& board, const std::function<Board(int)>& draw);

} // namespace dominoscope::testing
