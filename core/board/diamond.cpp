#include "core/board/diamond.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace dominoscope {

double Diamond::arcticRadius() const {
    return order / std::numbers::sqrt2;
}

std::optional<Diamond> findDiamond(const Board& board) {
    if (board.grid() != kSquares) return std::nullopt;
    const int cells = board.count(Square::Free);
    const auto order = static_cast<int>(std::sqrt(cells / 2.0));
    if (order == 0 || cells != 2 * order * (order + 1)) return std::nullopt;
    Index first = board.firstIndex();
    while (!board.isFree(first))
        ++first;
    const Cell top = board.cellAt(first);
    const Cell center{top.row + order, top.column + 1};
    if (center.column < order || !board.contains({center.row + order - 1, center.column + order - 1}))
        return std::nullopt;
    for (int row = 0; row < 2 * order; ++row) {
        const int reach = std::min(row + 1, 2 * order - row);
        for (int column = center.column - reach; column < center.column + reach; ++column) {
            if (board[Cell{top.row + row, column}] != Square::Free) return std::nullopt;
        }
    }
    return Diamond{order, center};
}

} // namespace dominoscope
