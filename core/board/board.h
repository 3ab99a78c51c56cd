#pragma once

#include "core/board/grid.h"

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace dominoscope {

/// A cell's position in a board's flat storage, and in any array of `Board::slotCount()` values beside it.
using Index = std::int32_t;
/// Lies in every board's border, so it is never a cell.
inline constexpr Index kNoCell = 0;

enum class Direction : std::uint8_t { Right, Down, Left, Up };
inline constexpr std::array kDirections{Direction::Right, Direction::Down, Direction::Left, Direction::Up};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<int>(direction) ^ 2);
}

constexpr Cell neighborOf(Cell cell, Direction direction) {
    const int sign = direction == Direction::Right || direction == Direction::Down ? 1 : -1;
    const bool sideways = direction == Direction::Right || direction == Direction::Left;
    return sideways ? Cell{cell.row, cell.column + sign} : Cell{cell.row + sign, cell.column};
}

/// What is on a cell. A half's two low bits are the direction of its other half.
enum class Square : std::uint8_t { Blocked = 0, Free = 1, LeftHalf = 4, UpperHalf = 5, RightHalf = 6, LowerHalf = 7 };

constexpr bool isHalf(Square square) {
    return square >= Square::LeftHalf;
}
/// True for exactly one half of each domino, the first in reading order.
constexpr bool isFirstHalf(Square square) {
    return square == Square::LeftHalf || square == Square::UpperHalf;
}
constexpr Direction towardPartner(Square half) {
    return static_cast<Direction>(static_cast<int>(half) & 3);
}
constexpr Square halfToward(Direction direction) {
    return static_cast<Square>(4 + static_cast<int>(direction));
}
constexpr char symbolOf(Square square) {
    return "#.??LURD"[static_cast<int>(square)];
}

struct Domino {
    Cell first;
    Cell second;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison with 0 for a null pointer.
    friend auto operator<=>(const Domino&, const Domino&) = default;
};

/// A grid of free and blocked cells with dominoes on it; a tiling is a board with no free cell left.
/// It is a byte a cell inside a blocked border, so a neighbor is an offset and needs no bounds check.
class Board {
public:
    Board() = default;
    /// The size must pass `checkBoardSize`. For cubes, `rows` counts the rows between layers too, which stay blocked.
    Board(int rows, int columns, Square fill = Square::Free, Grid grid = {});
    /// Only cubes have more than one layer. The size must pass `checkBoardSize`.
    Board(Grid grid, Site size, Square fill = Square::Free)
        : Board((size.layer - 1) * kLayerPitch + size.row, size.column, fill, grid) {}
    /// One of the same size and grid.
    [[nodiscard]] Board blank(Square fill = Square::Free) const { return {rows_, columns_, fill, grid_}; }

