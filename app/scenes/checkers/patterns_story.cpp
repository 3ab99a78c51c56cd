#include "app/scenes/checkers/checker_stories.h"
#include "app/scenes/checkers/sign_layer.h"
#include "app/scenes/proofs/forcing_layer.h"

#include <limits>

namespace dominoscope::app {

namespace {

/// Takes checkers off, from the last in reading order, until fewer than n are left. The one on `kept` stays.
Board withTooFewCheckers(Board board, Index kept = kNoCell) {
    int surplus = board.count(Square::Blocked) - (board.rows() - 1);
    for (Index at = board.endIndex() - 1; surplus > 0; --at) {
        if (at == kept || board[at] != Square::Blocked || !board.contains(board.cellAt(at))) continue;
        board[at] = Square::Free;
        --surplus;
    }
    return board;
}

/// The n patterns, then each checker, then a pattern that outlasts them, and the forcing that cannot get rid of it.
class PatternsScene final : public BoardScene {
public:
    PatternsScene(const Board& square, const Job& job)
        : BoardScene(withTooFewCheckers(square)), n_(square.rows()), stock_(board(), job),
          placed_(static_cast<int>(stock_.checkers().size())), survivor_(stock_.survivor(placed_).value()),
          forcing_(force(board(), job)), layer_(board(), forcing_) {
        for (const int steps : {n_, placed_, 1})
            stages.append(steps);
        for (int wave = 0; wave < forcing_.waves.count(); ++wave)
            stages.closeAt(survivorStep() + forcing_.waves.endOf(wave));
        stages.append(1);
        stageName = tr("part");
        example_ = cellBesideASign(job);
        card = {Card::Tone::Good,
                tr("%1 checkers are needed").arg(numeral(n_)),
                {tr("The board has %1 patterns, and a checker costs at most one. While a pattern is left, forcing "
                    "cannot finish.")
                     .arg(numeral(n_)),
                 board() == square ? tr("Click a cell to try other checkers.")
                                   : tr("Only the first %1 are kept here. Click a cell to try others.").arg(placed_)}};
        checkers = true;
        handling.tools = {&pointerTool()};
        handling.clickName = tr("Checker");
        controls = {chessboardControl()};
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        const int step = frame.step;
        if (step == 0)
            return tr("Can fewer than %1 checkers ever leave exactly one tiling? Patterns of + and − say no.")
                .arg(numeral(n_));
        if (step <= n_) return patternCaption(step);
        if (step < survivorStep()) return checkerCaption(step - n_ - 1);
        if (step == survivorStep())
            return tr("So a pattern is left that is 0 under every checker. Around each free cell, such as %1, it still "
                      "adds up to 0.")
                .arg(name(example_));
        if (step == stepCount())
            return tr("No forced domino can take the last sign, so forcing never finishes. With fewer than %1 checkers "
                      "there is never exactly one tiling.")
                .arg(numeral(n_));
        const Index at = forcing_.cells[step - survivorStep() - 1];
        return tr("Cell %1 has one free neighbor left, %2, which must therefore hold 0. Their domino leaves a pattern "
                  "behind.")
            .arg(name(at), name(forcing_.board.partner(at)));
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        Legend legend = frame.step > 0 ? SignLayer::legend(*frame.theme) : Legend();
        if ((frame.step > 0 && frame.step <= n_) || frame.step == survivorStep())
            legend.entries.push_back({frame.theme->focus, tr("add up to 0"), LegendEntry::Shape::Dashes});
        if (frame.step > survivorStep() && forcing_.stepCount() > 0)
            legend.entries.push_back({frame.theme->neutral, tr("forced")});
        return legend;
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& /*frame*/) const override {
        const std::optional<Index> at = indexAt(point);
        if (!at) return {};
        Board moved = board();
        moved[*at] = toggled(moved[*at]);
        Document changed = document;
        *changed.subject.drawing() = {withTooFewCheckers(std::move(moved), *at)};
        changed.view.step = n_ + changed.subject.board().count(Square::Blocked) + 1;
        return changed;
    }

private:
    [[nodiscard]] int survivorStep() const { return n_ + placed_ + 1; }
    /// Below where the pattern starts, so that it has a sign beside it.
    [[nodiscard]] Index exampleFor(int pattern) const { return board().indexOf({1, pattern - 1}); }

    /// The free cell nearest the middle that has a sign beside it, or else any free cell.
    [[nodiscard]] Index cellBesideASign(const Job& job) const {
        const SignLayer signs(
            board(), [this](Index at) { return CellLook{board()[at]}; }, survivor_);
        Index best = kNoCell;
        int nearest = std::numeric_limits<int>::max();
        for (Index at = board().firstIndex(); at < board().endIndex(); ++at) {
            job.poll();
            if (!board().isFree(at)) continue;
            if (best == kNoCell) best = at;
            const Cell cell = board().cellAt(at);
            const int distance = std::abs(2 * cell.row + 1 - n_) + std::abs(2 * cell.column + 1 - n_);
            if (distance >= nearest || signs.sumAround(at) == "0") continue;
            nearest = distance;
            best = at;
        }
        return best;
    }

