#pragma once

#include "core/board/board.h"

#include <vector>

namespace dominoscope::testing {

[[nodiscard]] Board lozengeHexagon(int top, int upperRight, int lowerRight);
/// A regular hexagon without a triangle of side `hole` that points up and one that points down, near its middle.
[[nodiscard]] Board hexagonWithOddHoles(int side, int hole);
/// `board` with `pairs` random triangles of each direction blocked, and perhaps one more.
[[nodiscard]] Board withRandomHoles(Board board, int pairs, std::uint64_t seed, bool oneMore = false);
/// Seeded boards small enough to list their tilings: with odd holes, several parts and fixed lozenges among them.
[[nodiscard]] std::vector<Board> smallTriangleBoards(int count);

} // namespace dominoscope::testing
