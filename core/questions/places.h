#pragma once

#include "core/basics/phrase.h"
#include "core/problems/coloring/coloring.h"
#include "core/tiling/analysis.h"

// The cells that a judge points at.

namespace dominoscope {

/// In reading order.
template <class Test>
[[nodiscard]] std::vector<Cell> cellsWhere(const Board& board, Test test) {
    std::vector<Cell> cells;
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
        if (board.contains(board.cellAt(at)) && test(at)) cells.push_back(board.cellAt(at));
    }
    return cells;
}

[[nodiscard]] std::vector<Cell> cellsAt(const Board& board, const std::vector<Index>& indices);
[[nodiscard]] std::vector<Index> freeNeighborsAt(const Board& board, Index cell);

/// The cells of a row or column that dominoes cover.
[[nodiscard]] std::vector<Cell> coveredCellsIn(const Board& board, coloring::Line line);
/// "(2, 3)"
[[nodiscard]] Phrase named(Cell cell, Grid grid = {});

/// "row 3" or "column 1".
[[nodiscard]] Phrase named(coloring::Line line);

/// The cells that `tell` speaks of.
[[nodiscard]] std::vector<Cell> cellsOfProof(const Analysis& analysis);

} // namespace dominoscope
