#pragma once

#include "core/board/board.h"
#include "core/board/painting.h"

#include <QString>

#include <string_view>

namespace dominoscope::testing {

/// A board from rows of `.#LRUD` parted by slashes, read without the product's readers.
[[nodiscard]] Board sketched(std::string_view rows);
/// The reverse, which prints well when a comparison fails.
[[nodiscard]] QString sketchOf(const Board& board);
[[nodiscard]] Painting sketchedPainting(const Board& board, std::string_view rows);

/// The 4 × 4 board whose blocked cells are the bits of `mask`.
[[nodiscard]] Board fourByFour(unsigned mask);
/// A rectangle with about `percent` of its area blocked in the shape of dominoes, so its colors stay even.
[[nodiscard]] Board boardWithHoles(int rows, int columns, int percent, std::uint64_t seed);

[[nodiscard]] std::vector<Cell> cellsOf(const Board& board);
/// By real coordinates, without the product's grid.
[[nodiscard]] bool trianglesShareASide(Cell one, Cell other);
[[nodiscard]] std::vector<Cell> freeNeighborsOf(const Board& board, Cell cell);

} // namespace dominoscope::testing
