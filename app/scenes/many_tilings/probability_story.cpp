#include "app/language/language.h"
#include "app/scenes/board/lozenge_words.h"
#include "app/scenes/many_tilings/tiling_stories.h"
#include "core/counting/probabilities.h"
#include "core/tiling/sides.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace dominoscope::app {

namespace {

/// Only what is impossible or certain comes out as 0 or 100.
int percentOf(double chance) {
    return chance > 0 && chance < 1 ? std::clamp(qRound(100 * chance), 1, 99) : qRound(100 * chance);
}

QString shortPercentage(double chance) {
    if (chance > 0 && chance < 0.005) return "<1";
    return chance >= 0.995 && chance < 1 ? ">99" : QString::number(percentOf(chance));
}

QString shareOfTilings(double chance) {
    constexpr double kLastDigit = 1e-6;
    if (chance == 0 || chance == 1) return chance == 0 ? tr("no tiling") : tr("every tiling");
    if (chance < kLastDigit) return tr("some tilings, but under 0.0001% of all");
    if (chance > 1 - kLastDigit) return tr("over 99.9999% of all tilings, but not in every one");
    return tr("%1% of all tilings").arg(spokenLocale().toString(100 * chance, 'g', 6));
}

/// Each possible domino is a rhombus across the side that its two cells share, so those of a cell fill it.
class ProbabilityScene final : public BoardScene {
public:
    ProbabilityScene(const Board& start, Probabilities chances) : BoardScene(start), chances_(std::move(chances)) {
        card = {Card::Tone::Many,
                tr("How likely"),
                {worded(board(),
                        tr("Lay a domino to see how far its influence reaches. Checked: each cell's four chances add "
                           "up to 1."),
                        tr("Lay a lozenge to see how far its influence reaches. Checked: each cell's three chances add "
                           "up to 1.")),
                 worded(board(), tr("From afar, a cell shows its likeliest domino."),
                        tr("From afar, a cell shows its likeliest lozenge."))}};
        counts.board = &board();
        table = [this] { return chancesAsCsv(); };
        controls = {Control::toggle(
            setting::kNumbers, tr("Percentages, close up"),
            worded(board(), tr("Write each domino's chance on it"), tr("Write each lozenge's chance on it")))};
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        Legend legend;
        for (const int percent : {0, 10, 25, 50, 75, 100})
            legend.entries.push_back({shadeOf(*frame.theme, percent), QString::number(percent) + "%"});
        return legend;
    }
    [[nodiscard]] QString caption(const Frame& /*frame*/) const override {
        return worded(board(),
                      tr("Each lozenge is the share of tilings with a domino across it. Only 0 means never, and only "
                         "100 always."),
                      tr("Each patch is the share of tilings in which its two triangles form a lozenge. Only 0 means "
                         "never, and only 100 always."));
    }

    [[nodiscard]] Spot spotAt(QPointF point, const Frame& frame) const override {
        const std::optional<Index> at = indexAt(point);
        if (!at || !board().isFree(*at)) return BoardScene::spotAt(point, frame);
        const Direction side = sideAt(point);
        if (!board().isFree(board().neighbor(*at, side))) return BoardScene::spotAt(point, frame);
        return {worded(board(), tr("The domino on %1 and %2 is in %3"), tr("The lozenge on %1 and %2 is in %3"))
                    .arg(name(*at), name(board().neighbor(*at, side)), shareOfTilings(chance(*at, side)))};
    }

    [[nodiscard]] std::string chancesAsCsv() const {
        QByteArray csv = "row1,column1,row2,column2,probability\n";
        for (Index at = board().firstIndex(); at < board().endIndex(); ++at) {
            for (const Direction side : {Direction::Right, Direction::Down}) {
                if (board()[at] == Square::Blocked || board()[cellBeside(board(), at, side)] == Square::Blocked)
                    continue;
                for (const Cell cell : {board().cellAt(at), neighborOf(board().cellAt(at), side)})
                    csv += QByteArray::number(cell.row + 1) + ',' + QByteArray::number(cell.column + 1) + ',';
                csv += QByteArray::number(chance(at, side), 'f', 9) + '\n';
            }
        }
        return csv.toStdString();
    }

private:
    [[nodiscard]] double chance(Index at, Direction side) const {
        return std::clamp(chances_.of(board(), at, side), 0.0, 1.0);
    }

    /// Far from any edge all four chances are 25%, so that is the middle of the ramp.
    static QColor shadeOf(const Theme& theme, int percent) { return theme.ramp(std::sqrt(percent / 100.0)); }

    Direction sideAt(QPointF point) const {
        const QPointF off = point - layout().centerOf(layout().cellAt(point));
        const std::span<const CellSide> sides = layout().sidesOf(layout().cellAt(point));
        const Cell step =
            std::max_element(sides.begin(), sides.end(), [&](const CellSide& one, const CellSide& other) {
                return QPointF::dotProduct(off, one.outward()) < QPointF::dotProduct(off, other.outward());
            })->step;
        return board().directionBetween(board().indexOf({0, 0}), board().indexOf(step));
    }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        std::array<QColor, 101> shades;
        for (int percent = 0; percent <= 100; ++percent)
            shades[percent] = shadeOf(theme, percent);
        painter.cells({false, checkers}, [&, laid = theme.laid.rgb()](Index at) {
            if (!board().isFree(at) || painter.detailed()) return plainLook(at, laid);
            double likeliest = 0;
            for (const Direction side : kDirections)
                likeliest = std::max(likeliest, chance(at, side));
            return CellLook{Square::Free, shades[percentOf(likeliest)].rgb()};
        });
        paintPins(painter, theme);
        const bool numbers = frame.options[setting::kNumbers] && surface.viewport().scale >= 36;
        painter.eachDetailedCell([&](Index at) {
            for (const Direction side : {Direction::Right, Direction::Down}) {
                const Index beside = cellBeside(board(), at, side);
                if (!board().isFree(at) || !board().isFree(beside)) continue;
                const QPointF middle = (painter.center(at) + painter.center(beside)) / 2;
                const int percent = percentOf(chance(at, side));
                const QPointF along = (painter.center(beside) - middle) * 0.94;
                const QPointF across =
                    QPointF(-along.y(), along.x()) * (board().grid() == kTriangles ? std::numbers::sqrt3 : 1);
                surface.path({{middle + along, middle + across, middle - along, middle - across}}, {shades[percent]});
                if (numbers)
                    surface.text(middle, shortPercentage(chance(at, side)), {0.25, inkOn(shades[percent]), true});
            }
        });
        const std::optional<Index> hovered = indexAt(frame.pointer);
        if (!hovered || !board().isFree(*hovered)) return;
        if (const Index beside = board().neighbor(*hovered, sideAt(*frame.pointer)); board().isFree(beside))
            painter.frame(*hovered, beside, theme.focus);
    }

    Probabilities chances_;
};

} // namespace

StoryResult probabilityStory(const Document& document, const Job& job) {
    return dominoProbabilities(document.subject.board(), job)
        .map([&](Probabilities chances) -> std::unique_ptr<BoardScene> {
            return std::make_unique<ProbabilityScene>(document.subject.board(), std::move(chances));
        });
}

} // namespace dominoscope::app
