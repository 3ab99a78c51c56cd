#include "app/scenes/board/piece_layer.h"

#include "app/paint/piece_painter.h"
#include "core/pieces/tray/forms.h"
#include <algorithm>

namespace dominoscope::app {

int colorNumberOf(const pieces::Tray& tray, const pieces::Placement& placement) {
    if (tray.count() > 1) return placement.piece;
    const std::vector<pieces::Shape> ways = pieces::orientationsOf(tray.pieces[0].cells, true, tray.grid);
    return static_cast<int>(std::find(ways.begin(), ways.end(), pieces::shapeOf(placement.cells, tray.grid)) -
                            ways.begin());
}

PieceLayer::PieceLayer(const Board& board, const pieces::Tray& tray, pieces::Tiling placements)
    : placements_(std::move(placements)), owners_(placements_.empty() ? 0 : board.slotCount(), -1) {
    // Finding a piece's orientation is slow, and a large board has millions of pieces in a few of them.
    std::vector<std::pair<std::vector<pieces::Form>, int>> known;
    const auto colorOf = [&](const pieces::Placement& placement) {
        if (tray.count() > 1) return colorNumberOf(tray, placement);
        for (const auto& [form, color] : known) {
            if (pieces::hasForm(form, placement)) return color;
        }
        const pieces::Form form{placement.piece, placement.cells, tray.grid};
        return known.emplace_back(std::vector{form}, colorNumberOf(tray, placement)).second;
    };
    colors_.reserve(placements_.size());
    for (const pieces::Placement& placement : placements_) {
        for (const Cell cell : placement.cells)
            owners_[board.indexOf(cell)] = static_cast<std::int32_t>(colors_.size());
        colors_.push_back(colorOf(placement));
    }
}

PieceLayer PieceLayer::firstOnes(int count) const {
    PieceLayer part = *this;
    part.placements_.resize(count);
    std::replace_if(
        part.owners_.begin(), part.owners_.end(), [&](std::int32_t owner) { return owner >= count; }, -1);
    return part;
}

QColor PieceLayer::fillOf(const Theme& theme, const pieces::Placement& placement) const {
    return pieceColor(theme, colorOf(placement));
}

Looks PieceLayer::tinted(Looks looks, const Theme& theme) const {
    return [this, looks = std::move(looks), &theme](Index index) {
        return at(index) != nullptr ? CellLook{Square::Free, fillOf(theme, *at(index)).rgb()} : looks(index);
    };
}

void PieceLayer::eachVisible(const BoardPainter& painter,
                             const std::function<void(const pieces::Placement&)>& visit) const {
    std::vector<bool> seen(placements_.size());
    painter.eachDetailedCell([&](Index index) {
        if (at(index) == nullptr || seen[owners_[index]]) return;
        seen[owners_[index]] = true;
        visit(*at(index));
    });
}

void PieceLayer::paint(const BoardPainter& painter, Surface& surface, const Theme& theme, double grown) const {
    eachVisible(painter, [&](const pieces::Placement& placement) {
        paintPiece(surface, painter.layout(), placement.cells, pieceInk(theme, fillOf(theme, placement)), grown);
    });
}

} // namespace dominoscope::app
