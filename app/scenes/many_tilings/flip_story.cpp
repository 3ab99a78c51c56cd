#include "app/scenes/many_tilings/flipping.h"
#include "app/scenes/many_tilings/tiling_scene.h"
#include "core/heights/flips.h"

namespace dominoscope::app {

namespace {

class FlipScene final : public TilingScene {
public:
    FlipScene(const Document& document, Board fixed, Board tiling, const Job& job)
        : TilingScene(std::move(fixed)), tiling_(std::move(tiling)) {
        heights_ = heightsOf(tiling_, job);
        turnable_ = std::ssize(flippableBlocks(board(), tiling_));
        card = {Card::Tone::Many,
                tr("Flips"),
                {turnable_ == 0 ? worded(board(), tr("No pair can turn."), tr("No hexagon can turn."))
                                : worded(board(), plural(turnable_, "%1 pair can turn.", "%1 pairs can turn."),
                                         plural(turnable_, "%1 hexagon can turn.", "%1 hexagons can turn."))}};
        handling.tools = {&pointerTool()};
        handling.clickName = tr("Flip", "turn two dominoes that fill a square");
        controls = heightControls();
        controls.insert(controls.begin(),
                        Control::toggle(setting::kTurnable,
                                        worded(board(), tr("Pairs that can turn"), tr("Hexagons that can turn")),
                                        worded(board(), tr("Mark every 2 × 2 block of two dominoes"),
                                               tr("Mark every small hexagon of three lozenges"))));
        if (document.subject.board().count(Square::Free) > 0)
            controls.insert(controls.begin(), {tilingChoice(setting::kTiling, tr("Start")), shuffleControl()});
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (heights_.manyValued() && (frame.options[setting::kHeights] || frame.options[setting::kShading]))
            return manyValuedNote(board(), heights_);
        return turnable_ == 0
                   ? worded(board(), tr("No two dominoes fill a 2 × 2 block, so there is nothing to flip."),
                            tr("No three lozenges fill a small hexagon, so there is nothing to flip."))
                   : worded(board(), tr("Two dominoes that fill a 2 × 2 block can turn together: a flip. Click one."),
                            tr("Three lozenges that fill a small hexagon can turn together: a flip. Click one."));
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& /*frame*/) const override {
        const std::optional<Index> block = blockAt(board(), tiling_, point);
        if (!block) return {};
        return withFlip(document, *block);
    }

private:
    [[nodiscard]] bool hasHeights() const override { return !heights_.manyValued(); }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        paintTiling(painter, frame, tiling_, &heights_);
        const bool marks = frame.options[setting::kTurnable];
        const bool numbered = frame.options[setting::kHeights] && !heights_.manyValued();
        if (const std::optional<Index> block = frame.pointer ? blockAt(board(), tiling_, *frame.pointer) : std::nullopt)
            paintBlockFrame(painter, surface, board(), *block, theme.ink);
        paintHeightNumbers(painter, surface, frame, heights_);
        painter.eachDetailedCell([&](Index at) {
            if (!marks || !canFlipOn(board(), tiling_, at)) return;
            const QPointF middle = centerOfBlock(board(), at);
            const Viewport& viewport = surface.viewport();
            if (numbered)
                return surface.disc(middle,
                                    std::min(0.44, viewport.atLeast(board().grid() == kTriangles ? 0.38 : 0.28, 13)),
                                    stroke(theme.ink, viewport.atLeast(0.06, 3)));
            const double size = board().grid() == kTriangles ? 1.6 : 1;
            surface.disc(middle, 0.22 * size, {theme.paper, theme.ink, 0.03});
            painter.label(middle, "↻", theme.ink, 0.3 * size);
        });
    }

    Board tiling_;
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
