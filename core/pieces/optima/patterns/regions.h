#pragma once

#include "core/pieces/optima/bounds/bound.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces::optima {

/// Cuts the board into small rectangles that need the most blocked cells together, and stops at `enough`. It prefers
/// small parts, and those that are all alike. Its `reach` is 1. Up to a fifth of a second, and O(cells).
[[nodiscard]] Regions findRegions(const Board& board, const Tray& tray, int enough, Meter& meter);

} // namespace dominoscope::pieces::optima
