#include "app/scenes/board/lozenge_looks.h"
#include "app/scenes/proofs/proof_scene.h"

namespace dominoscope::app {

Looks ProofScene::looksAt(const Frame& frame, bool detailed) const {
    const Theme& theme = *frame.theme;
    const Phase phase = phaseAt(frame.step);
    Looks forced = forcing_.looks(frame, laidAt(frame));
    if (phase == Phase::Obstruction) return obstruction_.tinted(std::move(forced), theme, detailed);
    if (phase == Phase::Rule || phase == Phase::Counting) return counting_->colored(std::move(forced), theme);
    const bool tiled = phase == Phase::Fitting || phase >= Phase::Tiling;
    const bool gray = frame.options[setting::kAlways] && analysis_.verdict == Verdict::Many && phase >= Phase::Stop;
    if (!tiled && !gray) return forced;
    const bool cycleApart = phase >= Phase::Cycle && detailed;
    const QRgb chosen = mixed(theme.domino, theme.lightCell, phase >= Phase::Cycle ? 0.55 : 0).rgb();
    const std::array<QRgb, 3> kinds = lozengeColors(theme, phase >= Phase::Cycle ? 0.45 : 0);
    return [=, this, neutral = theme.neutral.rgb(),
            leftOver = (detailed ? theme.badFill : theme.bad).rgb()](Index at) -> CellLook {
        const CellLook look = forced(at);
        if (!board().isFree(at)) return look;
        const Square square = analysis_.tiling[at];
        if (gray && analysis_.inEveryTiling(at)) return {square, neutral};
        if (!tiled || isHalf(look.square) || (cycleApart && singledOut_[at])) return look;
        if (square == Square::Free) return {square, leftOver};
        return {square, board().grid() == kTriangles ? kinds[static_cast<int>(lozengeKindOf(at, square))] : chosen};
    };
}

void ProofScene::paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Looks looks = looksAt(frame, painter.detailed());
    painter.cells(unshaded(styleOf(frame)), looks);
    paintPins(painter, theme);
    paintOverlays(painter, surface, frame);
    switch (phaseAt(frame.step)) {
    case Phase::Rule:
    case Phase::Counting:
        if (!checkers) counting_->paintMissing(painter, theme);
        if (phaseAt(frame.step) == Phase::Rule) return counting_->paintRule(painter, theme, frame.progress);
        return counting_->paintCount(painter, theme);
    case Phase::Fitting:
        return painter.eachDetailedCell([&](Index at) {
            if (analysis_.tiling.isFree(at)) painter.cross(painter.center(at), 0.26 * eased(frame.progress));
        });
    case Phase::Obstruction: return obstruction_.paint(painter, surface, theme, board());
    case Phase::Cycle:
    case Phase::Slid: return paintCycle(painter, frame);
    default: return paintForcing(painter, surface, frame, looks);
    }
}

void ProofScene::paintForcing(const BoardPainter& painter, Surface& surface, const Frame& frame,
                              const Looks& looks) const {
    const Theme& theme = *frame.theme;
    const int laid = laidAt(frame);
    const int reached = std::min(frame.step, forcedSteps_);
    if (frame.options[setting::kNumbers]) forcing_.paintNumbers(painter, looks, laid);
    // The first caption asks for these cells.
    if (frame.options[setting::kForcedNext] && !frame.secret && reached > 0 && reached < forcedSteps_)
        forcing_.paintNext(painter, theme, reached);
    if (frame.options[setting::kCauses]) forcing_.paintAllCauses(painter, surface, theme, laid);
    if (const std::optional<Index> hovered = indexAt(frame.pointer);
        hovered && forcing_.stepOf(*hovered) > 0 && forcing_.stepOf(*hovered) <= reached)
        forcing_.paintChain(painter, surface, theme, *hovered);
    if (laid < reached) forcing_.paintReason(painter, surface, theme, reached, frame.progress);
    if (phaseAt(frame.step) != Phase::Stop) return;
    if (analysis_.forcing.outcome == ForcingOutcome::DeadEnd)
        return forcing_.paintDeadEnd(painter, theme, frame.progress);
    painter.eachDetailedCell([&](Index at) {
        if (looks(at).square == Square::Free) painter.label(painter.center(at), "?", theme.softInk);
    });
}

void ProofScene::paintCycle(const BoardPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Cycle& cycle = analysis_.cycle;
    const bool slid = phaseAt(frame.step) == Phase::Slid;
    const auto inkOf = [&](Index from, Index to) -> Ink {
        if (board().grid() != kTriangles) return {theme.domino, theme.edge, DominoShape::kLine};
        const Square half = halfToward(board().directionBetween(from, to));
        return {lozengeColor(theme, lozengeKindOf(from, half)), theme.edge, kLozengeLine};
    };
    // A domino draws in to its front cell, then grows on into the next.
    const double turn = slid ? 2 * frame.progress - 1 : -1;
    for (const bool dashes : {false, true}) {
        for (std::size_t at = 0; at < cycle.size() && painter.detailed(); at += 2) {
            const Index front = cycle[at + 1];
            const Index next = cycle[(at + 2) % cycle.size()];
            if (!painter.shows(front)) continue;
            const Index other = turn < 0 ? cycle[at] : next;
            if (dashes)
                painter.domino(front, slid ? cycle[at] : next, stroke(dashColor(theme), 0.05, true));
            else
                painter.domino(front, other, inkOf(front, other), std::abs(turn));
        }
    }
    painter.trail(cycle, true, painter.detailed() ? theme.edge : theme.focus, slid ? 1 : eased(frame.progress));
    painter.beacon(cycle.front(), theme.focus);
}

void ProofScene::paintOverlays(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Phase phase = phaseAt(frame.step);
    const bool always = frame.options[setting::kAlways] && analysis_.verdict == Verdict::Many && phase >= Phase::Stop;
    const bool never = frame.options[setting::kNever] && analysis_.verdict != Verdict::None;
    if (!always && !never) return;
    painter.eachDetailedCell([&](Index at) {
        if (!board().isFree(at)) return;
        if (always && isFirstHalf(analysis_.tiling[at]) && analysis_.inEveryTiling(at))
            painter.label((painter.center(at) + painter.center(analysis_.tiling.partner(at))) / 2, "=",
                          inkOn(theme.neutral), 0.36);
        for (const CellSide& side : layout().sidesOf(board().cellAt(at))) {
            const Index beside = board().indexOf(shifted(board().cellAt(at), side.step));
            if (!never || beside < at || !board().isFree(beside) || analysis_.inSomeTiling(at, beside)) continue;
            const QPointF middle = (painter.center(at) + painter.center(beside)) / 2;
            const QPointF half = (side.to - side.from) * 0.32;
            surface.path({{middle - half, middle + half}}, stroke(theme.bad, 0.1));
        }
    });
}

} // namespace dominoscope::app
