#pragma once

#include "core/board/board.h"

namespace dominoscope {

/// The cells that `start` reaches through sides, over cells for which `claim` says yes. `claim` must say yes at
/// most once for a cell, and never for the border. O(result).
template <class Claim>
void floodFrom(const Board& board, Index start, std::vector<Index>& reached, Claim claim) {
    reached.clear();
    if (claim(start)) reached.push_back(start);
    for (std::size_t next = 0; next < reached.size(); ++next) {
        board.forEachNeighbor(reached[next], [&](Index neighbor) {
            if (claim(neighbor)) reached.push_back(neighbor);
        });
    }
}

/// Calls `visit` with the cells of each connected part of the free cells. O(cells).
template <class Visit>
void forEachPart(Board board, Visit visit) {
    std::vector<Index> part;
    for (Index at = board.firstIndex(), end = board.endIndex(); at < end; ++at) {
        if (!board.isFree(at)) continue;
        floodFrom(board, at, part, [&](Index cell) {
            if (!board.isFree(cell)) return false;
            board[cell] = Square::Blocked;
            return true;
        });
        visit(part);
    }
}

} // namespace dominoscope
