#include "core/pieces/optima/patterns/greedy.h"

#include "core/pieces/search/retiling.h"
#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces::optima {

std::vector<Placement> filledUp(Board board, Tray tray, std::vector<Placement> wanted, bool smallFirst, Meter& meter) {
    meter.require(bytesOfTiling(tray, board.count(Square::Free)));
    std::vector<Placement> laid;
    const auto lay = [&](Placement placement) {
        meter.spend(40 + 2 * std::ssize(placement.cells));
        const auto isFree = [&](Cell cell) { return board.contains(cell) && board[cell] == Square::Free; };
        Piece& piece = tray.pieces[placement.piece];
        if (piece.most == 0 || !std::all_of(placement.cells.begin(), placement.cells.end(), isFree)) return;
        for (const Cell cell : placement.cells)
            board[cell] = Square::Blocked;
        takeFrom(piece, 1);
        laid.push_back(std::move(placement));
    };
    for (Placement& placement : wanted)
        lay(std::move(placement));
    std::vector<Form> forms = formsOf(tray);
    std::stable_sort(forms.begin(), forms.end(), [&](const Form& one, const Form& other) {
        return smallFirst ? one.cells.size() < other.cells.size() : one.cells.size() > other.cells.size();
    });
    for (const Form& form : forms) {
        const Stencil stencil(board, form.cells);
        for (int row = 0; row < stencil.rows() && tray.pieces[form.piece].most > 0; ++row) {
            meter.spend(3 * board.columns());
            stencil.forEachFitIn(row, [&](Cell corner, Index) { lay(placementAt(form.piece, form.cells, corner)); });
        }
    }
    return laid;
}

std::vector<Cell> blockGreedily(Board board, const Tray& tray, Meter& meter) {
    std::vector<Cell> cells;
    for (const Form& form : formsOf(tray)) {
        const Stencil stencil(board, form.cells);
        for (int row = 0; row < stencil.rows(); ++row) {
            meter.spend(board.columns() * (2 + std::ssize(form.cells) / 2));
            stencil.forEachFitIn(row, [&](Cell, Index corner) {
                board[corner + stencil.offsets().back()] = Square::Blocked;
                cells.push_back(board.cellAt(corner + stencil.offsets().back()));
            });
        }
    }
    return cells;
}

} // namespace dominoscope::pieces::optima
