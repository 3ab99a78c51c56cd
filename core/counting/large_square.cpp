#include "core/counting/large_square.h"

#include "core/tiling/any_tiling.h"

#include <optional>

namespace dominoscope {

namespace {

/// The last cell of the first square of free cells, in reading order.
std::optional<Cell> firstFreeSquare(const Board& board, int side, const Job& job) {
    if (board.grid() != kSquares || std::min(board.rows(), board.columns()) < side) return std::nullopt;
    std::vector<int> freeAbove(board.columns());
    for (int row = 0; row < board.rows(); ++row) {
        job.poll();
        for (int column = 0, run = 0; column < board.columns(); ++column) {
            freeAbove[column] = board[Cell{row, column}] == Square::Free ? freeAbove[column] + 1 : 0;
            run = freeAbove[column] >= side ? run + 1 : 0;
            if (run == side) return Cell{row, column};
        }
    }
    return std::nullopt;
}

} // namespace

bool hasSquareApart(const Board& board, int side, const Job& job) {
    const std::optional<Cell> last = firstFreeSquare(board, side, job);
    if (!last) return false;
    Board rest = board;
    for (int row = last->row - side + 1; row <= last->row; ++row)
        std::fill_n(&rest[Cell{row, last->column - side + 1}], side, Square::Blocked);
    return anyTiling(rest, job.silent()).has_value();
}

} // namespace dominoscope
