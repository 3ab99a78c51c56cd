#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/tray/placement.h"

#include <optional>

namespace dominoscope::pieces {

/// Lays the demanded pieces wherever they first fit, then the largest piece that fits on each cell that is left, and
/// takes none back. That suits bricks, and trays with single cells to fill the gaps. It may miss a tiling.
/// `tray` must be `simplified`. O(cells × orientations).
[[nodiscard]] std::optional<Tiling> tileGreedily(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces
