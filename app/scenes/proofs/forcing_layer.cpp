#include "app/scenes/proofs/forcing_layer.h"
#include "app/scenes/board/lozenge_looks.h"
#include "app/scenes/board/lozenge_words.h"
#include "core/tiling/sides.h"

#include <algorithm>
#include <set>

namespace dominoscope::app {

namespace {

void paintCause(const BoardPainter& painter, Surface& surface, const Theme& theme, Index from, Index to) {
    const QPointF side = (painter.center(from) + painter.center(to)) / 2;
    const QPointF along = (painter.center(to) - painter.center(from)) * 0.11;
    surface.disc(side, 0.19, {theme.paper, theme.ink, 0.02});
    painter.arrow(side - along, side + along, theme.ink, 0.04);
}

std::uint8_t shadeOfWave(std::int64_t wave, int waves) {
    return static_cast<std::uint8_t>(255 * wave / std::max(1, waves - 1));
}

} // namespace

void paintClosedSides(const BoardPainter& painter, const Board& board, Index at, Index partner, double grown) {
    const Cell cell = board.cellAt(at);
    for (const Direction side : kDirections) {
        if (board.touches(at, side) && board.neighbor(at, side) != partner)
            painter.cross((painter.layout().centerOf(cell) + painter.layout().centerOf(neighborOf(cell, side))) / 2,
                          0.16 * grown);
    }
}

void paintProposal(const BoardPainter& painter, Surface& surface, const Theme& theme, Index at, Index partner,
                   double grown) {
    painter.beacon(at, theme.focus);
    painter.domino(at, partner, {theme.focusFill, theme.focus, 0.055}, grown);
    if (!painter.detailed()) return;
    const QPointF from = painter.center(at);
    surface.disc(from, 0.125, {theme.ink});
    painter.arrow(from, from + (painter.center(partner) - from) * grown, theme.ink);
}

ForcingLayer::ForcingLayer(const Board& board, const Forcing& forcing)
    : board_(board), forcing_(forcing), stepOf_(stepOfEachCell(forcing)), shadeOf_(stepOf_.size()) {
    const int waves = forcing.waves.count();
    for (int wave = 0; wave < waves; ++wave) {
        const std::uint8_t shade = shadeOfWave(wave, waves);
        for (int step = forcing.waves.startOf(wave); step < forcing.waves.endOf(wave); ++step)
            shadeOf_[forcing.cells[step]] = shadeOf_[forcing.board.partner(forcing.cells[step])] = shade;
    }
}

Looks ForcingLayer::looks(const Frame& frame, int laid) const {
    const Theme& theme = *frame.theme;
    const std::string scheme = frame.options[setting::kColorBy];
    std::vector<QRgb> ramp(256);
    for (int shade = 0; shade < 256; ++shade)
        ramp[shade] = theme.ramp(shade / 255.0).rgb();
    const std::array<QRgb, 4> compass{theme.compass[0].rgb(), theme.compass[1].rgb(), theme.compass[2].rgb(),
                                      theme.compass[3].rgb()};
    const int parities = scheme == "direction" ? 1 : 0;
    const bool byWave = scheme != "orientation" && parities == 0;
    const std::array<QRgb, 3> kinds = lozengeColors(theme);
    const bool all = laid >= forcing_.stepCount();
    return [=, this, byHand = theme.laid.rgb()](Index at) -> CellLook {
        const Square before = board_[at];
        if (before != Square::Free) return {before, byHand};
        const Square after = forcing_.board[at];
        if (after == Square::Free || (!all && stepOf_[at] > laid)) return {Square::Free, 0};
        if (byWave) return {after, ramp[shadeOf_[at]]};
        if (board_.grid() == kTriangles) return {after, kinds[static_cast<int>(lozengeKindOf(at, after))]};
        const Index first = isFirstHalf(after) ? at : forcing_.board.partner(at);
        return {after, compass[(static_cast<int>(after) & 1) + 2 * (first & parities)]};
    };
}

Control ForcingLayer::numbersControl() const {
    return Control::toggle(setting::kNumbers, tr("Step numbers"),
                           worded(board_, tr("Number the forced dominoes, on the cell that forced each"),
                                  tr("Number the forced lozenges, on the cell that forced each")));
}

void ForcingLayer::paintNumbers(const BoardPainter& painter, const Looks& looks, int laid) const {
    painter.eachDetailedCell([&](Index at) {
        const int step = stepOf_[at];
        if (step > 0 && step <= laid && forcing_.cells[step - 1] == at)
            painter.label(painter.center(at), QString::number(step), inkOn(looks(at).fill));
    });
}

void ForcingLayer::paintNext(const BoardPainter& painter, const Theme& theme, int laid) const {
    const auto isOpen = [&](Index at) { return board_.isFree(at) && (stepOf_[at] == 0 || stepOf_[at] > laid); };
    const Sides sides(board_);
    painter.eachDetailedCell([&](Index at) {
        const std::array<Index, 4> beside = sides.of(at);
        if (isOpen(at) && std::count_if(beside.begin(), beside.end(), isOpen) == 1) painter.ring(at, theme.focus);
    });
}

void ForcingLayer::paintReason(const BoardPainter& painter, Surface& surface, const Theme& theme, int step,
                               double progress) const {
    const Index at = forcing_.cells[step - 1];
    const Index partner = forcing_.board.partner(at);
    paintProposal(painter, surface, theme, at, partner, eased(progress, 0.35, 1));
    paintClosedSides(painter, board_, at, partner, eased(progress, 0, 0.35));
}

void ForcingLayer::paintDeadEnd(const BoardPainter& painter, const Theme& theme, double progress) const {
    const Index dead = forcing_.deadEnd;
    painter.domino(dead, dead, {theme.badFill, theme.bad, 0.06});
    painter.label(painter.center(dead), "!", theme.bad, 0.45);
    paintClosedSides(painter, board_, dead, kNoCell, eased(progress));
    painter.beacon(dead, theme.bad);
}

void ForcingLayer::paintAllCauses(const BoardPainter& painter, Surface& surface, const Theme& theme, int laid) const {
    painter.eachDetailedCell([&](Index at) {
        const int step = stepOf_[at];
        if (step == 0 || step > laid || forcing_.cells[step - 1] != at) return;
        board_.forEachNeighbor(at, [&](Index beside) {
            if (stepOf_[beside] > 0 && stepOf_[beside] < step) paintCause(painter, surface, theme, beside, at);
        });
    });
}

void ForcingLayer::paintChain(const BoardPainter& painter, Surface& surface, const Theme& theme, Index at) const {
    constexpr std::size_t kMostCauses = 4000;
    const std::vector<Cause> causes =
        chainOfCauses(forcing_, stepOf_, stepOf_[at] > 0 ? forcing_.cells[stepOf_[at] - 1] : at, kMostCauses);
    std::set<int> steps{stepOf_[at]};
    for (const Cause& cause : causes)
        steps.insert(cause.earlierStep);
    steps.erase(0);
    for (const int step : steps) {
        const Index cell = forcing_.cells[step - 1];
        if (!painter.shows(cell)) continue;
        if (painter.detailed())
            painter.frame(cell, forcing_.board.partner(cell), theme.focus);
        else
            surface.tiles({painter.layout().boxOf(board_.cellAt(cell)) |
                           painter.layout().boxOf(board_.cellAt(forcing_.board.partner(cell)))},
                          theme.focus);
    }
    for (const Cause& cause : causes) {
        if (painter.detailed() && painter.shows(cause.closed))
            paintCause(painter, surface, theme, cause.closedBy, cause.closed);
    }
}

Legend ForcingLayer::legend(const Frame& frame) const {
    const std::array<QColor, 4>& compass = frame.theme->compass;
    const std::string scheme = frame.options[setting::kColorBy];
    if (forcing_.stepCount() == 0) return {};
    if (scheme != "wave" && board_.grid() == kTriangles) return lozengeLegend(*frame.theme);
    if (scheme == "orientation") return {{{compass[0], tr("flat")}, {compass[1], tr("upright")}}};
    if (scheme == "direction")
        return {{{compass[0], tr("flat, from light")},
                 {compass[2], tr("from dark")},
                 {compass[1], tr("upright, from light")},
                 {compass[3], tr("from dark")}}};
    if (forcing_.waves.count() == 1) return {{{frame.theme->ramp(0), tr("forced")}}};
    constexpr int kMostShades = 32;
    const int waves = forcing_.waves.count();
    const int shades = std::min(waves, kMostShades);
    Legend legend{{}, tr("wave 1"), numeral(waves)};
    for (std::int64_t shade = 0; shade < shades; ++shade)
        legend.rampShades.push_back(frame.theme->ramp(shadeOfWave(shade * (waves - 1) / (shades - 1), waves) / 255.0));
    return legend;
}

} // namespace dominoscope::app
