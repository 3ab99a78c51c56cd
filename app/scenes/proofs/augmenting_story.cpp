#include "app/scenes/board/lozenge_words.h"
#include "app/scenes/proofs/proof_stories.h"
#include "core/tiling/augmenting.h"

namespace dominoscope::app {

namespace {

/// Step 1 is the greedy start. Each path then takes two steps: it is found, and its dominoes shift.
class AugmentingScene final : public BoardScene {
public:
    AugmentingScene(const Board& start, const Job& job) : BoardScene(start), story_(augment(start, job)) {
        stages.append(1);
        for (std::size_t path = 0; path < story_.paths.size(); ++path)
            stages.append(2);
        stageName = tr("path");
        const bool tiled = story_.uncovered == 0;
        card = {tiled ? Card::Tone::Good : Card::Tone::Bad,
                tiled ? tr("A tiling is found") : tr("No tiling"),
                {tr("A greedy start lays %1, and paths add %2 more.")
                     .arg(dominoCountOn(board(), story_.greedyDominoes), numeral(std::ssize(story_.paths)))}};
        controls = {chessboardControl()};
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.step == 0)
            return worded(board(), tr("A computer needs no luck: it lays dominoes anywhere, then mends the gaps."),
                          tr("A computer needs no luck: it lays lozenges anywhere, then mends the gaps."));
        QString text = tr("Greedy start: each free cell takes its right or lower neighbor, if that is free.");
        if (frame.step > 1) {
            const std::vector<Index>& path = pathAt(frame.step);
            text =
                frame.step % 2 == 0
                    ? tr("A path runs from the gap at %1 along %2 to the gap at %3: an augmenting path.")
                          .arg(name(path.front()), dominoCountOn(board(), std::ssize(path) / 2 - 1), name(path.back()))
                    : worded(
                          board(), tr("Each domino on the path shifts by one cell, and one more fits."),
                          tr("Each triangle on the path takes its other neighbor there, and one more lozenge fits."));
        }
        if (frame.step < stepCount()) return text;
        return text + " " +
               (story_.uncovered == 0 ? tr("No gap is left.")
                                      : tr("No path joins the gaps that are left, so no more fit."));
    }

private:
    [[nodiscard]] const std::vector<Index>& pathAt(int step) const { return story_.paths[step / 2 - 1]; }

    void paintBoard(const BoardPainter& painter, Surface& /*surface*/, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const int moment = (frame.step + 1) / 2;
        const QRgb gap = moment > 0 ? (painter.detailed() ? theme.badFill : theme.bad).rgb() : 0;
        painter.cells(styleOf(frame), [&, laid = theme.laid.rgb(), chosen = theme.domino.rgb()](Index at) {
            if (!board().isFree(at)) return plainLook(at, laid);
            const Square square = story_.history.at(at, moment);
            return CellLook{square, square == Square::Free ? gap : chosen};
        });
        paintPins(painter, theme);
        painter.eachDetailedCell([&](Index at) {
            if (moment > 0 && story_.history.at(at, moment) == Square::Free) painter.ring(at, theme.bad);
        });
        if (frame.step < 2) return;
        const std::vector<Index>& path = pathAt(frame.step);
        const bool shifted = frame.step % 2 == 1;
        for (std::size_t at = 0; at < path.size() && shifted && painter.detailed(); at += 2) {
            if (painter.shows(path[at]))
                painter.domino(path[at + 1], path[at], {theme.focusFill, theme.focus, 0.05}, eased(frame.progress));
        }
        painter.trail(path, false, theme.ink, shifted ? 1 : frame.progress);
        for (const Index end : {path.front(), path.back()}) {
            painter.ring(end, theme.ink, 0.14, theme.focus);
            painter.beacon(end, theme.focus);
        }
    }

    Augmenting story_;
};

} // namespace

StoryResult augmentingStory(const Document& document, const Job& job) {
    return std::make_unique<AugmentingScene>(document.subject.board(), job);
}

} // namespace dominoscope::app
