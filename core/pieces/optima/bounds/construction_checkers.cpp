#include "core/pieces/optima/bounds/checkers.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces::optima {

namespace {

Result<void> checkNoRoom(const Board& board, const Tray& tray, const Job& job) {
    const std::optional<Placement> room = findRoom(board, tray, job);
    if (!room) return {};
    return refuse(tray.pieces[room->piece].name + " still fits at " + nameOf(room->cells[0], board.grid()));
}

} // namespace

std::optional<Placement> findRoom(const Board& board, const Tray& tray, const Job& job) {
    for (const Form& form : formsOf(tray)) {
        const Stencil stencil(board, form.cells);
        std::optional<Cell> first;
        for (int row = 0; row < stencil.rows() && !first; ++row) {
            job.poll();
            stencil.forEachFitIn(row, [&](Cell corner, Index) { first = first.value_or(corner); });
        }
        if (first) return placementAt(form.piece, form.cells, *first);
    }
    return std::nullopt;
}

Result<void> checkPieces(const Board& board, const Tray& tray, Goal goal, const std::vector<Placement>& pieces,
                         const Job& job) {
    if (goal.aim == Aim::Block) return refuse("a board is blocked by cells, and not by pieces");
    if (goal.tiles()) return checkTiling(board, tray, pieces);
    const Result<Remainder> left = remainderAfter(board, tray, pieces);
    if (!left) return failureOf(left);
    return goal.aim == Aim::Jam ? checkNoRoom(left->board, left->tray, job) : Result<void>();
}

Result<void> checkBlocking(const Board& board, const Tray& tray, const std::vector<Cell>& cells, const Job& job) {
    Board left = board;
    for (const Cell cell : cells) {
        if (!left.contains(cell) || left[cell] != Square::Free) return refuse("a cell to block is not free");
        left[cell] = Square::Blocked;
    }
    return checkNoRoom(left, tray, job);
}

} // namespace dominoscope::pieces::optima
