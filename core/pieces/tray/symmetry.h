#pragma once

#include "core/board/box.h"
#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

/// A turn or reflection of a grid, and then a shift.
struct Motion {
    Grid grid;
    Turn turn;
    Cell shift;
    /// Around the free cells. On squares, the motion takes it to itself.
    Box box;

    [[nodiscard]] bool reflects() const { return turn.reflects(); }
    [[nodiscard]] Cell operator()(Cell cell) const { return shifted(grid.turned(cell, turn), shift); }
    /// In reading order.
    [[nodiscard]] std::vector<Cell> operator()(std::vector<Cell> cells) const;
};

/// Whether the turn takes each way in which a piece can lie to one of a piece with the same limits.
[[nodiscard]] bool keepsTray(Turn turn, const Tray& tray);

/// The motions that take every tiling of the free cells to a tiling, the identity first. O(cells).
[[nodiscard]] std::vector<Motion> symmetriesOf(const Board& board, const Tray& tray);

} // namespace dominoscope::pieces