    [[nodiscard]] Grid grid() const { return grid_; }
    /// The layers, and the rows and columns of each.
    [[nodiscard]] Site size() const {
        return grid_ == kCubes ? Site{(rows_ - 1) / kLayerPitch + 1, (rows_ - 1) % kLayerPitch + 1, columns_}
                               : Site{1, rows_, columns_};
    }
    /// How many cells it `contains`. That is its area, except in a box.
    [[nodiscard]] int cellCount() const { return size().layer * size().row * columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int area() const { return rows_ * columns_; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_ &&
               (grid_.kind != Grid::Kind::Cubes || cell.row % kLayerPitch <= (rows_ - 1) % kLayerPitch);
    }

    [[nodiscard]] Index stride() const { return stride_; }
    [[nodiscard]] Index slotCount() const { return static_cast<Index>(squares_.size()); }
    /// Every cell lies in [firstIndex, endIndex), among blocked slots of the border.
    [[nodiscard]] Index firstIndex() const { return stride_ + 1; }
    [[nodiscard]] Index endIndex() const { return (rows_ + 1) * stride_ + 1; }
    [[nodiscard]] Index indexOf(Cell cell) const { return (cell.row + 1) * stride_ + cell.column + 1; }
    [[nodiscard]] Cell cellAt(Index index) const { return {(index - 1) / stride_ - 1, (index - 1) % stride_}; }
    /// The steps to the four neighbors of a square, in the order of `kDirections`.
    [[nodiscard]] std::array<Index, 4> offsets() const { return {1, stride_, -1, -stride_}; }
    [[nodiscard]] Index neighbor(Index index, Direction direction) const {
        const int bits = static_cast<int>(direction);
        const Index step = (bits & 1) != 0 ? stride_ : 1;
        return (bits & 2) != 0 ? index - step : index + step;
    }
    /// Whether a cell shares a side with its `neighbor`. A triangle lacks one of the four.
    [[nodiscard]] bool touches(Index index, Direction direction) const {
        return grid_.kind != Grid::Kind::Triangles || direction != (isDark(index) ? Direction::Down : Direction::Up);
    }
    /// Calls `visit` with each slot that shares a side with a cell, on any grid. Some may be in the border.
    template <class Visit>
    void forEachNeighbor(Index index, Visit visit) const {
        for (const Direction direction : kDirections) {
            if (touches(index, direction)) visit(neighbor(index, direction));
        }
        if (grid_.hasDominoes()) return;
        const Index further = grid_.kind == Grid::Kind::Cubes ? kLayerPitch * stride_ : stride_ - 1;
        if (index + further < slotCount()) visit(index + further);
        if (index >= further) visit(index - further);
    }
    [[nodiscard]] Direction directionBetween(Index from, Index to) const {
        if (to > from) return to == from + 1 ? Direction::Right : Direction::Down;
        return to == from - 1 ? Direction::Left : Direction::Up;
    }
    /// The stride is odd, so an index's parity is its chessboard color. The top left cell is light, and so are
    /// the triangles that point up. For cubes, see `Grid::isDark`.
    [[nodiscard]] static bool isDark(Index index) { return (index & 1) != 0; }

    [[nodiscard]] Square operator[](Index index) const { return squares_[index]; }
    [[nodiscard]] Square& operator[](Index index) { return squares_[index]; }
    [[nodiscard]] Square operator[](Cell cell) const { return squares_[indexOf(cell)]; }
    [[nodiscard]] Square& operator[](Cell cell) { return squares_[indexOf(cell)]; }
    [[nodiscard]] bool isFree(Index index) const { return squares_[index] == Square::Free; }
    [[nodiscard]] Index partner(Index half) const { return neighbor(half, towardPartner(squares_[half])); }
    [[nodiscard]] Domino dominoAt(Index half) const;

    /// Writes both halves, whatever was there.
    void lay(Index index, Direction direction) {
        squares_[index] = halfToward(direction);
        squares_[neighbor(index, direction)] = halfToward(opposite(direction));
    }
    void lay(Domino domino) {
        lay(indexOf(domino.first), directionBetween(indexOf(domino.first), indexOf(domino.second)));
    }
    /// Frees both halves of the domino on `index`, if there is one.
    void lift(Index index);

    [[nodiscard]] int count(Square square) const;
    [[nodiscard]] int dominoCount() const { return count(Square::LeftHalf) + count(Square::UpperHalf); }
    [[nodiscard]] std::string rowText(int row) const;
    /// Rows of `.#LRUD`, each ended by a newline.
    [[nodiscard]] std::string text() const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    int rows_ = 0;
    int columns_ = 0;
    Index stride_ = 1;
    Grid grid_;
    std::vector<Square> squares_;
};

/// The board with its dominoes turned into blocked cells: the part that a question is about.
[[nodiscard]] Board freeCellsOf(Board board);

/// `board`, with the dominoes of `tiling` added on its free cells.
[[nodiscard]] Board withDominoesOf(Board board, const Board& tiling);

} // namespace dominoscope
