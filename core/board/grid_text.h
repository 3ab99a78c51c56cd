#pragma once

#include "core/board/board.h"

namespace dominoscope {

/// `rows` has a symbol for each cell, in the shape of `board.text()`. This sets them as people type the board's grid:
/// squares as they are; free triangles as `^` and `v`; hexagons in staggered rows; a box's layers side by side.
/// Triangles and hexagons leave out each `#` that only fills up a row.
[[nodiscard]] std::string laidOut(const Board& board, std::string_view rows);

/// `board.text()`, laid out.
[[nodiscard]] std::string typedTextOf(const Board& board);

} // namespace dominoscope
