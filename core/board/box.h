#pragma once

#include "core/board/board.h"

#include <algorithm>

namespace dominoscope {

/// A rectangle of cells. It is empty if it has no rows.
struct Box {
    Cell corner;
    int rows = 0;
    int columns = 0;

    /// Both belong to it, and `first` is neither below nor right of `last`.
    [[nodiscard]] static constexpr Box between(Cell first, Cell last) {
        return {first, last.row - first.row + 1, last.column - first.column + 1};
    }

    /// The bottom right cell.
    [[nodiscard]] constexpr Cell last() const { return {corner.row + rows - 1, corner.column + columns - 1}; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.row >= corner.row && cell.row < corner.row + rows && cell.column >= corner.column &&
               cell.column < corner.column + columns;
    }
    /// Grows just enough to hold `cell`.
    constexpr void include(Cell cell) {
        *this = rows == 0 ? Box{cell, 1, 1}
                          : between({std::min(corner.row, cell.row), std::min(corner.column, cell.column)},
                                    {std::max(last().row, cell.row), std::max(last().column, cell.column)});
    }

    friend bool operator==(const Box&, const Box&) = default;
};

/// The smallest box around the free cells. O(cells), and O(rows) if they reach from edge to edge.
[[nodiscard]] Box boxOf(const Board& board);

} // namespace dominoscope
