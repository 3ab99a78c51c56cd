#pragma once

#include "core/board/board.h"
#include "core/board/painting.h"

namespace dominoscope {

/// The tempting rule for two-colored dominoes, which fails across gaps: a flat domino starts with white in rows
/// 1, 3, 5, … and an upright one in columns 1, 3, 5, …
[[nodiscard]] Painting parityPainting(const Board& board);

[[nodiscard]] bool parityRuleWorksOn(const Board& board);

} // namespace dominoscope
