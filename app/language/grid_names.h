#pragma once

#include "core/board/board.h"

#include <QString>

namespace dominoscope::app {

/// For a list to choose from: "Squares".
[[nodiscard]] QString labelOf(Grid grid);

/// "Board, 8 × 8", "Board of 54 triangles", "Box, 3 × 4 × 5".
[[nodiscard]] QString headingOf(const Board& board);

} // namespace dominoscope::app
