#pragma once

#include "core/pieces/proving/relaxation.h"

namespace dominoscope::pieces {

/// Weights for the classes, from 0 to at most `largest`, under which the pieces cover more than the board has, or
/// less. As far as `work` allows, their largest is as small as can be, and then their total.
[[nodiscard]] std::optional<std::vector<int>> findSmallestWeights(const Relaxation& classes, const Tray& tray,
                                                                  int largest, std::int64_t work, Meter& meter);

} // namespace dominoscope::pieces
