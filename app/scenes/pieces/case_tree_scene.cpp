#include "app/scenes/pieces/case_pictures.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "core/pieces/words/case_words.h"
#include "core/pieces/words/verdict_words.h"

namespace dominoscope::app {

namespace {

/// A step for each piece that is tried and each dead end, then one that shows all the cases.
class CaseTreeScene final : public PieceScene {
public:
    CaseTreeScene(const Document& document, pieces::CaseTree tree)
        : PieceScene(document.subject, tree.deadEndCount() > 1 ? Side::Always : Side::InWindow), tree_(std::move(tree)),
          summary_(toQString(tell(pieces::Proof(tree_), tray()))), pictures_(left().board, tree_) {
        for (const int end : pictures_.ends())
            stages.closeAt(end + 1);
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
        return toQString(pieces::tellStep(tree_, frame.step - 1, board().grid()));
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        Legend legend = PieceScene::legend(frame);
        legend.entries.push_back({frame.theme->domino, tr("! forced")});
        legend.entries.push_back({CasePictures::supposedFill(*frame.theme), tr("supposed, with its case")});
        legend.entries.push_back({frame.theme->bad, tr("nothing covers it"), LegendEntry::Shape::Cross});
        return legend;
    }

    /// A still of the end gives the cases all its room. The window keeps the board, which can be drawn on.
    void paint(Surface& surface, const Frame& frame) const override {
        if (frame.live || !sumsUp(frame) || !frame.annotations.empty()) return PieceScene::paint(surface, frame);
        pictures_.smallBoards(*frame.theme, frame.step).paint(surface, *frame.theme, bounds(frame));
    }

private:
    [[nodiscard]] bool sumsUp(const Frame& frame) const { return frame.step > std::ssize(tree_.steps); }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        paintGround(painter, surface, frame);
        if (sumsUp(frame))
            pictures_.paintParting(painter, surface, *frame.theme);
        else if (frame.step > 0)
            pictures_.paintStep(painter, surface, *frame.theme, frame.step - 1, eased(frame.progress));
    }

    void paintSide(SideFigure& side, const Frame& frame) const override {
        if (frame.step == 0 || pictures_.ends().size() == 1) return;
        side.heading(tr("%1 cases, each to a dead end").arg(pictures_.ends().size()));
        side.smallBoards(pictures_.smallBoards(*frame.theme, frame.step));
    }

    pieces::CaseTree tree_;
    QString summary_;
    CasePictures pictures_;
};

} // namespace

std::unique_ptr<BoardScene> sceneOf(const Document& document, pieces::CaseTree proof) {
    return std::make_unique<CaseTreeScene>(document, std::move(proof));
}

} // namespace dominoscope::app
