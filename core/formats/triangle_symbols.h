#pragma once

#include "core/formats/symbol_grid.h"

namespace dominoscope {

/// Whether the rows have triangles that point up and down side by side, and little else.
[[nodiscard]] bool drawsTriangles(const Rows& rows);

/// Makes free cells of the symbols that point up or down, and then blocked ones of the dots among them. False if
/// there are none. It refuses a triangle that points the wrong way for its place.
[[nodiscard]] Result<bool> settlePointingSymbols(SymbolGrid& grid);

} // namespace dominoscope
