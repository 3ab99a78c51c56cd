#include "core/pieces/search/vantage.h"

#include "core/board/box.h"

#include <cstdlib>
#include <tuple>

namespace dominoscope::pieces {

namespace {

template <class Visit>
void forEachFreeCellOf(const Board& board, Visit visit) {
    for (int row = 0; row < board.rows(); ++row) {
        for (Cell cell{row, 0}; cell.column < board.columns(); ++cell.column) {
            if (board[cell] == Square::Free) visit(cell);
        }
    }
}

/// Along the short side, from the corner nearest to the blocked cells. They leave few ways to begin.
Turn bestTurnOfSquares(const Board& board) {
    const Box box = boxOf(board);
    std::int64_t down = 0;
    std::int64_t across = 0;
    forEachFreeCellOf(board, [&](Cell cell) {
        down -= 2 * (cell.row - box.corner.row) + 1 - box.rows;
        across -= 2 * (cell.column - box.corner.column) + 1 - box.columns;
    });
    const bool transposes = box.rows == box.columns ? std::abs(across) > std::abs(down) : box.columns > box.rows;
    const Turn reversal{.signs = {across > 0 ? -1 : 1, down > 0 ? -1 : 1, 1}, .mirrors = (across > 0) != (down > 0)};
    return transposes ? reversal.then({.from = {1, 0, 2}, .mirrors = true}) : reversal;
}

Turn bestTurnOf(const Board& board) {
    const Grid grid = board.grid();
    const int reach = board.rows() * 2 + board.columns();
    std::array<std::vector<int>, 3> slices;
    slices.fill(std::vector<int>(2 * reach + 1));
    forEachFreeCellOf(board, [&](Cell cell) {
        const Coordinates place = grid.coordinatesOf(cell);
        for (int axis = 0; axis < 3; ++axis)
            ++slices[axis][reach + place[axis]];
    });
    Coordinates widest{};
    Coordinates length{};
    for (int axis = 0; axis < 3; ++axis) {
        for (const int cells : slices[axis]) {
            widest[axis] = std::max(widest[axis], cells);
            length[axis] += cells > 0 ? 1 : 0;
        }
    }
    const auto costOf = [&](const Turn& turn) {
        const int forward = turn.from[grid == kCubes ? 2 : 1];
        return std::tuple(widest[forward], -length[forward], length[turn.from[0]]);
    };
    const std::span<const Turn> turns = grid.turns(true);
    return *std::min_element(turns.begin(), turns.end(),
                             [&](const Turn& one, const Turn& other) { return costOf(one) < costOf(other); });
}

} // namespace

Vantage vantageOf(const Board& board, const Turn& turn) {
    const Grid grid = board.grid();
    const Box box = boxOf(board);
    if (box.rows == 0) return {grid, turn};
    constexpr int kFar = 1 << 30;
    Site least{kFar, kFar, kFar};
    Site most{-kFar, -kFar, -kFar};
    const auto include = [&](Cell cell) {
        const Site site = grid.siteOf(grid.turned(cell, turn));
        least = {std::min(least.layer, site.layer), std::min(least.row, site.row), std::min(least.column, site.column)};
        most = {std::max(most.layer, site.layer), std::max(most.row, site.row), std::max(most.column, site.column)};
    };
    if (grid == kSquares) {
        include(box.corner);
        include(box.last());
    } else {
        forEachFreeCellOf(board, include);
    }
    const Cell shift = grid.shiftHome(cellOf(least));
    return {
        grid, turn, shift, {most.layer - least.layer + 1, most.row - least.row + 1, most.column + shift.column + 1}};
}

Vantage bestVantageOf(const Board& board) {
    return vantageOf(board, board.grid() == kSquares ? bestTurnOfSquares(board) : bestTurnOf(board));
}

} // namespace dominoscope::pieces
