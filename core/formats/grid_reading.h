#pragma once

#include "core/formats/board_text.h"
#include "core/formats/symbol_grid.h"

#include <functional>

namespace dominoscope {

using SymbolReader = std::function<Result<BoardReading>(SymbolGrid& symbols)>;

/// Sets rows of text on a grid, and has `read` give their symbols a meaning. A box has several `layers`, and other
/// boards one. Triangles that do not say which way they point lie so that they hang together best.
/// With `mayBeRagged`, rows of squares and cubes may differ in length, whatever their symbols.
[[nodiscard]] Result<BoardReading> readOnGrid(const std::vector<Rows>& layers, Grid grid, const BoardOptions& options,
                                              const SymbolReader& read, bool mayBeRagged = false);

/// A line such as `grid: hexagons` near the top of a text.
struct GridLine {
    Grid grid;
    Span span;
};
[[nodiscard]] std::optional<GridLine> gridLineIn(std::string_view text);

} // namespace dominoscope
