#pragma once

#include "core/board/board.h"

namespace dominoscope::pieces {

/// Cells in reading order, with a cell in row 0 and a cell in column 0. Triangles may have to start in column 1,
/// and cubes have a cell in layer 0 and a cell in some layer's row 0.
using Shape = std::vector<Cell>;

/// Any cells as a shape: sorted, each once, and moved to the corner.
[[nodiscard]] Shape shapeOf(std::vector<Cell> cells, Grid grid = {});
[[nodiscard]] Shape rectangleShape(int rows, int columns);
/// In cubes.
[[nodiscard]] Shape brickShape(int layers, int rows, int columns);

/// The layers, and the rows and columns of each.
[[nodiscard]] Site sizeOf(const Shape& shape, Grid grid);
[[nodiscard]] int longestSideOf(const Shape& shape, Grid grid);
/// For cubes, it counts the rows between layers too.
[[nodiscard]] int heightOf(const Shape& shape);
[[nodiscard]] int widthOf(const Shape& shape);
/// Whether the cells hang together through their sides.
[[nodiscard]] bool isConnected(const Shape& shape, Grid grid = {});

[[nodiscard]] Shape imageOf(Shape shape, Turn turn, Grid grid = {});
/// A quarter turn clockwise.
[[nodiscard]] Shape turned(Shape shape);
/// Left and right swapped.
[[nodiscard]] Shape flipped(Shape shape);
/// The distinct ways in which a shape can lie: itself, its turns, then those of its mirror image.
[[nodiscard]] std::vector<Shape> orientationsOf(const Shape& shape, bool flips, Grid grid = {});

/// Rows of `#` and `.` parted by slashes, such as `#./##`.
[[nodiscard]] std::string drawingOf(const Shape& shape);

} // namespace dominoscope::pieces
