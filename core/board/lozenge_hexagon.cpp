#include "core/board/lozenge_hexagon.h"

#include "core/board/box.h"

namespace dominoscope {

std::optional<LozengeHexagon> findHexagon(const Board& board) {
    if (board.grid() != kTriangles) return std::nullopt;
    const Box box = boxOf(board);
    if (box.rows < 2) return std::nullopt;
    Index first = board.indexOf(box.corner);
    while (!board.isFree(first))
        ++first;
    Index last = first;
    while (board.isFree(last + 1))
        ++last;
    LozengeHexagon hexagon{(last - first) / 2, 0, board.cellAt(first).column - box.corner.column + 1,
                           board.cellAt(first)};
    hexagon.upperRight = box.rows - hexagon.lowerRight;
    if (Board::isDark(first) || hexagon.top < 1 || hexagon.upperRight < 1) return std::nullopt;
    int cells = 0;
    for (int row = 0; row < box.rows; ++row) {
        for (int column = hexagon.firstColumnOf(row); column <= hexagon.lastColumnOf(row); ++column, ++cells) {
            const Cell cell{box.corner.row + row, column};
            if (!board.contains(cell) || board[cell] != Square::Free) return std::nullopt;
        }
    }
    return cells == board.count(Square::Free) ? std::optional(hexagon) : std::nullopt;
}

} // namespace dominoscope
