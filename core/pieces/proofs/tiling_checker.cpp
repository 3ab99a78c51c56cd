#include "core/basics/limits.h"
#include "core/pieces/proofs/checkers.h"

namespace dominoscope::pieces {

Result<void> checkTiling(const Board& board, const Tray& tray, const Tiling& tiling) {
    const Result<Remainder> left = remainderAfter(board, tray, tiling);
    if (!left) return failureOf(left);
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (left->board.isFree(at)) return refuse("nothing covers " + nameOf(board.cellAt(at), board.grid()));
    }
    for (const Piece& piece : left->tray.pieces) {
        if (piece.least > 0) return refuse("the tiling needs " + withCommas(piece.least) + " more of " + piece.name);
    }
    return {};
}

} // namespace dominoscope::pieces
