#include "core/board/editing.h"

#include "core/board/parts.h"

#include <algorithm>
#include <utility>

namespace dominoscope {

int blockedMargin(const Board& board, Direction side) {
    const bool upright = side == Direction::Left || side == Direction::Right;
    const int lines = upright ? board.columns() : board.rows();
    for (int margin = 0; margin < lines; ++margin) {
        const int line = side == Direction::Left || side == Direction::Up ? margin : lines - 1 - margin;
        for (int along = 0; along < (upright ? board.rows() : board.columns()); ++along) {
            if (board[upright ? Cell{along, line} : Cell{line, along}] != Square::Blocked) return margin;
        }
    }
    return 0;
}

Board inverted(Board board) {
    for (int row = 0; row < board.rows(); ++row) {
        Square* start = &board[Cell{row, 0}];
        std::transform(start, start + board.columns(), start,
                       [](Square square) { return square == Square::Blocked ? Square::Free : Square::Blocked; });
    }
    return board;
}

Reshaping Reshaping::side(const Board& board, Direction side, int amount) {
    const bool sideways = side == Direction::Left || side == Direction::Right;
    return {board.rows() + (sideways ? 0 : amount),
            board.columns() + (sideways ? amount : 0),
            {side == Direction::Up ? amount : 0, side == Direction::Left ? amount : 0},
            {1, 0},
            {0, 1}};
}

std::optional<Cell> Reshaping::moved(Cell cell) const {
    const Cell to{origin_.row + cell.row * perRow_.row + cell.column * perColumn_.row,
                  origin_.column + cell.row * perRow_.column + cell.column * perColumn_.column};
    if (to.row < 0 || to.row >= rows_ || to.column < 0 || to.column >= columns_) return std::nullopt;
    return to;
}

std::optional<Domino> Reshaping::moved(Domino domino) const {
    const std::optional<Cell> first = moved(domino.first);
    const std::optional<Cell> second = moved(domino.second);
    if (!first || !second) return std::nullopt;
    return Domino{std::min(*first, *second), std::max(*first, *second)};
}

Board Reshaping::applied(const Board& board) const {
    Board result(rows_, columns_);
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const Cell cell{row, column};
            if (board[cell] == Square::Blocked) {
                if (const std::optional<Cell> to = moved(cell)) result[*to] = Square::Blocked;
            } else if (isFirstHalf(board[cell])) {
                if (const std::optional<Domino> to = moved(Domino{cell, neighborOf(cell, towardPartner(board[cell]))}))
                    result.lay(*to);
            }
        }
    }
    return result;
}

std::vector<Cell> cellsAlong(Cell from, Cell to) {
    std::vector<Cell> cells{from};
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t columns = std::abs(to.column - from.column);
    for (std::int64_t rowsDone = 0, columnsDone = 0; from != to; cells.push_back(from)) {
        if ((2 * columnsDone + 1) * rows < (2 * rowsDone + 1) * columns) {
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
