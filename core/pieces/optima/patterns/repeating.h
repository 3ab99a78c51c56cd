#pragma once

#include "core/pieces/optima/bounds/bound.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces::optima {

// Each tries the lattices of short period in turn, for a few dozen milliseconds and a few passes over the board.
// Trays must be `trayFor` the goal.

/// The best shading, if one is tighter than `toBeat`. It stops at one that gives `enough`.
[[nodiscard]] std::optional<Bound> findRepeatingShading(const Board& board, const Tray& tray, Goal goal, int toBeat,
                                                        int enough, Meter& meter);

/// The fewest cells that repeat and block the board, if they are fewer than `below`. It stops at `enough`.
[[nodiscard]] std::optional<std::vector<Cell>> findRepeatingBlock(const Board& board, const Tray& tray, int below,
                                                                  int enough, Meter& meter);

/// The most copies of one form that lie on the board as they would in a tiling of the plane by shifts alone.
[[nodiscard]] std::vector<Placement> findRepeatingPacking(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces::optima
