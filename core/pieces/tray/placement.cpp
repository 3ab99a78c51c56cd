#include "core/pieces/tray/placement.h"

#include "core/basics/as_is.h"
#include "core/pieces/tray/forms.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

bool mayLie(const Board& board, const Tray& tray, const std::vector<Form>& forms, const Placement& placement) {
    const auto isFree = [&](Cell cell) { return board.contains(cell) && board[cell] == Square::Free; };
    return std::all_of(placement.cells.begin(), placement.cells.end(), isFree) && hasForm(forms, placement) &&
           tray.pieces[placement.piece].most > 0;
}

} // namespace

Placement placementAt(int piece, Shape shape, Cell corner) {
    for (Cell& cell : shape)
        cell = {cell.row + corner.row, cell.column + corner.column};
    return {piece, std::move(shape)};
}

bool canLay(const Board& board, const Tray& tray, const Placement& placement) {
    return mayLie(board, tray, formsOf(tray), placement);
}

Result<Remainder> remainderAfter(Board board, Tray tray, const std::vector<Placement>& laid) {
    const std::vector<Form> forms = formsOf(tray);
    for (std::size_t at = 0; at < laid.size(); ++at) {
        if (!mayLie(board, tray, forms, laid[at])) {
            return refuse(
                say("piece %1 is not one that the tray still has, or does not lie on free cells", {asIs(at + 1)}));
        }
        for (const Cell cell : laid[at].cells)
            board[cell] = Square::Blocked;
        takeFrom(tray.pieces[laid[at].piece], 1);
    }
    return Remainder{std::move(board), std::move(tray)};
}

} // namespace dominoscope::pieces
