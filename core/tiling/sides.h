#pragma once

#include "core/basics/result.h"
#include "core/board/board.h"

#include <stdexcept>

// The triangles' graph is the squares' with one edge less at each cell, and a lozenge is stored as a domino. So one
// algorithm serves both, if it takes its neighbors from here.

namespace dominoscope {

/// Refuses hexagons and cubes.
[[nodiscard]] inline Result<void> checkDominoGrid(const Board& board) {
    if (board.grid().hasDominoes()) return {};
    return refuse(say("this takes dominoes on squares or lozenges on triangles, and no other grid"));
}

/// For a function that has no `Result` to refuse with.
inline void requireDominoGrid(const Board& board) {
    if (!board.grid().hasDominoes()) throw std::invalid_argument(checkDominoGrid(board).error().cause);
}

/// The neighbor across a side, or the blocked `kNoCell` where a triangle has no such side.
[[nodiscard]] inline Index cellBeside(const Board& board, Index cell, Direction direction) {
    return board.touches(cell, direction) ? board.neighbor(cell, direction) : kNoCell;
}

/// `cellBeside` for all directions at once, without a branch.
class Sides {
public:
    explicit Sides(const Board& board) : stride_(board.stride()), squares_(board.grid() == kTriangles ? 0 : -1) {
        requireDominoGrid(board);
    }

    /// In the order of `kDirections`.
    [[nodiscard]] std::array<Index, 4> of(Index cell) const {
        const Index dark = -(cell & 1);
        return {cell + 1, (cell + stride_) & (squares_ | ~dark), cell - 1, (cell - stride_) & (squares_ | dark)};
    }

private:
    Index stride_;
    /// All bits, or none.
    Index squares_;
};

/// The six triangles around a corner, clockwise from the top left one, which points up.
[[nodiscard]] inline std::array<Index, 6> ringOfTriangles(const Board& board, Index first) {
    const Index below = first + board.stride();
    return {first, first + 1, first + 2, below + 2, below + 1, below};
}

/// Whether three lozenges fill the ring that starts at `first`.
[[nodiscard]] inline bool isRingOfLozenges(const Board& tiling, Index first) {
    const Index below = first + tiling.stride();
    if (Board::isDark(first)) return false;
    if (tiling[first] == Square::LeftHalf)
        return tiling[below] == Square::LeftHalf && tiling[first + 2] == Square::UpperHalf;
    return tiling[first] == Square::UpperHalf && tiling[first + 1] == Square::LeftHalf &&
           tiling[below + 1] == Square::LeftHalf;
}

} // namespace dominoscope
