#pragma once

#include "core/pieces/proofs/case_tree.h"

namespace dominoscope::pieces {

/// The cells from one corner to the other, with both.
struct BoardWindow {
    Cell first;
    Cell last;

    [[nodiscard]] int rows() const { return last.row - first.row + 1; }
    [[nodiscard]] int columns() const { return last.column - first.column + 1; }
};

/// The part of the board in which all the cases play, with a margin. A side that it nearly reaches is taken in.
[[nodiscard]] BoardWindow windowOn(const CaseTree& tree, const Board& board);

} // namespace dominoscope::pieces
