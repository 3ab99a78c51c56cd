#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/tray/placement.h"

namespace dominoscope::pieces::optima {

/// Those of `wanted` that can be laid in turn, then more in reading order until none fits. The placements must be
/// forms of their pieces, and may lie off the board. O(placements).
[[nodiscard]] std::vector<Placement> filledUp(Board board, Tray tray, std::vector<Placement> wanted, bool smallFirst,
                                              Meter& meter);

/// Blocks the last cell of each placement that still fits, in reading order. O(placements).
[[nodiscard]] std::vector<Cell> blockGreedily(Board board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces::optima
