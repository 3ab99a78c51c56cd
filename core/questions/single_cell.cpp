#include "core/questions/single_cell.h"

#include "core/document/tray_edits.h"
#include "core/pieces/left_cells.h"
#include "core/pieces/proofs/totals.h"

namespace dominoscope {

Subject withoutSingleCell(Subject subject) {
    if (!hasTray(subject)) return subject;
    const pieces::Tray left = restOf(subject).tray;
    const pieces::Tray others = pieces::withoutItsSingleCell(left);
    if (others == left) return subject;
    const int area = restOf(subject).board.count(Square::Free) - 1;
    const auto canCover = [&](const pieces::Tray& tray) {
        const Job job;
        return area >= 0 && pieces::Totals(pieces::weightlessSuppliesOf(tray), area, job).exist();
    };
    if (canCover(left) && !canCover(others)) return subject;
    // Single cells that already lie on the board stay.
    pieces::Tray tray = trayOf(subject);
    for (int at = 0; at < tray.count(); ++at) {
        pieces::Piece& piece = tray.pieces[at];
        piece.most -= left.pieces[at].most - others.pieces[at].most;
        piece.least = std::min(piece.least, piece.most);
    }
    return withTray(std::move(subject), std::move(tray));
}

} // namespace dominoscope
