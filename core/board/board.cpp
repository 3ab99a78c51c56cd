#include "core/board/board.h"

#include <algorithm>

namespace dominoscope {

Board::Board(int rows, int columns, Square fill, Grid grid)
    : rows_(rows), columns_(columns), stride_((columns + 1) | 1), grid_(grid),
      squares_(static_cast<std::size_t>(rows + 2) * stride_ + 2, Square::Blocked) {
    for (int row = 0; row < rows; ++row) {
        if (contains({row, 0})) std::fill_n(squares_.begin() + indexOf({row, 0}), columns, fill);
    }
}

Domino Board::dominoAt(Index half) const {
    const Index other = partner(half);
    return {cellAt(std::min(half, other)), cellAt(std::max(half, other))};
}

void Board::lift(Index index) {
    if (!isHalf(squares_[index])) return;
    squares_[partner(index)] = Square::Free;
    squares_[index] = Square::Free;
}

int Board::count(Square square) const {
    int found = square == Square::Blocked ? cellCount() - slotCount() : 0;
    for (const Square each : squares_)
        found += each == square ? 1 : 0;
    return found;
}

std::string Board::rowText(int row) const {
    std::string line(columns_, ' ');
    const auto start = squares_.begin() + indexOf({row, 0});
    std::transform(start, start + columns_, line.begin(), symbolOf);
    return line;
}

std::string Board::text() const {
    std::string all;
    all.reserve(static_cast<std::size_t>(rows_) * (columns_ + 1));
    for (int row = 0; row < rows_; ++row)
        all.append(rowText(row)).push_back('\n');
    return all;
}

Board freeCellsOf(Board board) {
    if (board.slotCount() == 0) return board;
    Square* squares = &board[0];
    std::transform(squares, squares + board.slotCount(), squares,
                   [](Square square) { return square == Square::Free ? square : Square::Blocked; });
    return board;
}

Board withDominoesOf(Board board, const Board& tiling) {
    // Storing every square, changed or not, lets the loop run on vectors.
    for (Index at = board.firstIndex(), end = board.endIndex(); at < end; ++at) {
        const Square below = board[at];
        const Square above = tiling[at];
        board[at] = below == Square::Free && isHalf(above) ? above : below;
    }
    return board;
}

} // namespace dominoscope
