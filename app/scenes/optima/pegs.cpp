#include "app/scenes/optima/pegs.h"

namespace dominoscope::app {

Pegs::Pegs(const Board& board, std::span<const Cell> cells) : pegged_(cells.empty() ? 0 : board.slotCount()) {
    for (const Cell cell : cells) {
        if (board.contains(cell) && board[cell] != Square::Blocked) pegged_[board.indexOf(cell)] = true;
    }
}

Looks Pegs::tinted(Looks looks, const Theme& theme) const {
    return [this, looks = std::move(looks), fill = theme.ink.rgb()](Index at) {
        return has(at) ? CellLook{Square::Free, fill} : looks(at);
    };
}

void Pegs::paint(const BoardPainter& painter, Surface& surface, const Theme& theme, double grown) const {
    painter.eachDetailedCell([&](Index at) {
        if (has(at)) surface.disc(painter.center(at), 0.33 * grown, {theme.ink});
    });
}

} // namespace dominoscope::app
