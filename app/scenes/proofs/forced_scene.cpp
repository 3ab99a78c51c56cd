#include "app/scenes/proofs/forced_scene.h"
#include "app/scenes/board/lozenge_looks.h"
#include "app/scenes/board/lozenge_words.h"

#include <cmath>
#include <numbers>

namespace dominoscope::app {

ForcedScene::ForcedScene(Board bare, Board start, const Job& job)
    : BoardScene(std::move(bare)), start_(std::move(start)), forcing_(force(start_, job)), layer_(start_, forcing_),
      chosenCount_(start_.dominoCount() - board().dominoCount()) {}

QString ForcedScene::outcome() const {
    if (forcing_.outcome == ForcingOutcome::Complete)
        return tr("Forcing covers the board, so this is the only tiling.");
    if (forcing_.outcome == ForcingOutcome::DeadEnd)
        return worded(board(), tr("Dead end: cell %1 has no free neighbor, so no domino can cover it."),
                      tr("Dead end: cell %1 has no free neighbor, so no lozenge can cover it."))
            .arg(name(forcing_.deadEnd));
    if (forcing_.stepCount() == 0) return tr("Nothing is forced yet: every free cell has a choice.");
    return tr("Forcing stalls after %1, with %2 left.")
        .arg(dominoCountOn(board(), forcing_.stepCount()), cellCount(forcing_.board.count(Square::Free)));
}

QString ForcedScene::describe(Index at, const Frame& frame) const {
    if (frame.step < stepCount() || !board().isFree(at) || forcing_.board.isFree(at))
        return BoardScene::describe(at, frame);
    return (isChosen(at) ? tr("chosen, with %1") : tr("forced, with %1")).arg(name(forcing_.board.partner(at)));
}

Legend ForcedScene::legend(const Frame& frame) const {
    Legend legend = layer_.legend(frame);
    if (chosenCount_ > 0) legend.entries.insert(legend.entries.begin(), {chosenColor(*frame.theme), tr("★ chosen")});
    return legend;
}

void ForcedScene::paintForced(const BoardPainter& painter, const Frame& frame, int laid, const Board* waiting) const {
    const Theme& theme = *frame.theme;
    const Looks forced = layer_.looks(frame, laid);
    painter.cells(unshaded(styleOf(frame)),
                  [&, chosen = chosenColor(theme).rgb(), pale = waitingColor(theme).rgb()](Index at) {
                      if (isChosen(at)) return CellLook{start_[at], chosen};
                      const CellLook look = forced(at);
                      return look.square == Square::Free && waiting != nullptr ? CellLook{(*waiting)[at], pale} : look;
                  });
    paintPins(painter, theme);
    if (frame.options[setting::kNumbers]) layer_.paintNumbers(painter, forced, laid);
}

void ForcedScene::paintStars(const BoardPainter& painter, Surface& surface, const Theme& theme) const {
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        star << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 0.28 : 0.115);
    }
    painter.eachDetailedCell([&](Index at) {
        if (isChosen(at) && isFirstHalf(start_[at]))
            surface.path(star.translated((painter.center(at) + painter.center(start_.partner(at))) / 2),
                         {inkOn(chosenColor(theme))});
    });
}

} // namespace dominoscope::app
