#pragma once

#include "core/basics/result.h"
#include "core/board/board.h"

namespace dominoscope {

/// The diamond with rows of 2, 4, … 2·order, … 4, 2 cells.
[[nodiscard]] Board aztecDiamond(int order);

/// A square without its top left and bottom right corners.
[[nodiscard]] Board mutilatedSquare(int side);

/// A rectangle with about `percent` of its cells blocked, as many light ones as keep the colors even.
[[nodiscard]] Board randomBoard(int rows, int columns, int percent, std::uint64_t seed);

/// Refuses a size that is empty or past the grid's limit.
[[nodiscard]] Result<void> checkBoardSize(Grid grid, Site size, int line = 0, int column = 0);

// These take triangles, with the lengths of the sides, or hexagons, with the cells along them.

/// The sides go clockwise from the top one.
[[nodiscard]] Result<Board> hexagonOf(Grid grid, int top, int upperRight, int lowerRight);
/// It points up.
[[nodiscard]] Result<Board> triangleOf(Grid grid, int side);
/// It leans to the left.
[[nodiscard]] Result<Board> rhombusOf(Grid grid, int rows, int width);

[[nodiscard]] Result<Board> boxOfCubes(int layers, int rows, int columns);

} // namespace dominoscope
