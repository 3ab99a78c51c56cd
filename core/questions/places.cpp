#include "core/questions/places.h"

namespace dominoscope {

std::vector<Cell> cellsAt(const Board& board, const std::vector<Index>& indices) {
    std::vector<Cell> cells(indices.size());
    std::transform(indices.begin(), indices.end(), cells.begin(), [&](Index at) { return board.cellAt(at); });
    return cells;
}

std::vector<Index> freeNeighborsAt(const Board& board, Index cell) {
    std::vector<Index> neighbors;
    board.forEachNeighbor(cell, [&](Index neighbor) {
        if (board.isFree(neighbor)) neighbors.push_back(neighbor);
    });
    return neighbors;
}

std::vector<Cell> coveredCellsIn(const Board& board, coloring::Line line) {
    return cellsWhere(board, [&](Index at) {
        const Cell cell = board.cellAt(at);
        return isHalf(board[at]) && (line.axis == coloring::Axis::Row ? cell.row : cell.column) == line.number;
    });
}

Phrase named(Cell cell, Grid grid) {
    return verbatim(nameOf(cell, grid));
}

Phrase named(coloring::Line line) {
    return line.axis == coloring::Axis::Row ? say("row %1", {line.number + 1}) : say("column %1", {line.number + 1});
}

std::vector<Cell> cellsOfProof(const Analysis& analysis) {
    const Board& board = analysis.tiling;
    if (analysis.verdict != Verdict::None) return cellsAt(board, analysis.cycle);
    switch (analysis.reason) {
    case Impossibility::UnequalColorsInPiece: return cellsAt(board, analysis.piece);
    case Impossibility::DeadEnd: return {board.cellAt(analysis.forcing.deadEnd)};
    case Impossibility::Hall: return cellsAt(board, analysis.obstruction.crowded);
    default: return {};
    }
}

} // namespace dominoscope
