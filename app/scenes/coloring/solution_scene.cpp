#include "app/scenes/coloring/balance_scene.h"
#include "core/problems/coloring/coloring_checker.h"
#include "core/problems/coloring/line_census.h"

namespace dominoscope::app {

namespace {

/// Each group takes a step that counts its line, to show that it is even, and then a step for each domino.
class SolutionScene final : public BalanceScene {
public:
    explicit SolutionScene(const Board& start)
        : BalanceScene(start), solution_(coloring::solve(start)), stepOf_(start.slotCount()) {
        stageName = tr("group");
        controls = {chessboardControl()};
        if (solution_.oddLine) {
            int step = 0;
            for (const Index at : solution_.oddLine->covered)
                stepOf_[at] = ++step;
            stages.append(step);
            card = {Card::Tone::Bad, tr("No painting: −1"), {oddLineProof()}};
            return;
        }
        const Stages& groups = solution_.groups;
        for (int group = 0; group < groups.count(); ++group) {
            censuses_.push_back(coloring::censusOf(start, solution_.groupLines[group]));
            stages.closeAt(groups.endOf(group) + group + 1);
            for (int step = stages.startOf(group) + 2; step <= stages.endOf(group); ++step) {
                for (const Index half : {dominoAt(step), start.partner(dominoAt(step))}) {
                    stepOf_[half] = step;
                    notePainted(half, step);
                }
            }
        }
        Faults faults;
        coloring::check({start, solution_.painting, {}}, faults);
        card = {Card::Tone::Good,
                tr("Can be balanced"),
                {tr("%1 in %2. Every row and column ends at 0.")
                     .arg(dominoCount(groups.stepCount()), plural(stages.count(), "%1 group", "%1 groups"))}};
        if (!faults.empty()) card = {Card::Tone::Bad, tr("Out of balance"), {sentence(faults.kept().front().why())}};
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (solution_.oddLine) {
            if (frame.step == stepCount()) return oddLineProof();
            const QString line = nameOfLine(solution_.oddLine->line);
            if (frame.step == 0) return tr("Half of the covered cells in %1 must be white. Count them.").arg(line);
            return tr("Cell %1 is covered: that makes %2 in %3.")
                .arg(name(solution_.oddLine->covered[frame.step - 1]), numeral(frame.step), line);
        }
        if (stepCount() == 0) return tr("There is no domino to paint, so every line is in balance.");
        if (frame.step == 0)
            return tr("Each domino gets a white and a black half. The margins count white minus black.");
        if (frame.step == stepCount())
            return tr("The last domino cancels the one before it: every row and column is in balance.");
        if (isCounting(frame.step)) return whyEven(stages.stageOf(frame.step));
        const coloring::Line line = solution_.groupLines[stages.stageOf(frame.step)];
        const bool upright = line.axis == coloring::Axis::Row;
        const QString where = name(dominoAt(frame.step));
        if (opensPair(frame.step))
            return (upright ? tr("The upright domino at %1 gets white on top, so %2 is one white ahead.")
                            : tr("The flat domino at %1 gets white on the left, so %2 is one white ahead."))
                .arg(where, nameOfLine(line));
        return (upright ? tr("The next one, at %1, gets black on top: the two cancel in %2 and the row below.")
                        : tr("The next one, at %1, gets black on the left: the two cancel in %2 and the next."))
            .arg(where, nameOfLine(line));
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        Legend legend = BalanceScene::legend(frame);
        if (!isCounting(frame.step)) return legend;
        const bool isRow = solution_.groupLines[stages.stageOf(frame.step)].axis == coloring::Axis::Row;
        const std::array<QColor, 4> colors = crossingColors(*frame.theme);
        legend.entries.insert(legend.entries.end(),
                              {{colors[1], isRow ? tr("flat") : tr("upright"), LegendEntry::Shape::Dot},
                               {colors[2], isRow ? tr("from above") : tr("from the left"), LegendEntry::Shape::Dot},
                               {colors[3], isRow ? tr("going down") : tr("going right"), LegendEntry::Shape::Dot}});
        return legend;
    }

private:
    [[nodiscard]] int placeInGroup(int step) const { return step - 1 - stages.startOf(stages.stageOf(step)); }
    [[nodiscard]] bool isCounting(int step) const { return !solution_.oddLine && step > 0 && placeInGroup(step) == 0; }
    [[nodiscard]] bool opensPair(int step) const { return placeInGroup(step) % 2 == 1; }
    [[nodiscard]] int paintedBy(int step) const { return step == 0 ? 0 : step - 1 - stages.stageOf(step); }
    [[nodiscard]] Index dominoAt(int step) const { return solution_.dominoes[paintedBy(step) - 1]; }

    /// In the order of `Crossing`.
    [[nodiscard]] static std::array<QColor, 4> crossingColors(const Theme& theme) {
        return {QColor(), theme.softInk, theme.accent, theme.focus};
    }

