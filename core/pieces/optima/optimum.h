#pragma once

#include "core/pieces/optima/bounds/bound.h"

namespace dominoscope::pieces::optima {

/// What the eye can follow in a construction.
enum class Design : std::uint8_t {
    None,
    Repeating,   ///< It repeats across the board, but for its edges.
    Bricks,      ///< Small rectangles, each packed alike.
    QuarterTurn, ///< It looks the same after a quarter turn.
    HalfTurn,
    Mirror,
    ThirdTurn,
};

/// The best that was built, and why nothing does better than a bound.
struct Optimum {
    Goal goal;
    /// The construction's number. Nothing if there is no tiling at all, or the budget ran out before any was found.
    std::optional<int> best;
    /// The construction: pieces in the reading order of their first cells, or for `Block`, cells in reading order.
    std::vector<Placement> pieces;
    std::vector<Cell> cells;
    Design design = Design::None;

    Bound bound;
    /// Why the board has no tiling, if that is so. The bound then means nothing.
    std::optional<Analysis> impossible;
    /// What ran out. If the two numbers are equal even so, a simpler reason may have been missed.
    Shortage shortage = Shortage::None;

    [[nodiscard]] bool isSettled() const { return best == bound.number; }
    friend bool operator==(const Optimum&, const Optimum&) = default;
};

/// The construction has passed its checker, and so has the bound unless its reason is a search. `goal` must pass
/// `checkGoal`. Milliseconds for classroom boards, near-linear for packing or blocking dominoes, and else exponential
/// in the board's shorter side at worst.
[[nodiscard]] Optimum optimize(const Board& board, const Tray& tray, Goal goal, const Budget& budget = {},
                               const Job& job = {});

} // namespace dominoscope::pieces::optima
