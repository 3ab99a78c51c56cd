#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "core/pieces/proofs/case_window.h"
#include "core/pieces/words/case_words.h"
#include "core/pieces/words/verdict_words.h"

namespace dominoscope::app {

namespace {

using CaseKind = pieces::CaseStep::Kind;

/// A step for each piece that is tried and each dead end, then one that shows all the cases.
class CaseTreeScene final : public PieceScene {
public:
    CaseTreeScene(const Document& document, pieces::CaseTree tree)
        : PieceScene(document.subject, tree.deadEndCount() > 1 ? Side::Always : Side::InWindow), tree_(std::move(tree)),
          summary_(toQString(tell(pieces::Proof(tree_), tray()))), window_(pieces::windowOn(tree_, board())) {
        for (int step = 0; step < std::ssize(tree_.steps); ++step) {
            if (tree_.steps[step].kind != CaseKind::DeadEnd) continue;
            stages.closeAt(step + 1);
            ends_.push_back(step);
        }
        if (stages.count() > 1) stages.append(1);
        stageName = tr("case");
        addHandControls();
        std::vector<Cell> played;
        for (const pieces::CaseStep& step : tree_.steps) {
            played.push_back(step.cell);
            played.insert(played.end(), step.placement.cells.begin(), step.placement.cells.end());
        }
        breakIfLong(document, played);
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.step == 0) return questionAbout(left());
        if (sumsUp(frame)) return summary_ + " " + tr("So there is no tiling.");
        return toQString(pieces::tellStep(tree_, frame.step - 1));
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        Legend legend = PieceScene::legend(frame);
        legend.entries.push_back({frame.theme->domino, tr("! forced")});
        legend.entries.push_back({supposedFill(*frame.theme), tr("supposed, with its case")});
        legend.entries.push_back({frame.theme->bad, tr("nothing covers it"), LegendEntry::Shape::Cross});
        return legend;
    }

    /// A still of the end gives the cases all its room. The window keeps the board, which can be drawn on.
    void paint(Surface& surface, const Frame& frame) const override {
        if (frame.live || !sumsUp(frame) || !frame.annotations.empty()) return PieceScene::paint(surface, frame);
        casesUpTo(frame).paint(surface, *frame.theme, bounds(frame));
    }

private:
    [[nodiscard]] static QColor supposedFill(const Theme& theme) { return pieceColor(theme, 1); }
    [[nodiscard]] bool sumsUp(const Frame& frame) const { return frame.step > std::ssize(tree_.steps); }

    /// All that lies at step `now` of the tree, whose own piece has `grown`.
    void paintCase(const BoardPainter& painter, Surface& surface, const Theme& theme, int now, double grown) const {
        for (int at = now; at >= 0; at = tree_.steps[at].parent) {
            const pieces::CaseStep& step = tree_.steps[at];
            if (step.kind == CaseKind::DeadEnd) continue;
            const bool forced = step.kind == CaseKind::Forced;
            paintPiece(surface, step.placement.cells, pieceInk(theme, forced ? theme.domino : supposedFill(theme)),
                       at == now ? grown : 1);
            if (forced || step.branches > 1)
                painter.label(layout().centerOf(step.cell), forced ? "!" : QString::number(step.branch), Qt::black,
                              0.5);
        }
    }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        paintGround(painter, surface, frame);
        if (frame.step == 0) return;
        // In the end, the board shows what all cases share, and the cell at which they part.
        const auto parts = [](const pieces::CaseStep& step) { return step.branches > 1; };
        const pieces::CaseStep& step =
            sumsUp(frame) ? *std::find_if(tree_.steps.begin(), tree_.steps.end(), parts) : tree_.steps[frame.step - 1];
        paintCase(painter, surface, theme, sumsUp(frame) ? step.parent : frame.step - 1,
                  sumsUp(frame) ? 1 : eased(frame.progress));
        const Index cell = board().indexOf(step.cell);
        const bool dead = step.kind == CaseKind::DeadEnd;
        painter.frame(cell, cell, dead ? theme.bad : theme.ink);
        painter.beacon(cell, theme.bad);
        if (dead) painter.cross(painter.center(cell), 0.3);
        if (sumsUp(frame)) painter.label(painter.center(cell), "?", theme.ink, 0.5);
    }

    /// A small board for each case, which is empty until the story has come to its end.
    [[nodiscard]] SmallBoards casesUpTo(const Frame& frame) const {
        constexpr std::size_t kFewCases = 9;
        SmallBoards cases{left().board, window_};
        for (const int end : ends_)
            cases.labels.push_back(
                (ends_.size() <= kFewCases ? tr("Case %1") : "%1").arg(toQString(pieces::caseLabelAt(tree_, end))));
        cases.current = static_cast<int>(std::lower_bound(ends_.begin(), ends_.end(), frame.step - 1) - ends_.begin());
        cases.paintOn = [this, &frame](Surface& surface, int which) {
            if (ends_[which] >= frame.step) return;
            const BoardPainter painter(surface, *frame.theme, board());
            paintCase(painter, surface, *frame.theme, ends_[which], 1);
            const QPointF dead = layout().centerOf(tree_.steps[ends_[which]].cell);
            paintStrikeMark(surface, *frame.theme, dead, 0.3, 0.16);
        };
        return cases;
    }

    void paintSide(SideFigure& side, const Frame& frame) const override {
        if (frame.step == 0 || ends_.size() == 1) return;
        side.heading(tr("%1 cases, each to a dead end").arg(ends_.size()));
        side.smallBoards(casesUpTo(frame));
    }

    pieces::CaseTree tree_;
    QString summary_;
    Box window_;
    /// The tree's steps that are dead ends.
    std::vector<int> ends_;
};

} // namespace

std::unique_ptr<BoardScene> sceneOf(const Document& document, pieces::CaseTree proof) {
    return std::make_unique<CaseTreeScene>(document, std::move(proof));
}

} // namespace dominoscope::app
