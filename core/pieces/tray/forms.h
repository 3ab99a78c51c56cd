#pragma once

#include "core/pieces/tray/placement.h"

#include <algorithm>

namespace dominoscope::pieces {

/// A piece in one of its orientations.
struct Form {
    int piece = 0;
    Shape cells;
    Grid grid = {};
};

/// The orientations of all pieces of which the tray allows any, piece by piece.
[[nodiscard]] std::vector<Form> formsOf(const Tray& tray);
/// Whether the placement is one of the forms of its piece, moved.
[[nodiscard]] bool hasForm(const std::vector<Form>& forms, const Placement& placement);
/// The placements of `forms` on free cells that cover `cell`, or the first `enough` of them.
[[nodiscard]] std::vector<Placement> placementsOver(const Board& board, const std::vector<Form>& forms, Cell cell,
                                                    int enough = kAnyNumber);
/// The forms that leave enough of `area` for the pieces which the tray still demands.
[[nodiscard]] std::vector<Form> affordableFormsOf(const Tray& tray, int area);

/// Lowers the limits of a piece of which `used` now lie.
void takeFrom(Piece& piece, int used);

/// Finds where a shape lies on free cells only.
class Stencil {
public:
    /// `board` must outlive it.
    Stencil(const Board& board, const Shape& shape);

    /// The shape's row 0 can be in this many rows.
    [[nodiscard]] int rows() const { return rows_; }
    /// From the index of the shape's corner to those of its cells.
    [[nodiscard]] const std::vector<Index>& offsets() const { return offsets_; }

    /// Calls `visit(corner, its index)` for each fit with its corner in `row`.
    template <class Visit>
    void forEachFitIn(int row, Visit visit) const {
        Index at = board_.indexOf({row, firstColumn_});
        for (int column = firstColumn_; column < columns_; ++column, ++at) {
            if (board_.grid().allowsShift({row, column}) &&
                std::all_of(offsets_.begin(), offsets_.end(), [&](Index step) { return board_.isFree(at + step); }))
                visit(Cell{row, column}, at);
        }
    }

private:
    const Board& board_;
    /// -1 for triangles that start in column 1.
    int firstColumn_;
    int rows_;
    int columns_;
    std::vector<Index> offsets_;
};

} // namespace dominoscope::pieces
