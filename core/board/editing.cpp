#include "core/board/editing.h"

#include "core/board/parts.h"

#include <algorithm>
#include <utility>

namespace dominoscope {

namespace {

/// The least and the greatest of each coordinate.
struct Extremes {
    Site least{kFar, kFar, kFar};
    Site most{-kFar, -kFar, -kFar};
    static constexpr int kFar = 1 << 29;

    void include(Site site) {
        least = {std::min(least.layer, site.layer), std::min(least.row, site.row), std::min(least.column, site.column)};
        most = {std::max(most.layer, site.layer), std::max(most.row, site.row), std::max(most.column, site.column)};
    }
    [[nodiscard]] bool empty() const { return least.row == kFar; }
};

template <class Move>
Extremes extremesOfOpenCells(const Board& board, Move move) {
    Extremes extremes;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (board[Cell{row, column}] != Square::Blocked) extremes.include(board.grid().siteOf(move({row, column})));
        }
    }
    return extremes;
}

Extremes extremesOfOpenCells(const Board& board) {
    return extremesOfOpenCells(board, [](Cell cell) { return cell; });
}

} // namespace

int blockedMargin(const Board& board, Direction side) {
    const Extremes open = extremesOfOpenCells(board);
    if (open.empty()) return 0;
    switch (side) {
    case Direction::Right: return board.columns() - 1 - open.most.column;
    case Direction::Down: return board.size().row - 1 - open.most.row;
    case Direction::Left: return open.least.column;
    case Direction::Up: return open.least.row;
    }
    return 0;
}

int blockedLayers(const Board& board, bool atFirst) {
    const Extremes open = extremesOfOpenCells(board);
    if (open.empty()) return 0;
    return atFirst ? open.least.layer : board.size().layer - 1 - open.most.layer;
}

Board inverted(Board board) {
    for (int row = 0; row < board.rows(); ++row) {
        if (!board.contains({row, 0})) continue;
        Square* start = &board[Cell{row, 0}];
        std::transform(start, start + board.columns(), start,
                       [](Square square) { return square == Square::Blocked ? Square::Free : Square::Blocked; });
    }
    return board;
}

Reshaping Reshaping::turning(const Board& board, const Turn& turn) {
    const Grid grid = board.grid();
    Extremes image;
    if (grid == kTriangles || grid == kHexagons) {
        image = extremesOfOpenCells(board, [&](Cell cell) { return grid.turned(cell, turn); });
        if (image.empty()) return {grid, board.size(), {}, {}, Square::Blocked};
    } else {
        for (const Cell corner : {Cell{0, 0}, Cell{board.rows() - 1, board.columns() - 1}})
            image.include(grid.siteOf(grid.turned(corner, turn)));
    }
    const Cell shift = grid.shiftHome({image.least.row, image.least.column});
    return {grid,
            {image.most.layer - image.least.layer + 1, image.most.row + shift.row + 1,
             image.most.column + shift.column + 1},
            turn,
            {-image.least.layer, shift.row, shift.column},
            Square::Blocked};
}

Reshaping Reshaping::side(const Board& board, Direction side, int amount) {
    const bool upsetsTriangles = board.grid() == kTriangles && amount % 2 != 0;
    if (upsetsTriangles && side == Direction::Left) ++amount;
    Reshaping reshaping(board.grid(), board.size(), {}, {}, Square::Free);
    (side == Direction::Left || side == Direction::Right ? reshaping.size_.column : reshaping.size_.row) += amount;
    if (side == Direction::Left) reshaping.shift_.column = amount;
    if (side == Direction::Up) reshaping.shift_.row = amount;
    if (upsetsTriangles && side == Direction::Up) {
        reshaping.padded_ = blockedMargin(board, Direction::Left) == 0;
        reshaping.shift_.column = reshaping.padded_ ? 1 : -1;
        reshaping.size_.column += reshaping.shift_.column;
    }
    return reshaping;
}

Reshaping Reshaping::layers(const Board& board, bool atFirst, int amount) {
    Site size = board.size();
    size.layer += amount;
    return {board.grid(), size, {}, {atFirst ? amount : 0, 0, 0}, Square::Free};
}

std::optional<Cell> Reshaping::moved(Cell cell) const {
    const Site turned = grid_.siteOf(grid_.turned(cell, turn_));
    const Site to{turned.layer + shift_.layer, turned.row + shift_.row, turned.column + shift_.column};
    if (std::min({to.layer, to.row, to.column}) < 0 || to.layer >= size_.layer || to.row >= size_.row ||
        to.column >= size_.column)
        return std::nullopt;
    return cellOf(to);
}

std::optional<Domino> Reshaping::moved(Domino domino) const {
    const std::optional<Cell> first = moved(domino.first);
    const std::optional<Cell> second = moved(domino.second);
    if (!first || !second) return std::nullopt;
    return Domino{std::min(*first, *second), std::max(*first, *second)};
}

Board Reshaping::applied(const Board& board) const {
    Board result(grid_, size_, added_);
    for (int row = 0; padded_ && row < result.rows(); ++row)
        result[Cell{row, 0}] = Square::Blocked;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; board.contains({row, column}); ++column) {
            const Cell cell{row, column};
            const std::optional<Cell> to = moved(cell);
            if (!to) continue;
            result[*to] = board[cell] == Square::Blocked ? Square::Blocked : Square::Free;
            // The first half was copied before.
            if (!isHalf(board[cell]) || isFirstHalf(board[cell])) continue;
            if (const std::optional<Domino> both = moved(Domino{neighborOf(cell, towardPartner(board[cell])), cell}))
                result.lay(*both);
        }
    }
    return result;
}

std::vector<Cell> cellsAlong(Cell from, Cell to, Grid grid) {
    if (grid.siteOf(from).layer != grid.siteOf(to).layer) return {from, to};
    std::vector<Cell> cells{from};
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t columns = std::abs(to.column - from.column);
    for (std::int64_t rowsDone = 0, columnsDone = 0; from != to; cells.push_back(from)) {
        const Cell slant{to.row > from.row ? 1 : -1, to.row > from.row ? -1 : 1};
        const bool sideways = (2 * columnsDone + 1) * rows < (2 * rowsDone + 1) * columns;
        const bool bothNext = sideways ? (2 * columnsDone + 3) * rows >= (2 * rowsDone + 1) * columns
                                       : (2 * columnsDone + 1) * rows < (2 * rowsDone + 3) * columns;
        if (grid == kHexagons && bothNext && to.row != from.row && (to.column - from.column) * slant.column > 0) {
            from = shifted(from, slant);
            ++rowsDone;
            ++columnsDone;
        } else if (sideways) {
            from.column += to.column > from.column ? 1 : -1;
            ++columnsDone;
        } else {
            from.row += to.row > from.row ? 1 : -1;
            ++rowsDone;
        }
    }
    return cells;
}

std::vector<Index> areaAround(const Board& board, Cell start) {
    Board open = inverted(board);
    if (board[start] != Square::Blocked) open = inverted(std::move(open));
    std::vector<Index> area;
    floodFrom(board, board.indexOf(start), area,
              [&](Index cell) { return std::exchange(open[cell], Square::Blocked) == Square::Free; });
    return area;
}

} // namespace dominoscope
