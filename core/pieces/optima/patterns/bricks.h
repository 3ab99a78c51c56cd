#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/tray/placement.h"

namespace dominoscope::pieces::optima {

/// Packs the box around the free cells with small rectangles that are each packed well, side by side or as a
/// pinwheel. It heeds neither holes nor limits, so pass the result through `filledUp`. O(cells · longest side).
[[nodiscard]] std::vector<Placement> packInBricks(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces::optima
