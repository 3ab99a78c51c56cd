#include "app/scenes/many_tilings/tiling_scene.h"
#include "core/tiling/overlay.h"

namespace dominoscope::app {

namespace {

/// One random tiling, another, and the loops that they make together.
class DoubleScene final : public TilingScene {
public:
    DoubleScene(const Document& document, NamedTiling one, NamedTiling other)
        : TilingScene(document.subject.board()), tilings_{std::move(one.board), std::move(other.board)},
          circle_(one.circle), overlay_(overlayOf(tilings_[0], tilings_[1])) {
        stages.append(1);
        stages.append(1);
        card = {Card::Tone::Many,
                plural(std::ssize(overlay_.loops), "%1 loop", "%1 loops"),
                {tr("The two tilings have %1 in common.").arg(dominoCountOn(board(), overlay_.shared))}};
        if (!overlay_.loops.empty())
            card.lines << tr("The longest loop runs through %1.").arg(cellCount(std::ssize(overlay_.loops.front())));
        controls = {shuffleControl(), seedControl(document),
                    Control::toggle(setting::kShared, worded(board(), tr("Shared dominoes"), tr("Shared lozenges")),
                                    tr("Those that both tilings have"))};
        if (circle_.exists()) controls.push_back(circle_.control());
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.step == 0)
            return worded(board(), tr("One random tiling. Each domino joins two cells."),
                          tr("One random tiling. Each lozenge joins two cells."));
        if (frame.step == 1) return tr("A second one, drawn with no regard to the first.");
        if (overlay_.loops.empty()) return tr("The two tilings are the same, so they make no loop.");
        return worded(board(),
                      tr("Each cell is joined once by each tiling. Where the two differ, their dominoes close up into "
                         "%1."),
                      tr("Each cell is joined once by each tiling. Where the two differ, their lozenges close up into "
                         "%1."))
            .arg(card.headline);
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        if (frame.step < stepCount()) return TilingScene::legend(frame);
        const Theme& theme = *frame.theme;
        Legend legend{{{theme.bad, tr("longest loop"), LegendEntry::Shape::Ring},
                       {theme.accent, tr("other loops"), LegendEntry::Shape::Ring}}};
        if (frame.options[setting::kShared]) legend.entries.push_back({theme.neutral, tr("in both tilings")});
        return legend;
    }

private:
    [[nodiscard]] bool hasHeights() const override { return false; }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        if (frame.step < stepCount())
            paintTiling(painter, frame, tilings_[frame.step], nullptr);
        else
            paintOverlay(painter, surface, frame);
        if (frame.options[setting::kCircle]) circle_.paint(surface, *frame.theme);
    }

    void paintOverlay(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
        const Theme& theme = *frame.theme;
        const Viewport& viewport = surface.viewport();
        const auto isShared = [&, shown = frame.options[setting::kShared]](Index at) {
            return shown && isHalf(tilings_[0][at]) && tilings_[0][at] == tilings_[1][at];
        };
        // From afar, a tint stands for the shared dominoes.
        const QRgb tint = painter.detailed() ? 0 : mixed(theme.lightCell, theme.neutral, 0.55).rgb();
        // A grid as strong as usual would be taken for shared dominoes.
        Theme quiet = theme;
        quiet.gridLine = mixed(theme.lightCell, theme.gridLine, 0.3);
        BoardPainter(surface, quiet, board()).cells({false, checkers}, [&](Index at) -> CellLook {
            return {board()[at] == Square::Blocked ? Square::Blocked : Square::Free, isShared(at) ? tint : 0};
        });
        paintInsides(painter, surface, theme);
        std::vector<QLineF> shared;
        painter.eachDetailedCell([&](Index at) {
            if (isShared(at) && isFirstHalf(tilings_[0][at]))
                shared.emplace_back(painter.center(at), painter.center(tilings_[0].partner(at)));
        });
        if (board().grid() == kSquares) surface.rules(std::exchange(shared, {}), theme.neutral, 0.2);
        for (const QLineF& slanted : shared)
            surface.path({{slanted.p1(), slanted.p2()}}, stroke(theme.neutral, 0.2));
        for (const std::vector<Index>& loop : overlay_.loops) {
            const auto length = static_cast<int>(loop.size());
            const bool longest = &loop == overlay_.loops.data();
            // The rest are smaller than a pixel.
            if (!painter.detailed() && length * viewport.scale < 6) break;
            painter.strand(
                length + 1, [&](int at) { return painter.center(loop[at % length]); },
                longest ? stroke(theme.bad, viewport.atLeast(0.32, 1.6))
                        : stroke(theme.accent, viewport.atLeast(0.2, 0.8)));
        }
    }

    /// Thin washes add up, which shows how loops nest.
    void paintInsides(const BoardPainter& painter, Surface& surface, const Theme& theme) const {
        constexpr int kLargestWashedBoard = 130 * 130;
        if (board().area() > kLargestWashedBoard) return;
        for (const std::vector<Index>& loop : overlay_.loops) {
            QPolygonF inside;
            for (const Index at : loop)
                inside << painter.center(at);
            if (inside.boundingRect().intersects(surface.viewport().visible()))
                surface.path(inside, {faded(&loop == overlay_.loops.data() ? theme.bad : theme.accent, 0.13)});
        }
    }

    std::array<Board, 2> tilings_;
    ArcticCircle circle_;
    Overlay overlay_;
};

} // namespace

StoryResult doubleStory(const Document& document, const Job& job) {
    Result<NamedTiling> one = tilingNamed("random", document, job.part(0, 0.5));
    if (!one) return failureOf(one);
    Result<NamedTiling> other = tilingNamed("other", document, job.part(0.5, 1));
    if (!other) return failureOf(other);
    return std::make_unique<DoubleScene>(document, std::move(*one), std::move(*other));
}

} // namespace dominoscope::app
