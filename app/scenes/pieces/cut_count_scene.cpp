#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "core/pieces/words/cut_words.h"

namespace dominoscope::app {

namespace {

/// A tiling with its fault lines, then the count that shows why every tiling has one.
class CutCountScene final : public PieceScene {
public:
    CutCountScene(const Document& document, pieces::Tiling any, pieces::CutCount count)
        : PieceScene(document.subject, Side::None), count_(std::move(count)), told_(tellInParts(count_)),
          faults_(pieces::faultLinesOf(any)), any_(board(), tray(), std::move(any)) {
        for (int step = told_.cuts.empty() ? kConclusion - 1 : kConclusion; step > 0; --step)
            stages.append(1);
        stageName = tr("step");
        card = {Card::Tone::Bad, tr("Always a fault line"), {toQString(told_.conclusion)}};
        breakIfLong(document);
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        const int part = partOf(frame);
        return part == kTiling ? faultLinesQuestion(faults_)
                               : toQString(part == kLines  ? told_.lines
                                           : part == kCuts ? told_.cuts
                                                           : told_.conclusion);
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        if (partOf(frame) == kTiling) return {{{frame.theme->bad, tr("fault line")}}};
        return {{{frame.theme->accent,
                  partOf(frame) == kLines ? tr("a line that must cut") : tr("a line and its fewest cuts"),
                  LegendEntry::Shape::Dashes}}};
    }

    [[nodiscard]] QRectF bounds(const Frame& frame) const override {
        return PieceScene::bounds(frame).adjusted(0, 0, kReach + kBadge, kReach + kBadge);
    }

private:
    enum Part : std::uint8_t { kTiling, kLines, kCuts, kConclusion };
    static constexpr double kReach = 0.55;
    static constexpr double kBadge = 0.38;

    [[nodiscard]] int partOf(const Frame& frame) const { return frame.step == stepCount() ? kConclusion : frame.step; }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const int part = partOf(frame);
        if (part == kTiling) {
            paintTiling(painter, surface, frame, any_);
            return paintFaultLines(surface, theme, board(), faults_);
        }
        // One line stands for all, with the cells on its one side.
        const auto cutsFewer = [](const auto& one, const auto& other) { return one.leastCuts < other.leastCuts; };
        const pieces::CutCount::Line& shown = *std::max_element(count_.lines.begin(), count_.lines.end(), cutsFewer);
        painter.cells({false, checkers}, [&](Index at) {
            const Cell cell = board().cellAt(at);
            const bool isBefore = (shown.line.horizontal ? cell.row : cell.column) < shown.line.before;
            return CellLook{board()[at], part == kCuts && isBefore ? theme.focusFill.rgb() : 0};
        });
        const QRectF reach = QRectF(0, 0, board().columns() + kReach, board().rows() + kReach);
        const QRectF seen = reach & surface.viewport().visible().adjusted(-1, -1, 1, 1);
        for (const pieces::CutCount::Line& each : painter.detailed() ? count_.lines : decltype(count_.lines)()) {
            const double at = each.line.before;
            const QLineF line = each.line.horizontal ? QLineF(seen.left(), at, seen.right(), at)
                                                     : QLineF(at, seen.top(), at, seen.bottom());
            if (!seen.contains(line.center())) continue;
            const bool isShown = part == kCuts && &each == &shown;
            surface.path({{line.p1(), line.p2()}},
                         stroke(isShown ? theme.focus : theme.accent, isShown ? 0.1 : 0.05, !isShown));
            if (part == kLines) continue;
            const QPointF end = each.line.horizontal ? QPointF(reach.right(), at) : QPointF(at, reach.bottom());
            surface.disc(end, kBadge - 0.05, {theme.paper, isShown ? theme.focus : theme.accent, 0.05});
            painter.label(end, QString::number(each.leastCuts), theme.ink, 0.42);
        }
    }

    pieces::CutCount count_;
    pieces::ToldCuts told_;
    std::vector<pieces::FaultLine> faults_;
    PieceLayer any_;
};

} // namespace

std::unique_ptr<BoardScene> cutCountScene(const Document& document, pieces::Tiling any, pieces::CutCount count) {
    return std::make_unique<CutCountScene>(document, std::move(any), std::move(count));
}

} // namespace dominoscope::app
