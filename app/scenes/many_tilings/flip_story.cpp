#include "app/scenes/many_tilings/tiling_scene.h"
#include "core/heights/flips.h"

#include <QLineF>

namespace dominoscope::app {

namespace {

/// A board that is all dominoes is flipped itself. Any other gets a tiling, and keeps a list of flips.
class FlipScene final : public TilingScene {
public:
    FlipScene(const Document& document, Board fixed, Board tiling, const Job& job)
        : TilingScene(std::move(fixed)), tiling_(std::move(tiling)),
          flipsBoard_(document.subject.board().count(Square::Free) == 0) {
        heights_ = heightsOf(tiling_, job);
        turnable_ = std::ssize(flippableBlocks(board(), tiling_));
        card = {
            Card::Tone::Many,
            tr("Flips"),
            {turnable_ == 0 ? tr("No pair can turn.") : plural(turnable_, "%1 pair can turn.", "%1 pairs can turn.")}};
        handling.tools = {&pointerTool()};
        handling.clickName = tr("Flip");
        controls = heightControls();
        controls.insert(controls.begin(), Control::toggle(setting::kTurnable, tr("Pairs that can turn"),
                                                          tr("Mark every 2 × 2 block of two dominoes")));
        if (!flipsBoard_)
            controls.insert(controls.begin(), {tilingChoice(setting::kTiling, tr("Start")), shuffleControl()});
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (heights_.manyValued() && (frame.options[setting::kHeights] || frame.options[setting::kShading]))
            return manyValuedNote(board(), heights_);
        return turnable_ == 0 ? tr("No two dominoes fill a 2 × 2 block, so there is nothing to flip.")
                              : tr("Two dominoes that fill a 2 × 2 block can turn together: a flip. Click one.");
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& /*frame*/) const override {
        const std::optional<Index> block = blockAt(point);
        if (!block) return {};
        Document changed = document;
        Drawing& drawing = *changed.subject.drawing();
        if (flipsBoard_) {
            flip(drawing.board, *block);
            drawing.moves.clear();
        } else {
            drawing.flips.push_back(board().cellAt(*block));
        }
        return changed;
    }

private:
    [[nodiscard]] bool hasHeights() const override { return !heights_.manyValued(); }
    [[nodiscard]] Index farCell(Index block) const { return block + board().stride() + 1; }
    [[nodiscard]] bool canTurn(Index block) const { return canFlipOn(board(), tiling_, block); }

    /// Of the blocks that hold the point and can turn, the one whose center is nearest.
    [[nodiscard]] std::optional<Index> blockAt(QPointF point) const {
        std::optional<Index> best;
        double nearest = 2;
        const Cell cell = layout().cellAt(point);
        for (const Cell block : {cell, Cell{cell.row - 1, cell.column}, Cell{cell.row, cell.column - 1},
                                 Cell{cell.row - 1, cell.column - 1}}) {
            const double distance = QLineF(point, layout().boxOf(block).bottomRight()).length();
            if (!board().contains(block) || !canTurn(board().indexOf(block)) || distance >= nearest) continue;
            best = board().indexOf(block);
            nearest = distance;
        }
        return best;
    }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        paintTiling(painter, frame, tiling_, &heights_);
        const bool marks = frame.options[setting::kTurnable];
        const bool numbered = frame.options[setting::kHeights] && !heights_.manyValued();
        if (const std::optional<Index> block = frame.pointer ? blockAt(*frame.pointer) : std::nullopt)
            painter.frame(*block, farCell(*block), theme.ink);
        paintHeightNumbers(painter, surface, frame, heights_);
        painter.eachDetailedCell([&](Index at) {
            if (!marks || !canTurn(at)) return;
            const QPointF middle = painter.center(at) + QPointF(0.5, 0.5);
            const Viewport& viewport = surface.viewport();
            if (numbered)
                return surface.disc(middle, std::min(0.44, viewport.atLeast(0.28, 13)),
                                    stroke(theme.ink, viewport.atLeast(0.06, 3)));
            surface.disc(middle, 0.22, {theme.paper, theme.ink, 0.03});
            painter.label(middle, "↻", theme.ink);
        });
    }

    Board tiling_;
    bool flipsBoard_;
    Heights heights_;
    std::int64_t turnable_ = 0;
};

} // namespace

StoryResult flipStory(const Document& document, const Job& job) {
    return shownTiling(document, job).map([&](ShownTiling shown) -> std::unique_ptr<BoardScene> {
        return std::make_unique<FlipScene>(document, std::move(shown.fixed), std::move(shown.tiling), job.silent());
    });
}

} // namespace dominoscope::app
