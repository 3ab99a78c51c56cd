#pragma once

#include "core/pieces/optima/bounds/bound.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces::optima {

// What a proof's numbers come to. Trays must be `trayFor` the goal.

/// The most pieces that `total` is enough for, or the fewest that reach it, if each covers its sum. A piece without
/// a sum cannot lie.
[[nodiscard]] int numberFor(const Tray& tray, Goal goal, const std::vector<std::optional<std::int64_t>>& sums,
                            std::int64_t total);

/// The bound that these weights give, with all that it takes to tell it. O(placements).
[[nodiscard]] Bound weighed(const Board& board, const Tray& tray, Goal goal, Weights weights, Pattern pattern,
                            Meter& meter);
/// It spends nothing, so that there is a bound however small the budget.
[[nodiscard]] Bound weighedByArea(const Board& board, const Tray& tray, Goal goal, Meter& meter);
/// With 1 on these cells.
[[nodiscard]] Weights shadingOf(const Board& board, const std::vector<Cell>& cells);

/// The bound from places that must all be spoiled, by cells or, in a jam, by pieces. O(placements).
[[nodiscard]] Bound spoiling(const Board& board, const Tray& tray, Goal goal, std::vector<Placement> placements,
                             std::vector<int> weights, Meter& meter);

/// How many moves it takes for `total`, with at most `reach` each.
[[nodiscard]] inline int movesFor(std::int64_t total, std::int64_t reach) {
    return total == 0 ? 0 : static_cast<int>((total - 1) / reach + 1);
}

} // namespace dominoscope::pieces::optima
