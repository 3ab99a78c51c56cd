#include "core/pieces/tray/symmetry.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

/// The first and last free cell of each row. However the free cells turn, the box around these is theirs.
std::vector<Cell> rowEndsOf(const Board& board, const Box& box) {
    std::vector<Cell> ends;
    for (int row = box.corner.row; row <= box.last().row; ++row) {
        Cell first{row, box.corner.column};
        Cell last{row, box.last().column};
        while (first < last && board[first] != Square::Free)
            ++first.column;
        while (first < last && board[last] != Square::Free)
            --last.column;
        if (board[first] == Square::Free) ends.insert(ends.end(), {first, last});
    }
    return ends;
}

bool keepsFreeCells(const Board& board, const Motion& motion) {
    const Box& box = motion.box;
    for (int row = box.corner.row; row < box.corner.row + box.rows; ++row) {
        for (int column = box.corner.column; column < box.corner.column + box.columns; ++column) {
            const Cell cell{row, column};
            if (board[cell] == Square::Free && board[motion(cell)] != Square::Free) return false;
        }
    }
    return true;
}

std::vector<Motion> symmetriesOn(Grid grid, const Board& board, const Tray& tray) {
    const Box box = boxOf(board);
    const std::vector<Cell> ends = rowEndsOf(board, box);
    std::vector<Motion> symmetries{{grid, {}, {}, box}};
    for (const Turn turn : grid.turns(true).subspan(1)) {
        Box image;
        for (const Cell cell : ends)
            image.include(grid.turned(cell, turn));
        const Motion motion{
            grid, turn, {box.corner.row - image.corner.row, box.corner.column - image.corner.column}, box};
        if (image.rows == box.rows && image.columns == box.columns && grid.allowsShift(motion.shift) &&
            keepsFreeCells(board, motion) && keepsTray(turn, tray, grid))
            symmetries.push_back(motion);
    }
    return symmetries;
}

} // namespace

std::vector<Cell> Motion::operator()(std::vector<Cell> cells) const {
    for (Cell& cell : cells)
        cell = (*this)(cell);
    std::sort(cells.begin(), cells.end());
    return cells;
}

bool keepsTray(Turn turn, const Tray& tray, Grid grid) {
    if (tray.turns && (tray.flips || !turn.reflects())) return true;
    const Tray merged = withTwinsMerged(tray, grid);
    return std::all_of(merged.pieces.begin(), merged.pieces.end(), [&](const Piece& piece) {
        if (piece.most == 0) return true;
        const std::vector<Shape> images = orientationsIn(tray, imageOf(piece.cells, turn, grid), grid);
        return std::any_of(merged.pieces.begin(), merged.pieces.end(), [&](const Piece& other) {
            return other.least == piece.least && other.most == piece.most &&
                   std::find(images.begin(), images.end(), other.cells) != images.end();
        });
    });
}

std::vector<Motion> symmetriesOf(const Region& region, const Tray& tray) {
    return symmetriesOn(region.grid, region.cells, tray);
}

std::vector<Motion> symmetriesOf(const Board& board, const Tray& tray) {
    return symmetriesOn(Grid{}, board, tray);
}

} // namespace dominoscope::pieces
