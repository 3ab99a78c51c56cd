#pragma once

#include "core/formats/board_text.h"
#include "core/formats/symbol_grid.h"

namespace dominoscope {

/// A grid in which touching cells with one label are one piece. Nothing if it is likelier two symbols, or those and a
/// typing error. `invert` swaps the free and blocked cells between the pieces. With `onlySettledAreBlocked`, no
/// symbol is blocked for its look. O(cells).
[[nodiscard]] std::optional<BoardReading> readLabels(const SymbolGrid& grid, bool invert,
                                                     bool onlySettledAreBlocked = false);

} // namespace dominoscope
