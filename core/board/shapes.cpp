#include "core/board/shapes.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/basics/random.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// The cells between three pairs of lines: the grid's own on triangles, and through the cells' centers on hexagons.
Result<Board> polygonOf(Grid grid, const std::array<std::int64_t, 3>& least, const std::array<std::int64_t, 3>& most) {
    const std::int64_t rows = most[1] + (grid == kHexagons ? 1 : 0);
    if (Result<void> fits = checkBoardSize(rows, most[0] - least[0] + 1); !fits) return failureOf(fits);
    const auto spanOf = [&](std::int64_t row) {
        return grid == kHexagons ? std::pair(std::max(least[0], -most[2] - row), std::min(most[0], -least[2] - row))
                                 : std::pair(std::max(row + 2 * least[0] + 1, -row - 2 * most[2]),
                                             std::min(row + 2 * most[0], -row - 2 * least[2] - 1));
    };
    auto [left, right] = spanOf(0);
    for (int row = 1; row < rows; ++row) {
        left = std::min(left, spanOf(row).first);
        right = std::max(right, spanOf(row).second);
    }
    const int shift = grid.shiftHome({0, static_cast<int>(left)}).column;
    if (Result<void> fits = checkBoardSize(rows, right + shift + 1); !fits) return failureOf(fits);
    Board board(static_cast<int>(rows), static_cast<int>(right) + shift + 1, Square::Blocked, grid);
    for (int row = 0; row < rows; ++row) {
        const auto [first, last] = spanOf(row);
        std::fill_n(&board[Cell{row, static_cast<int>(first) + shift}], last - first + 1, Square::Free);
    }
    return board;
}

/// From corner to corner, or from the center of the first cell to that of the last.
std::int64_t lengthOn(Grid grid, int side) {
    return grid == kHexagons ? side - 1 : side;
}

Result<Board> refuseEmptySide() {
    return refuse(say("each side must be at least 1"));
}

} // namespace

Result<void> checkBoardSize(Grid grid, Site size, int line, int column) {
    if (grid != kCubes) return checkBoardSize(size.row, size.column, line, column);
    if (std::min({size.layer, size.row, size.column}) < 1)
        return refuse(say("a box needs at least one layer, one row and one column"), line, column);
    if (std::max({size.layer, size.row, size.column}) > kMaxBoxSide) {
        return refuseAsTooLarge(say("a box of %1 × %2 × %3 is past the limit of %4 cubes along a side",
                                    {asIs(size.layer), asIs(size.row), asIs(size.column), kMaxBoxSide}),
                                line, column);
    }
    return {};
}

Result<Board> hexagonOf(Grid grid, int top, int upperRight, int lowerRight) {
    if (std::min({top, upperRight, lowerRight}) < 1) return refuseEmptySide();
    const std::int64_t a = lengthOn(grid, top);
    const std::int64_t b = lengthOn(grid, upperRight);
    const std::int64_t c = lengthOn(grid, lowerRight);
    return polygonOf(grid, {-c, 0, -a - b}, {a, b + c, 0});
}

Result<Board> triangleOf(Grid grid, int side) {
    if (side < 1) return refuseEmptySide();
    const std::int64_t length = lengthOn(grid, side);
    return polygonOf(grid, {-length, 0, -length}, {0, length, 0});
}

Result<Board> rhombusOf(Grid grid, int rows, int width) {
    if (std::min(rows, width) < 1) return refuseEmptySide();
    const std::int64_t down = lengthOn(grid, rows);
    const std::int64_t along = lengthOn(grid, width);
    return polygonOf(grid, {0, 0, -down - along}, {along, down, 0});
}

Result<Board> boxOfCubes(int layers, int rows, int columns) {
    if (Result<void> fits = checkBoardSize(kCubes, {layers, rows, columns}); !fits) return failureOf(fits);
    return Board(kCubes, {layers, rows, columns});
}

Board aztecDiamond(int order) {
    Board board(2 * order, 2 * order, Square::Blocked);
    for (int row = 0; row < 2 * order; ++row) {
        const int reach = row < order ? row + 1 : 2 * order - row;
        std::fill_n(&board[Cell{row, order - reach}], 2 * reach, Square::Free);
    }
    return board;
}

Board mutilatedSquare(int side) {
    Board board(side, side);
    board[Cell{0, 0}] = Square::Blocked;
    board[Cell{side - 1, side - 1}] = Square::Blocked;
    return board;
}

Board randomBoard(int rows, int columns, int percent, std::uint64_t seed) {
    Board board(rows, columns);
    Random random(seed);
    const auto pairs = static_cast<int>(std::int64_t{board.area()} * std::clamp(percent, 0, 80) / 200);
    for (const bool dark : {false, true}) {
        // A board of odd area has one light cell to spare.
        for (int left = pairs + (dark ? 0 : board.area() % 2); left > 0;) {
            const int row = random.below(rows);
            const Index at = board.indexOf({row, random.below(columns)});
            if (Board::isDark(at) != dark || !board.isFree(at)) continue;
            board[at] = Square::Blocked;
            --left;
        }
    }
    return board;
}

} // namespace dominoscope
