#pragma once

#include "core/board/box.h"
#include "core/pieces/proofs/case_tree.h"

namespace dominoscope::pieces {

/// The part of the board in which all the cases play, with a margin. A side that it nearly reaches is taken in.
[[nodiscard]] Box windowOn(const CaseTree& tree, const Board& board);

} // namespace dominoscope::pieces
