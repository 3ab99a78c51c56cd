#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace dominoscope {

/// A place on a board, counted from 0. Everything that a user reads counts from 1.
struct Cell {
    int row = 0;
    int column = 0;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison with 0 for a null pointer.
    friend auto operator<=>(const Cell&, const Cell&) = default;
};

[[nodiscard]] constexpr Cell shifted(Cell cell, Cell shift) {
    return {cell.row + shift.row, cell.column + shift.column};
}
[[nodiscard]] constexpr Cell shiftBetween(Cell from, Cell to) {
    return {to.row - from.row, to.column - from.column};
}

/// A cell of a box, or a box's size.
struct Site {
    int layer = 0;
    int row = 0;
    int column = 0;
    friend bool operator==(const Site&, const Site&) = default;
};

inline constexpr int kMaxBoxSide = 32;
/// A box's layers start this many rows apart, so that a shift in space is a shift of rows and columns.
inline constexpr int kLayerPitch = 2 * kMaxBoxSide;

[[nodiscard]] constexpr Cell cellOf(Site cube) {
    return {cube.layer * kLayerPitch + cube.row, cube.column};
}
/// The row comes out between -32 and 31.
[[nodiscard]] constexpr Site cubeOf(Cell cell) {
    const int row = ((cell.row + kMaxBoxSide) & (kLayerPitch - 1)) - kMaxBoxSide;
    return {(cell.row - row) / kLayerPitch, row, cell.column};
}

/// Whether a triangle stands on its base.
[[nodiscard]] constexpr bool pointsUp(Cell triangle) {
    return ((triangle.row + triangle.column) & 1) == 0;
}

/// A cell's place along a grid's three axes. On triangles and hexagons they lie in one plane.
using Coordinates = std::array<int, 3>;

/// A turn of a grid, perhaps of its mirror image: each axis takes its value from another, with a sign.
struct Turn {
    Coordinates from{0, 1, 2};
    Coordinates signs{1, 1, 1};
    bool mirrors = false;

    [[nodiscard]] constexpr bool reflects() const { return mirrors; }
    [[nodiscard]] constexpr Coordinates operator()(const Coordinates& place) const {
        return {signs[0] * place[from[0]], signs[1] * place[from[1]], signs[2] * place[from[2]]};
    }
    [[nodiscard]] constexpr Turn then(const Turn& next) const {
        return {{from[next.from[0]], from[next.from[1]], from[next.from[2]]}, next(signs), mirrors != next.mirrors};
    }
    friend bool operator==(const Turn&, const Turn&) = default;
};

/// What the rows and columns of a `Board` mean: which cells touch, and how a shape can move and still be itself.
struct Grid {
    enum class Kind : std::uint8_t {
        Squares,
        Triangles, ///< Each row has them up and down in turn; see `pointsUp`.
        Hexagons,  ///< They have a corner on top, and each row starts half a cell right of the one above.
        Cubes,     ///< See `cubeOf`.
    };
    Kind kind = Kind::Squares;

    /// The identity, then each turn clockwise; in space, then the same for each other face on top. With `flips`, all
    /// that again after left and right are swapped.
    [[nodiscard]] std::span<const Turn> turns(bool flips) const;
    /// The smallest turn, as seen from above.
    [[nodiscard]] Turn clockwise() const { return turns(false)[1]; }
    [[nodiscard]] Turn leftToRight() const { return turns(true)[turns(false).size()]; }
    [[nodiscard]] Turn topToBottom() const;
    /// A quarter turn of cubes that keeps each in its column.
    [[nodiscard]] static constexpr Turn tipping() { return {{0, 2, 1}, {1, 1, -1}}; }

    /// Along a row, down the rows, and the third. Triangles have odd ones, about the top corner of (0, 0).
    [[nodiscard]] constexpr Coordinates coordinatesOf(Cell cell) const {
        switch (kind) {
        case Kind::Squares: break;
        case Kind::Triangles: {
            const int up = pointsUp(cell) ? 1 : 0;
            return {cell.column - cell.row - up, 2 * cell.row + 1, -cell.column - cell.row - up};
        }
        case Kind::Hexagons: return {cell.column, cell.row, -cell.column - cell.row};
        case Kind::Cubes: return {cell.column, cubeOf(cell).row, cubeOf(cell).layer};
        }
        return {cell.column, cell.row, 0};
    }
    [[nodiscard]] constexpr Cell cellAt(const Coordinates& place) const {
        if (kind == Kind::Triangles) return {(place[1] - 1) / 2, (place[0] - place[2]) / 2};
        return kind == Kind::Cubes ? cellOf({place[2], place[1], place[0]}) : Cell{place[1], place[0]};
    }
    [[nodiscard]] constexpr Cell turned(Cell cell, const Turn& turn) const { return cellAt(turn(coordinatesOf(cell))); }

    /// A flat grid has only layer 0.
    [[nodiscard]] constexpr Site siteOf(Cell cell) const {
        return kind == Kind::Cubes ? cubeOf(cell) : Site{0, cell.row, cell.column};
    }

    /// The steps from `cell` to those that share a side with it.
    [[nodiscard]] std::span<const Cell> stepsFrom(Cell cell) const;

    /// Whether the cells can be dark and light so that no neighbors are alike.
    [[nodiscard]] constexpr bool hasTwoColors() const { return kind != Kind::Hexagons; }
    /// Cell (0, 0) is light.
    [[nodiscard]] constexpr bool isDark(Cell cell) const {
        return ((cell.row + cell.column + (kind == Kind::Cubes ? cubeOf(cell).layer : 0)) & 1) != 0;
    }
    /// Whether a `Board` can hold pairs of cells itself, and the engines for dominoes can tile it.
    [[nodiscard]] constexpr bool hasDominoes() const { return kind == Kind::Squares || kind == Kind::Triangles; }

    /// Whether each cell is like the one that is `shift` from it.
    [[nodiscard]] constexpr bool allowsShift(Cell shift) const { return kind != Kind::Triangles || pointsUp(shift); }
    /// The allowed shift that brings `corner` nearest to (0, 0), and not past it.
    [[nodiscard]] constexpr Cell shiftHome(Cell corner) const {
        Cell shift{-corner.row, -corner.column};
        while (!allowsShift(shift))
            ++shift.column;
        return shift;
    }

    friend bool operator==(const Grid&, const Grid&) = default;
};

inline constexpr Grid kSquares{Grid::Kind::Squares};
inline constexpr Grid kTriangles{Grid::Kind::Triangles};
inline constexpr Grid kHexagons{Grid::Kind::Hexagons};
inline constexpr Grid kCubes{Grid::Kind::Cubes};
inline constexpr std::array kGrids{kSquares, kTriangles, kHexagons, kCubes};

/// As files and commands spell it: `squares`, `triangles`, `hexagons` or `cubes`.
[[nodiscard]] std::string_view nameOf(Grid grid);
[[nodiscard]] std::optional<Grid> gridNamed(std::string_view name);

/// "(row, column)", counted from 1.
[[nodiscard]] std::string nameOf(Cell cell);
/// In a box, "(layer, row, column)".
[[nodiscard]] std::string nameOf(Cell cell, Grid grid);

} // namespace dominoscope
