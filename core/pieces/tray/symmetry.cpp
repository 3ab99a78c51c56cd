#include "core/pieces/tray/symmetry.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

/// The first and last free cell of each kind in each row. However the free cells turn, one of these comes first.
std::vector<Cell> rowEndsOf(const Board& board, const Box& box) {
    const int kinds = board.grid() == kTriangles ? 2 : 1;
    std::vector<Cell> ends;
    for (int row = box.corner.row; row <= box.last().row; ++row) {
        for (int kind = 0; kind < std::min(kinds, box.columns); ++kind) {
            Cell first{row, box.corner.column + kind};
            Cell last{row, first.column + (box.columns - 1 - kind) / kinds * kinds};
            while (first < last && board[first] != Square::Free)
                first.column += kinds;
            while (first < last && board[last] != Square::Free)
                last.column -= kinds;
            if (board[first] == Square::Free) ends.insert(ends.end(), {first, last});
        }
    }
    return ends;
}

bool landsOnFreeCell(const Board& board, const Motion& motion, Cell cell) {
    const Cell image = motion(cell);
    return board.contains(image) && board[image] == Square::Free;
}

bool keepsFreeCells(const Board& board, const Motion& motion) {
    const Box& box = motion.box;
    for (int row = box.corner.row; row < box.corner.row + box.rows; ++row) {
        for (int column = box.corner.column; column < box.corner.column + box.columns; ++column) {
            const Cell cell{row, column};
            if (board[cell] == Square::Free && !landsOnFreeCell(board, motion, cell)) return false;
        }
    }
    return true;
}

} // namespace

std::vector<Cell> Motion::operator()(std::vector<Cell> cells) const {
    for (Cell& cell : cells)
        cell = (*this)(cell);
    std::sort(cells.begin(), cells.end());
    return cells;
}

bool keepsTray(Turn turn, const Tray& tray) {
    if (tray.turns && (tray.mayFlip() || !turn.reflects())) return true;
    const Tray merged = withTwinsMerged(tray);
    return std::all_of(merged.pieces.begin(), merged.pieces.end(), [&](const Piece& piece) {
        if (piece.most == 0) return true;
        const std::vector<Shape> images = orientationsIn(tray, imageOf(piece.cells, turn, tray.grid));
        return std::any_of(merged.pieces.begin(), merged.pieces.end(), [&](const Piece& other) {
            return other.least == piece.least && other.most == piece.most &&
                   std::find(images.begin(), images.end(), other.cells) != images.end();
        });
    });
}

std::vector<Motion> symmetriesOf(const Board& board, const Tray& tray) {
    const Grid grid = board.grid();
    const Box box = boxOf(board);
    const std::vector<Cell> ends = rowEndsOf(board, box);
    std::vector<Motion> symmetries{{grid, {}, {}, box}};
    for (const Turn& turn : grid.turns(true).subspan(1)) {
        Motion motion{grid, turn, {}, box};
        if (!ends.empty()) {
            const auto comesFirst = [&](Cell one, Cell other) { return motion(one) < motion(other); };
            motion.shift = shiftBetween(motion(*std::min_element(ends.begin(), ends.end(), comesFirst)),
                                        *std::min_element(ends.begin(), ends.end()));
        }
        const auto lands = [&](Cell cell) { return landsOnFreeCell(board, motion, cell); };
        if (grid.allowsShift(motion.shift) && std::all_of(ends.begin(), ends.end(), lands) &&
            keepsFreeCells(board, motion) && keepsTray(turn, tray))
            symmetries.push_back(motion);
    }
    return symmetries;
}

} // namespace dominoscope::pieces
