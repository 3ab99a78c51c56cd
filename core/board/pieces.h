#pragma once

// The former names of what is in parts.h.

#include "core/board/parts.h"

namespace dominoscope {

template <class Visit>
void forEachPiece(const Board& board, Visit visit) {
    forEachPart(board, visit);
}

} // namespace dominoscope