    [[nodiscard]] QString patternCaption(int pattern) const {
        if (pattern == 1)
            return tr("Pattern 1: + and − take turns along the diagonal. Around any cell, such as %1, the neighbors "
                      "add "
                      "up to 0.")
                .arg(name(exampleFor(pattern)));
        if (pattern == n_)
            return tr("Pattern %1 is the last. Each reaches further along the top row than those before, so none is "
                      "made "
                      "of the others.")
                .arg(numeral(n_));
        return tr("Pattern %1 runs down from column %1 and bounces off the edges. Around any cell, such as %2, the "
                  "neighbors "
                  "add up to 0.")
            .arg(numeral(pattern), name(exampleFor(pattern)));
    }

    [[nodiscard]] QString checkerCaption(int checker) const {
        return std::array{tr("The checker at %1 lies on no pattern, and costs nothing: %2."),
                          tr("The checker at %1 lies on just this pattern, which is lost: %2."),
                          tr("The checker at %1 lies on two patterns, a + and a −. Keep only their sum, which is 0 "
                             "there: %2.")}[stock_.landingOf(checker).patterns]
            .arg(toQString(nameOf(stock_.checkers()[checker])),
                 plural(stock_.countAfter(checker + 1), "%1 pattern is left", "%1 patterns are left"));
    }

    [[nodiscard]] SignLayer signsAt(const Frame& frame) const {
        const int step = frame.step;
        crazy::SignPattern pattern(n_);
        if (step >= survivorStep())
            pattern = survivor_;
        else if (step > n_)
            pattern = stock_.landingOf(step - n_ - 1).sum;
        else if (step > 0)
            pattern.add(step - 1);
        Index lastChecker = step == 0 || step >= survivorStep() ? board().endIndex() : kNoCell;
        if (step > n_ && step < survivorStep()) lastChecker = board().indexOf(stock_.checkers()[step - n_ - 1]);
        const int laid = step - survivorStep() - 1;
        return {board(),
                [=, this, forced = frame.theme->neutral.rgb()](Index at) -> CellLook {
                    if (!board().isFree(at)) return {at <= lastChecker ? Square::Blocked : Square::Free};
                    const int when = layer_.stepOf(at);
                    return when > 0 && when <= laid ? CellLook{forcing_.board[at], forced} : CellLook{Square::Free};
                },
                std::move(pattern)};
    }

    [[nodiscard]] QString describe(Index at, const Frame& frame) const override {
        const SignLayer signs = signsAt(frame);
        if (!signs.isFree(at)) return board().isFree(at) ? tr("forced") : tr("a checker");
        const QString sign = std::array{"−1", "0", "+1"}[signs.signAt(at) + 1];
        return losesPattern(frame.step) ? sign : tr("holds %1, and around it is %2").arg(sign, signs.sumAround(at));
    }

    [[nodiscard]] bool losesPattern(int step) const {
        return step > n_ && step < survivorStep() && stock_.landingOf(step - n_ - 1).patterns == 1;
    }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const int step = frame.step;
        const SignLayer signs = signsAt(frame);
        const bool lost = losesPattern(step);
        const double appearing = step < survivorStep() ? eased(frame.progress) : 1;
        signs.paint(painter, surface, theme, styleOf(frame), lost ? 1 - 0.6 * appearing : appearing);
        if (step > n_ && step < survivorStep()) {
            const Index checker = board().indexOf(stock_.checkers()[step - n_ - 1]);
            painter.frame(checker, checker, lost ? theme.bad : theme.focus);
            painter.beacon(checker, theme.focus);
        } else if (step > survivorStep() && step < stepCount()) {
            paintForcedDomino(painter, theme, forcing_.cells[step - survivorStep() - 1], frame.progress);
        } else if (step == stepCount() && forcing_.outcome == ForcingOutcome::DeadEnd) {
            painter.frame(forcing_.deadEnd, forcing_.deadEnd, theme.bad);
            paintClosedSides(painter, board(), forcing_.deadEnd, kNoCell, eased(frame.progress));
        }
        Index summed = step == survivorStep() ? example_ : kNoCell;
        if (step > 0 && step <= n_) summed = exampleFor(step);
        if (step > 0 && !lost) summed = indexAt(frame.pointer).value_or(summed);
        if (summed != kNoCell) signs.paintSum(painter, surface, theme, summed);
    }

    /// Only its outline, since the signs under it are the point.
    void paintForcedDomino(const BoardPainter& painter, const Theme& theme, Index at, double progress) const {
        const Index partner = forcing_.board.partner(at);
        painter.beacon(at, theme.focus);
        painter.domino(at, partner, {faded(theme.focus, 0.2), theme.focus, 0.07}, eased(progress, 0.35, 1));
        painter.label(painter.center(partner), "0", theme.ink, 0.45);
        paintClosedSides(painter, board(), at, partner, eased(progress, 0, 0.35));
    }

    int n_;
    crazy::PatternStock stock_;
    int placed_;
    crazy::SignPattern survivor_;
    Forcing forcing_;
    ForcingLayer layer_;
    Index example_ = kNoCell;
};

} // namespace

StoryResult patternsStory(const Document& document, const Job& job) {
    return checkersOf(document).map([&](const Board& square) -> std::unique_ptr<BoardScene> {
        return std::make_unique<PatternsScene>(square, job);
    });
}

} // namespace dominoscope::app
