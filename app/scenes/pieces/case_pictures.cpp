#include "app/scenes/pieces/case_pictures.h"

#include "app/language/phrases.h"
#include "app/paint/piece_painter.h"
#include "core/pieces/proofs/case_window.h"
#include "core/pieces/words/case_words.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

using CaseKind = pieces::CaseStep::Kind;

} // namespace

CasePictures::CasePictures(const Board& board, const pieces::CaseTree& tree)
    : board_(board), tree_(tree), window_(pieces::windowOn(tree, board)) {
    for (int step = 0; step < std::ssize(tree.steps); ++step) {
        if (tree.steps[step].kind == CaseKind::DeadEnd) ends_.push_back(step);
    }
}

QColor CasePictures::supposedFill(const Theme& theme) {
    return pieceColor(theme, 1);
}

void CasePictures::paintLying(const BoardPainter& painter, Surface& surface, const Theme& theme, int now,
                              double grown) const {
    for (int at = now; at >= 0; at = tree_.steps[at].parent) {
        const pieces::CaseStep& step = tree_.steps[at];
        if (step.kind == CaseKind::DeadEnd) continue;
        const bool forced = step.kind == CaseKind::Forced;
        paintPiece(surface, painter.layout(), step.placement.cells,
                   pieceInk(theme, forced ? theme.domino : supposedFill(theme)), at == now ? grown : 1);
        if (forced || step.branches > 1)
            painter.label(painter.layout().centerOf(step.cell), forced ? "!" : QString::number(step.branch), Qt::black,
                          0.5);
    }
}

void CasePictures::pointAt(const BoardPainter& painter, const Theme& theme, const pieces::CaseStep& step) const {
    const Index cell = board_.indexOf(step.cell);
    const bool dead = step.kind == CaseKind::DeadEnd;
    painter.frame(cell, cell, dead ? theme.bad : theme.ink);
    painter.beacon(cell, theme.bad);
    if (dead) painter.cross(painter.center(cell), 0.3);
}

void CasePictures::paintStep(const BoardPainter& painter, Surface& surface, const Theme& theme, int now,
                             double grown) const {
    paintLying(painter, surface, theme, now, grown);
    pointAt(painter, theme, tree_.steps[now]);
}

void CasePictures::paintParting(const BoardPainter& painter, Surface& surface, const Theme& theme) const {
    const auto parts = [](const pieces::CaseStep& step) { return step.branches > 1; };
    const pieces::CaseStep& step = *std::find_if(tree_.steps.begin(), tree_.steps.end(), parts);
    paintLying(painter, surface, theme, step.parent, 1);
    pointAt(painter, theme, step);
    painter.label(painter.layout().centerOf(step.cell), "?", theme.ink, 0.5);
}

SmallBoards CasePictures::smallBoards(const Theme& theme, int told) const {
    constexpr std::size_t kFewCases = 9;
    SmallBoards cases{board_, window_};
    for (const int end : ends_)
        cases.labels.push_back(
            (ends_.size() <= kFewCases ? tr("Case %1") : "%1").arg(toQString(pieces::caseLabelAt(tree_, end))));
    cases.current = static_cast<int>(std::lower_bound(ends_.begin(), ends_.end(), told - 1) - ends_.begin());
    cases.paintOn = [this, &theme, told](Surface& surface, int which) {
        if (ends_[which] >= told) return;
        const BoardPainter painter(surface, theme, board_);
        paintLying(painter, surface, theme, ends_[which], 1);
        paintStrikeMark(surface, theme, painter.layout().centerOf(tree_.steps[ends_[which]].cell), 0.3, 0.16);
    };
    return cases;
}

} // namespace dominoscope::app
