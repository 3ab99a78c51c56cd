#include "app/scenes/many_tilings/tiling_scene.h"
#include "core/board/shapes.h"
#include "core/sampling/shuffle_animation.h"

namespace dominoscope::app {

namespace {

class ShufflingScene final : public TilingScene {
public:
    explicit ShufflingScene(ShuffleAnimation animation)
        : TilingScene(aztecDiamond(animation.order())), animation_(std::move(animation)) {
        for (int order = 1; order <= animation_.order(); ++order)
            stages.append(order == 1 ? 1 : 3);
        stageName = tr("order");
        card = {Card::Tone::Many,
                tr("Domino shuffling"),
                {tr("Destroy, slide, create: each round turns a random tiling into one of the next larger diamond.")}};
        handling.tools = {&pointerTool()};
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.step == 0) return tr("Start with an empty 2 × 2 block: the diamond of order 1.");
        const int order = stages.stageOf(frame.step) + 1;
        const ShuffleFrame now = frameAt(frame.step);
        const auto pairs = std::ssize(now.marked) / 2;
        if (now.phase == ShufflePhase::Slide)
            return tr("Order %1, slide: every domino moves one cell its own way, and the diamond grows.").arg(order);
        if (order == 1) return tr("Order 1, create: a coin fills the block with two dominoes, flat or upright.");
        if (now.phase == ShufflePhase::Create)
            return tr("Order %1, create: a coin fills each of the %2 empty 2 × 2 blocks, flat or upright.")
                .arg(numeral(order), numeral(pairs));
        if (pairs == 0) return tr("Order %1, destroy: no two dominoes face each other, so all stay.").arg(order);
        return tr("Order %1, destroy: two dominoes that face each other would collide, so %2.")
            .arg(order)
            .arg(plural(pairs, "%1 pair goes", "%1 pairs go"));
    }

private:
    [[nodiscard]] bool hasHeights() const override { return false; }
    /// The animation's first frame has nothing on it.
    [[nodiscard]] ShuffleFrame frameAt(int step) const { return animation_.frame(step + 1); }
    [[nodiscard]] bool showsCoordinates(const Frame& /*frame*/) const override { return false; }
    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const ShuffleFrame now = frameAt(frame.step);
        const Board& tiling = now.board;
        const double done = eased(frame.progress);
        // A slide takes each domino to the other color, so each order has a compass of its own.
        const Compass headings(tiling);
        painter.cells(styleOf(frame), [&](Index at) -> CellLook {
            if (!isHalf(tiling[at])) return {tiling[at]};
            if (painter.detailed()) return {Square::Free};
            return {tiling[at], theme.compass[static_cast<int>(headings.headingOf(at, tiling[at]))].rgb()};
        });
        painter.eachDetailedCell([&](Index at) {
            if (!isFirstHalf(tiling[at])) return;
            const Heading heading = headings.headingOf(at, tiling[at]);
            const QPointF way = layout().centerOf(neighborOf({}, directionOf(heading))) - layout().centerOf({});
            const bool marked = std::binary_search(now.marked.begin(), now.marked.end(), at);
            const Domino domino = tiling.dominoAt(at);
            QRectF body = DominoShape{{domino.first.column, domino.first.row}, tiling[at] == Square::UpperHalf}.body();
            if (now.phase == ShufflePhase::Slide) body.translate(-way * (1 - done));
            const double shrunk = marked && now.phase == ShufflePhase::Create ? 0.4 * (1 - done) : 0;
            const bool doomed = marked && now.phase == ShufflePhase::Destroy;
            const QColor fill =
                mixed(theme.compass[static_cast<int>(heading)], theme.lightCell, doomed ? 0.7 * done : 0);
            const bool fresh = marked && !doomed && frame.step < stepCount();
            surface.box(body.adjusted(shrunk, shrunk, -shrunk, -shrunk), DominoShape::kRadius,
                        {fill, fresh ? theme.ink : theme.edge, fresh ? 0.09 : DominoShape::kLine});
            if (frame.step < stepCount())
                painter.arrow(body.center() - way * 0.2, body.center() + way * 0.2, inkOn(fill));
            // The second of a pair is drawn last, so it puts the cross between the two.
            if (doomed && (heading == Heading::North || heading == Heading::West))
                painter.cross(body.center() + way * 0.5, 0.22 * done);
        });
        if (frame.options[setting::kCircle])
            ArcticCircle{Diamond{now.phase == ShufflePhase::Destroy ? now.order - 1 : now.order,
                                 {animation_.order(), animation_.order()}}}
                .paint(surface, theme);
    }

    ShuffleAnimation animation_;
};

} // namespace

StoryResult shufflingStory(const Document& document, const Job& job) {
    const std::optional<Diamond> diamond = findDiamond(document.subject.board());
    if (!diamond)
        return refuse(tr("shuffling grows Aztec diamonds, and this board is not one; open aztec:12").toStdString());
    return ShuffleAnimation::record(diamond->order, document.view.seed, 0, job)
        .map([&](ShuffleAnimation animation) -> std::unique_ptr<BoardScene> {
            auto scene = std::make_unique<ShufflingScene>(std::move(animation));
            scene->controls = {shuffleControl(), seedControl(document), ArcticCircle().control()};
            return scene;
        });
}

} // namespace dominoscope::app
