#pragma once

#include "core/basics/result.h"
#include "core/pieces/tray/shape.h"

namespace dominoscope::pieces {

// A piece as a list draws it. `/` or a line end parts its rows, and `//` or `|` the layers of cubes. Any one symbol is
// a cell, and `.`, `_`, `-`, `0` or a space is a gap. Triangles are `^` and `v`. Each row of hexagons starts half a
// cell right of the one above, unless spaces stagger them.

/// Whether the text has only gaps, ends of rows and one symbol that people draw with.
[[nodiscard]] bool isDrawing(std::string_view text, Grid grid);
/// The cells may fall into several parts. An error's column is its offset in bytes, from 1.
[[nodiscard]] Result<Shape> shapeOfDrawing(std::string_view drawing, Grid grid);
/// Such as `#./##`, `^v^/v..` or `##/#.//#./..`.
[[nodiscard]] std::string drawingOf(const Shape& shape, Grid grid);

/// The parts that hang together, in reading order, each as a shape.
[[nodiscard]] std::vector<Shape> partsOf(const Shape& shape, Grid grid);

} // namespace dominoscope::pieces
