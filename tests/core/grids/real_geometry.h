#pragma once

#include "core/pieces/tray/tray.h"

#include <map>
#include <set>

// An oracle that knows a grid only by where the centers of its cells lie in space, and shares nothing with `Grid`.
namespace dominoscope::testing {

using Vector = std::array<double, 3>;
using Matrix = std::array<Vector, 3>;

/// Neighbors are 1 apart.
[[nodiscard]] Vector realCenterOf(Cell cell, Grid grid);
[[nodiscard]] double realDistance(Cell one, Cell other, Grid grid);
/// Whether one set of cells is the other after a rigid motion, or with `mirrors` after a reflection too.
[[nodiscard]] bool areCongruent(const std::vector<Cell>& one, const std::vector<Cell>& other, Grid grid, bool mirrors);

/// Everything about a board of up to 20 free cells, by trying all.
class RealBoard {
public:
    RealBoard(const Board& board, const pieces::Tray& tray);

    /// Each is the sorted list of its pieces' cells, a bit for each free cell.
    using Tilings = std::set<std::vector<std::uint32_t>>;
    [[nodiscard]] Tilings tilings(std::uint32_t without = 0) const;
    [[nodiscard]] int tilingsUpToSymmetry() const;
    [[nodiscard]] int mostThatFit() const;
    [[nodiscard]] int fewestThatJam() const;
    [[nodiscard]] int fewestThatBlock() const;
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

private:
    struct Place {
        int piece = 0;
        std::uint32_t bits = 0;
    };

    /// Where the cells land when `points` are turned and their first is put on the cell `onto`. Empty if any misses.
    [[nodiscard]] std::vector<int> landed(const std::vector<Vector>& points, const Matrix& turn, int onto) const;
    /// Calls `visit(places, covered, used of each piece)` for each set of places that do not overlap.
    template <class Visit>
    void forEachPacking(Visit visit) const;

    pieces::Tray tray_;
    std::vector<Cell> cells_;
    std::vector<Vector> centers_;
    std::vector<Place> places_;
};

} // namespace dominoscope::testing
