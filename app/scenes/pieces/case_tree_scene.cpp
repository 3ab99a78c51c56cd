#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/words/verdict_words.h"

namespace dominoscope::app {

namespace {

using CaseKind = pieces::CaseStep::Kind;

/// A step for each piece that is tried and each dead end, then one that sums up.
class CaseTreeScene final : public PieceScene {
public:
    CaseTreeScene(const Subject& subject, pieces::Analysis analysis)
        : PieceScene(subject, analysis.cases.deadEndCount() > 1 ? Side::Always : Side::InWindow),
          summary_(toQString(tell(analysis, tray()))), tree_(std::move(analysis.cases)) {
        for (int step = 0; step < std::ssize(tree_.steps); ++step) {
            if (tree_.steps[step].kind == CaseKind::DeadEnd) stages.closeAt(step + 1);
        }
        if (stages.count() > 1) stages.append(1);
        stageName = tr("case");
        addHandControls();
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.step == 0) return questionAbout(left());
        if (frame.step > std::ssize(tree_.steps)) return summary_ + tr(" So there is no tiling.");
        const pieces::CaseStep& step = tree_.steps[frame.step - 1];
        QStringList numbers;
        for (const int number : tree_.caseNumberAt(frame.step - 1))
            numbers << QString::number(number);
        const QString lead = numbers.isEmpty() ? QString() : tr("Case %1: ").arg(numbers.join('.'));
        const QString cell = (lead.isEmpty() ? tr("Cell %1") : lead + tr("cell %1")).arg(toQString(nameOf(step.cell)));
        if (step.kind == CaseKind::DeadEnd)
            return tr("%1 cannot be covered by any piece. %2")
                .arg(cell, numbers.isEmpty() ? tr("So there is no tiling.") : tr("This case fails."));
        if (step.kind == CaseKind::Forced)
            return tr("%1 can be covered in only one way, so this piece is forced.").arg(cell);
        if (step.branches == 1)
            return tr("%1 can be covered in %2 ways, but they are all alike by symmetry.").arg(cell).arg(step.ways);
        const QString ways = step.ways == step.branches ? QString() : tr(", or %1 up to symmetry").arg(step.branches);
        return tr("%1 can be covered in %2 ways%3. Suppose it is way %4.")
            .arg(cell)
            .arg(step.ways)
            .arg(ways)
            .arg(step.branch);
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        Legend legend = PieceScene::legend(frame);
        legend.entries.push_back({frame.theme->domino, tr("forced")});
        legend.entries.push_back({supposedFill(*frame.theme), tr("supposed")});
        legend.entries.push_back({frame.theme->bad, tr("nothing covers it"), LegendEntry::Shape::Cross});
        return legend;
    }

private:
    [[nodiscard]] static QColor supposedFill(const Theme& theme) { return pieceColor(theme, 1); }
    [[nodiscard]] int treeStepOf(const Frame& frame) const {
        return std::min(frame.step, static_cast<int>(tree_.steps.size())) - 1;
    }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        paintGround(painter, surface, frame);
        const int now = treeStepOf(frame);
        if (now < 0) return;
        for (int at = now; at >= 0; at = tree_.steps[at].parent) {
            const pieces::CaseStep& step = tree_.steps[at];
            if (step.kind == CaseKind::DeadEnd) continue;
            const bool forced = step.kind == CaseKind::Forced;
            paintPiece(surface, step.placement.cells, pieceInk(theme, forced ? theme.domino : supposedFill(theme)),
                       at == now ? eased(frame.progress) : 1);
            painter.label(layout().centerOf(step.cell), forced ? "!" : QString::number(step.branch), Qt::black, 0.4);
        }
        const pieces::CaseStep& step = tree_.steps[now];
        const Index cell = board().indexOf(step.cell);
        const bool dead = step.kind == CaseKind::DeadEnd;
        painter.frame(cell, cell, dead ? theme.bad : theme.ink);
        painter.beacon(cell, theme.bad);
        if (dead) painter.cross(painter.center(cell), 0.3);
    }

    void paintSide(SideFigure& side, const Frame& frame) const override {
        if (frame.step == 0 || tree_.deadEndCount() == 1) return;
        side.heading(tr("%1 cases, each to a dead end").arg(tree_.deadEndCount()));
        side.caseTree(tree_, treeStepOf(frame));
    }

    QString summary_;
    pieces::CaseTree tree_;
};

} // namespace

std::unique_ptr<BoardScene> caseTreeScene(const Subject& subject, pieces::Analysis analysis) {
    return std::make_unique<CaseTreeScene>(subject, std::move(analysis));
}

} // namespace dominoscope::app
