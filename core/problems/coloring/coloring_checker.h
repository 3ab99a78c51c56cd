#pragma once

#include "core/problems/coloring/coloring.h"
#include "core/problems/fault.h"

namespace dominoscope::coloring {

inline constexpr FaultKind kOneColorDomino{"one_color_domino"};
inline constexpr FaultKind kPaintedEmptyCell{"painted_empty_cell"};
inline constexpr FaultKind kUnpaintedCell{"unpainted_cell"};
inline constexpr FaultKind kUnbalancedRow{"unbalanced_row"};
inline constexpr FaultKind kUnbalancedColumn{"unbalanced_column"};
inline constexpr FaultKind kPaintingExists{"painting_exists"};

struct PaintedBoard {
    Board board;
    /// Empty when the answer is -1.
    Painting painting;
    /// The line of each row, or of the -1, in the answer's text, where there is one.
    std::vector<int> rowLines;
};

/// White minus black in each row and column.
struct Balances {
    std::vector<int> rows;
    std::vector<int> columns;
    [[nodiscard]] int of(Line line) const { return (line.axis == Axis::Row ? rows : columns)[line.number]; }
};

[[nodiscard]] Balances balancesOf(const Board& board, const Painting& painting);

/// Adds every fault of `answer`. O(cells).
void check(const PaintedBoard& answer, Faults& faults);

} // namespace dominoscope::coloring
