#include "app/scenes/proofs/obstruction_layer.h"

namespace dominoscope::app {

ObstructionLayer::ObstructionLayer(const Board& board, const Obstruction& obstruction)
    : roles_(board.slotCount()), crowded_(std::ssize(obstruction.crowded)), partners_(std::ssize(obstruction.partners)),
      first_(obstruction.crowded.front()) {
    for (const Index at : obstruction.crowded)
        roles_[at] = Role::Crowded;
    for (const Index at : obstruction.partners)
        roles_[at] = Role::Partner;
}

Looks ObstructionLayer::tinted(Looks looks, const Theme& theme, bool detailed) const {
    return [this, looks = std::move(looks), crowded = (detailed ? theme.badFill : theme.bad).rgb(),
            partner = theme.accentFill.rgb()](Index at) {
        return roles_[at] == Role::None ? looks(at)
                                        : CellLook{Square::Free, roles_[at] == Role::Crowded ? crowded : partner};
    };
}

void ObstructionLayer::paint(const BoardPainter& painter, Surface& surface, const Theme& theme,
                             const Board& board) const {
    constexpr int kMostLinkedCells = 12;
    painter.eachDetailedCell([&](Index at) {
        if (roles_[at] != Role::Crowded || crowded_ > kMostLinkedCells) return;
        board.forEachNeighbor(at, [&](Index beside) {
            if (roles_[beside] == Role::Partner)
                surface.path({{painter.center(at), painter.center(beside)}}, stroke(theme.ink, 0.035));
        });
    });
    painter.eachDetailedCell([&](Index at) {
        if (roles_[at] == Role::Crowded) painter.triangle(at, theme.bad);
        if (roles_[at] == Role::Partner) painter.ring(at, theme.accent, 0.2, theme.paper);
    });
    painter.beacon(first_, theme.bad);
}

QString ObstructionLayer::claim() const {
    if (partners_ == 0) return tr("the cell marked ▲ has no free neighbor at all");
    return tr("the %1 cells marked ▲ have only %2 between them")
        .arg(numeral(crowded_), plural(partners_, "%1 neighbor ○", "%1 neighbors ○"));
}

Legend ObstructionLayer::legend(const Theme& theme) {
    return {{{theme.bad, tr("crowded cells"), LegendEntry::Shape::Triangle},
             {theme.accent, tr("their neighbors"), LegendEntry::Shape::Ring}}};
}

} // namespace dominoscope::app
