#pragma once

#include "core/board/board.h"

#include <optional>

namespace dominoscope {

/// A whole hexagon of triangles whose opposite sides are equal. Its tilings are the stacks of cubes in a box.
struct LozengeHexagon {
    /// The lengths of the sides, clockwise.
    int top = 0;
    int upperRight = 0;
    int lowerRight = 0;
    /// The left end of the top row.
    Cell first;

    [[nodiscard]] int rows() const { return upperRight + lowerRight; }
    /// The ends of a row, which counts from the top one.
    [[nodiscard]] int firstColumnOf(int row) const {
        return first.column - (row < lowerRight ? row : 2 * lowerRight - 1 - row);
    }
    [[nodiscard]] int lastColumnOf(int row) const {
        return first.column + 2 * top + (row < upperRight ? row : 2 * upperRight - 1 - row);
    }
    friend bool operator==(const LozengeHexagon&, const LozengeHexagon&) = default;
};

/// The hexagon that the free cells form, if they do. O(cells).
[[nodiscard]] std::optional<LozengeHexagon> findHexagon(const Board& board);

} // namespace dominoscope
