#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces {

std::vector<Form> formsOf(const Tray& tray) {
    std::vector<Form> forms;
    for (int piece = 0; piece < tray.count(); ++piece) {
        if (tray.pieces[piece].most == 0) continue;
        for (Shape& shape : orientationsIn(tray, tray.pieces[piece].cells))
            forms.push_back({piece, std::move(shape), tray.grid});
    }
    return forms;
}

bool hasForm(const std::vector<Form>& forms, const Placement& placement) {
    const std::vector<Cell>& cells = placement.cells;
    return std::any_of(forms.begin(), forms.end(), [&](const Form& form) {
        if (cells.empty()) return false;
        const Cell shift = shiftBetween(form.cells[0], cells[0]);
        const auto liesAlike = [&](Cell own, Cell laid) { return shifted(own, shift) == laid; };
        return form.piece == placement.piece && form.grid.allowsShift(shift) &&
               std::equal(form.cells.begin(), form.cells.end(), cells.begin(), cells.end(), liesAlike);
    });
}

std::vector<Placement> placementsOver(const Board& board, const std::vector<Form>& forms, Cell cell, int enough) {
    std::vector<Placement> found;
    for (const Form& form : forms) {
        for (const Cell over : form.cells) {
            const Cell corner{cell.row - over.row, cell.column - over.column};
            const auto isFree = [&](Cell own) {
                const Cell laid{corner.row + own.row, corner.column + own.column};
                return board.contains(laid) && board[laid] == Square::Free;
            };
            if (!form.grid.allowsShift(corner) || !std::all_of(form.cells.begin(), form.cells.end(), isFree)) continue;
            found.push_back(placementAt(form.piece, form.cells, corner));
            if (std::ssize(found) == enough) return found;
        }
    }
    return found;
}

std::vector<Form> affordableFormsOf(const Tray& tray, int area) {
    std::int64_t spare = area;
    for (const Piece& piece : tray.pieces)
        spare -= std::int64_t{piece.least} * piece.size();
    std::vector<Form> forms = formsOf(tray);
    std::erase_if(forms, [&](const Form& form) {
        const Piece& piece = tray.pieces[form.piece];
        return spare < (piece.least > 0 ? 0 : piece.size());
    });
    return forms;
}

void takeFrom(Piece& piece, int used) {
    piece.least = std::max(0, piece.least - used);
    if (piece.most != kAnyNumber) piece.most -= used;
}

Stencil::Stencil(const Board& board, const Shape& shape)
    : board_(board),
      firstColumn_(std::none_of(shape.begin(), shape.end(), [](Cell cell) { return cell.column == 0; }) ? -1 : 0),
      rows_(std::max(0, board.rows() - heightOf(shape) + 1)), columns_(board.columns() - widthOf(shape) + 1) {
    if (columns_ <= firstColumn_ || rows_ < 1) {
        rows_ = 0;
        return;
    }
    for (const Cell cell : shape)
        offsets_.push_back(cell.row * board.stride() + cell.column);
}

} // namespace dominoscope::pieces
