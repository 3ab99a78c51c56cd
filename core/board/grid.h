#pragma once

#include "core/board/board.h"

#include <span>

namespace dominoscope {

/// A turn of a grid about cell (0, 0), perhaps of its mirror image: what becomes of a step down and a step right.
struct Turn {
    Cell down{1, 0};
    Cell right{0, 1};

    [[nodiscard]] constexpr bool reflects() const { return down.row * right.column < down.column * right.row; }
    friend bool operator==(const Turn&, const Turn&) = default;
};

/// What the rows and columns of a `Board` mean: which cells touch, and how a shape can move and still be itself.
struct Grid {
    enum class Kind : std::uint8_t { Squares };
    Kind kind = Kind::Squares;

    /// The identity, then each turn clockwise; with `flips`, the same again after left and right are swapped.
    [[nodiscard]] std::span<const Turn> turns(bool flips) const;
    [[nodiscard]] constexpr Cell turned(Cell cell, Turn turn) const {
        switch (kind) {
        case Kind::Squares: break;
        }
        return {cell.row * turn.down.row + cell.column * turn.right.row,
                cell.row * turn.down.column + cell.column * turn.right.column};
    }

    /// The steps from `cell` to those that share a side with it.
    [[nodiscard]] std::span<const Cell> stepsFrom(Cell cell) const;

    /// Whether each cell is like the one that is `shift` from it.
    [[nodiscard]] constexpr bool allowsShift([[maybe_unused]] Cell shift) const { return kind == Kind::Squares; }
    /// The allowed shift that brings `corner` nearest to (0, 0), and not past it.
    [[nodiscard]] constexpr Cell shiftHome(Cell corner) const {
        Cell shift{-corner.row, -corner.column};
        while (!allowsShift(shift))
            ++shift.column;
        return shift;
    }

    friend bool operator==(const Grid&, const Grid&) = default;
};

/// The free cells of a board, on a grid.
struct Region {
    Grid grid;
    Board cells;
    friend bool operator==(const Region&, const Region&) = default;
};

[[nodiscard]] constexpr Cell shifted(Cell cell, Cell shift) {
    return {cell.row + shift.row, cell.column + shift.column};
}

} // namespace dominoscope