    [[nodiscard]] QString whyEven(int group) const {
        const coloring::LineCensus& census = censuses_[group];
        const bool isRow = solution_.groupLines[group].axis == coloring::Axis::Row;
        QStringList taken;
        if (census.along > 0) taken << (isRow ? tr("%1 flat") : tr("%1 upright")).arg(numeral(census.along));
        if (census.arriving > 0)
            taken << (isRow ? tr("%1 from above") : tr("%1 from the left")).arg(numeral(census.arriving));
        const QString count = (isRow ? tr("Row %1 has %2 covered cells, an even number.")
                                     : tr("Column %1 has %2 covered cells, an even number."))
                                  .arg(numeral(solution_.groupLines[group].number + 1), numeral(census.covered()));
        if (taken.isEmpty())
            return count + " " +
                   (isRow ? tr("All their dominoes go down, so each finds a partner.")
                          : tr("All their dominoes go right, so each finds a partner."));
        return count + " " +
               (isRow ? tr("Less %1, the %2 going down are even too, and pair up.")
                      : tr("Less %1, the %2 going right are even too, and pair up."))
                   .arg(taken.size() == 1 ? taken[0] : tr("%1 and %2").arg(taken[0], taken[1]),
                        numeral(census.leaving));
    }

    [[nodiscard]] QString oddLineProof() const {
        return tr("The number of covered cells in %1 is %2, which is odd, so they cannot be half white and half black.")
            .arg(nameOfLine(solution_.oddLine->line), numeral(std::ssize(solution_.oddLine->covered)));
    }

    [[nodiscard]] std::optional<int> balanceOf(coloring::Line line, const Frame& frame) const override {
        if (solution_.oddLine) return {};
        return solution_.balanceAfter(paintedBy(frame.step), line);
    }

    void paintBoard(const BoardPainter& painter, Surface& /*surface*/, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const std::array<QRgb, 3> paints = paintsOf(theme);
        const int painted = solution_.oddLine ? 0 : frame.step;
        painter.cells(styleOf(frame), [&](Index at) -> CellLook {
            if (!isHalf(board()[at])) return {board()[at], 0};
            if (painted == 0 || stepOf_[at] > painted) return {board()[at], paints[0]};
            const QRgb paint = paints[static_cast<int>(solution_.painting[at])];
            return {board()[at],
                    stepOf_[at] == painted ? mixed(paints[0], paint, eased(frame.progress, 0.25, 1)).rgb() : paint};
        });
        if (solution_.oddLine)
            paintCount(painter, frame);
        else if (isCounting(frame.step))
            paintCensus(painter, frame);
        else if (frame.step > 0 && (frame.step < stepCount() || frame.progress < 1))
            paintGroup(painter, frame);
    }

    void paintCount(const BoardPainter& painter, const Frame& frame) const {
        const Theme& theme = *frame.theme;
        frameLine(painter, solution_.oddLine->line, theme.bad, false);
        painter.eachDetailedCell([&](Index at) {
            if (stepOf_[at] == 0 || stepOf_[at] > frame.step) return;
            const bool last = stepOf_[at] == frame.step;
            painter.ring(at, last ? theme.bad : theme.ink, 0.3 * (last ? eased(frame.progress) : 1), theme.paper);
            painter.label(painter.center(at), QString::number(stepOf_[at]), last ? theme.bad : theme.ink);
        });
    }

    void paintCensus(const BoardPainter& painter, const Frame& frame) const {
        const Theme& theme = *frame.theme;
        const coloring::Line line = solution_.groupLines[stages.stageOf(frame.step)];
        frameLine(painter, line, theme.focus, false);
        const bool isRow = line.axis == coloring::Axis::Row;
        const int length = isRow ? board().columns() : board().rows();
        const std::array<QColor, 4> colors = crossingColors(theme);
        std::array<int, 4> counted{};
        // Counting along a line far longer than the view would slow every frame.
        constexpr int kLongestNumberedLine = 100'000;
        for (int along = 0; along < length && length <= kLongestNumberedLine && painter.detailed(); ++along) {
            const Index at = board().indexOf(isRow ? Cell{line.number, along} : Cell{along, line.number});
            const coloring::Crossing crossing = coloring::crossingOf(board()[at], line.axis);
            const int number = ++counted[static_cast<int>(crossing)];
            if (crossing == coloring::Crossing::None || !painter.shows(at)) continue;
            const QPointF middle = painter.center(at);
            const QColor& color = colors[static_cast<int>(crossing)];
            if (crossing == coloring::Crossing::Leaving)
                painter.arrow(middle, middle + (painter.center(board().partner(at)) - middle) * eased(frame.progress),
                              theme.edge, 0.06);
            painter.ring(at, theme.paper, 0.3, color);
            painter.label(middle, QString::number(number), inkOn(color));
        }
    }

    void paintGroup(const BoardPainter& painter, const Frame& frame) const {
        const QColor& focus = frame.theme->focus;
        const int group = stages.stageOf(frame.step);
        const int pairStart = opensPair(frame.step) ? frame.step : frame.step - 1;
        for (int step = stages.startOf(group) + 2; step <= stages.endOf(group) && painter.detailed(); ++step) {
            const Index first = dominoAt(step);
            if (painter.shows(first))
                painter.frame(first, board().partner(first), focus, step < pairStart || step > frame.step);
        }
        if (!painter.detailed()) frameLine(painter, solution_.groupLines[group], focus, false);
        painter.beacon(dominoAt(frame.step), focus);
    }

    coloring::Solution solution_;
    std::vector<int> stepOf_;
    std::vector<coloring::LineCensus> censuses_;
};

} // namespace

std::unique_ptr<BoardScene> solutionScene(const Board& board) {
    return std::make_unique<SolutionScene>(board);
}

} // namespace dominoscope::app
