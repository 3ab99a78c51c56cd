#pragma once

#include "core/board/board.h"

namespace dominoscope::pieces {

/// A way to turn a board and move it to the corner. A sweep goes in the reading order of what it then sees.
struct Vantage {
    Grid grid;
    Turn turn;
    Cell shift;
    /// Around the free cells as it sees them. No rows if there are none.
    Site size;

    [[nodiscard]] Cell operator()(Cell cell) const { return shifted(grid.turned(cell, turn), shift); }
};

/// O(cells).
[[nodiscard]] Vantage vantageOf(const Board& board, const Turn& turn);
/// One with the narrowest rows, or in a box the smallest layers, since those decide what a count costs. O(cells).
[[nodiscard]] Vantage bestVantageOf(const Board& board);

} // namespace dominoscope::pieces
