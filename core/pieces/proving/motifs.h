#pragma once

#include "core/pieces/proofs/coloring.h"

#include <algorithm>

namespace dominoscope::pieces {

/// Sorts cells into at most 64 classes: a tile repeats along each row, and `shift` further right in the next.
struct Lattice {
    int rows = 1;
    int columns = 1;
    int shift = 0;
    /// In a box the tile has this many layers, and the next slab of tiles is moved by `layerShift`. Else 0.
    int layers = 0;
    Cell layerShift = {};

    [[nodiscard]] int classCount() const { return std::max(layers, 1) * rows * columns; }
    /// A triangle's corner may be in column -1.
    [[nodiscard]] int classOf(Cell cell) const {
        if (layers == 0) return classInLayer(cell);
        const int layer = cell.row / kLayerPitch;
        const int back = layer / layers * (rows * columns - 1);
        return layer % layers * rows * columns +
               classInLayer({cell.row % kLayerPitch + back * layerShift.row, cell.column + back * layerShift.column});
    }
    /// The class's cell in the first tile.
    [[nodiscard]] Cell cellIn(int of) const {
        return cellOf({of / (rows * columns), of / columns % rows, of % columns});
    }
    /// Whether the grid lets a shape have its corner in some cell of the class.
    [[nodiscard]] bool holdsCorners(int of, Grid grid) const {
        return !grid.allowsShift({0, columns}) || !grid.allowsShift({rows, shift}) || grid.allowsShift(cellIn(of));
    }

    /// Calls `visit(index, class)` for each free cell.
    template <class Visit>
    void forEachCell(const Board& board, Visit visit) const {
        for (int row = 0; row < board.rows(); ++row) {
            int along = classOf({row, 0}) % columns;
            const int first = classOf({row, 0}) - along;
            for (Index at = board.indexOf({row, 0}), end = at + board.columns(); at < end; ++at) {
                if (board.isFree(at)) visit(at, first + along);
                if (++along == columns) along = 0;
            }
        }
    }

    [[nodiscard]] int classInLayer(Cell cell) const {
        return cell.row % rows * columns + (cell.column + columns + cell.row / rows * (columns - shift)) % columns;
    }
};

/// Ways to shade some classes of one lattice.
struct Motif {
    Lattice lattice;
    Pattern pattern;
    /// A bit for each shaded class. Those that shade less come first.
    std::vector<std::uint64_t> shadings;
};

/// By rising number of classes, and stripes first: every shading of up to 9 classes, one or two of up to 16, and
/// then single stripes and blocks. Of a shading and its opposite, one is left out.
[[nodiscard]] const std::vector<Motif>& allMotifs(Grid grid = {});

} // namespace dominoscope::pieces
