#pragma once

#include "core/board/box.h"

namespace dominoscope::pieces {

/// The corner of a box from which a sweep begins, and whether it goes along the rows or the columns.
struct Vantage {
    Box box;
    bool reversesRows = false;
    bool reversesColumns = false;
    /// Comes after the reversals.
    bool transposes = false;

    /// Where the sweep sees a cell, with that corner as (0, 0).
    [[nodiscard]] Cell operator()(Cell cell) const {
        const int row = reversesRows ? box.last().row - cell.row : cell.row - box.corner.row;
        const int column = reversesColumns ? box.last().column - cell.column : cell.column - box.corner.column;
        return transposes ? Cell{column, row} : Cell{row, column};
    }
};

} // namespace dominoscope::pieces
