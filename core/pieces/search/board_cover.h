#pragma once

#include "core/pieces/search/cover.h"
#include "core/pieces/search/vantage.h"
#include "core/pieces/tray/placement.h"
#include "core/pieces/tray/symmetry.h"

namespace dominoscope::pieces {

/// Tiling a region as a cover, and the way back from it. Its cells are the free ones, numbered along the short side.
/// Its options are the placements, with their cells in reading order. For fault-free tilings of squares its lines are
/// the inner grid lines, which an option holds if it cuts them.
class BoardCover : public Cover {
public:
    /// Twins in `tray` must be merged. O(placements).
    BoardCover(const Board& board, Tray tray, bool faultFree, Meter& meter);

    /// An upper bound on the cells of all options together. O(cells).
    [[nodiscard]] static std::int64_t sizeFor(const Board& board, const Tray& tray);

    [[nodiscard]] const Tray& tray() const { return tray_; }
    [[nodiscard]] Cell cellAt(int item) const { return cells_[item]; }
    /// `cell` must be free. O(log cells).
    [[nodiscard]] int itemAt(Cell cell) const;
    /// The option on these free cells, which must be in reading order, or -1.
    [[nodiscard]] int optionOn(const std::vector<Cell>& cells) const;
    /// `motion` must be one of `symmetriesOf` the region. O(cells log cells).
    [[nodiscard]] Symmetry symmetryOf(const Motion& motion) const;

    [[nodiscard]] Placement placementOf(int option) const;
    /// In the reading order of their first cells.
    [[nodiscard]] Tiling tilingOf(const std::vector<int>& options) const;

private:
    struct Draft;

    BoardCover(Draft draft, Meter& meter);
    /// The item of the line between two neighbors.
    [[nodiscard]] int lineBetween(Cell one, Cell other) const;

    Tray tray_;
    Box box_;
    /// It sees the cells in the order of their items.
    Vantage order_;
    std::vector<Cell> cells_;
};

/// The order of a tiling's placements.
[[nodiscard]] inline bool beginsBefore(const Placement& one, const Placement& other) {
    return one.cells[0] < other.cells[0];
}

} // namespace dominoscope::pieces
