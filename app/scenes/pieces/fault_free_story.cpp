#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "core/pieces/inquiry.h"
#include "core/pieces/search/retiling.h"

namespace dominoscope::app {

namespace {

/// Any tiling with its fault lines, then one that has none.
class FaultFreeScene final : public PieceScene {
public:
    FaultFreeScene(const Document& document, pieces::Tiling any, pieces::FoundTiling found)
        : PieceScene(document.subject, Side::None), exists_(found.exists), lines_(pieces::faultLinesOf(any)),
          any_(board(), tray(), std::move(any)), faultFree_(board(), tray(), std::move(found.tiling)) {
        stages.append(1);
        stageName = tr("step");
        card = std::array{Card{Card::Tone::Plain, tr("Unknown")}, Card{Card::Tone::Bad, tr("Always a fault line")},
                          Card{Card::Tone::Good, tr("A fault-free tiling")}}[static_cast<int>(exists_)];
        if (exists_ == pieces::Certainty::Unknown) addSearchControl(document.view.settings);
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.step == 0) return faultLinesQuestion(lines_);
        return std::array{
            tr("The search was cut short before it found a tiling without a fault line."),
            tr("A search of all tilings found a fault line in each."),
            tr("In this tiling, every grid line across the board cuts a piece.")}[static_cast<int>(exists_)];
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override { return {{{frame.theme->bad, tr("fault line")}}}; }

private:
    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        if (frame.step > 0 && exists_ == pieces::Certainty::Yes)
            return paintTiling(painter, surface, frame, faultFree_, eased(frame.progress));
        paintTiling(painter, surface, frame, any_);
        paintFaultLines(surface, *frame.theme, board(), lines_);
    }

    pieces::Certainty exists_;
    std::vector<pieces::FaultLine> lines_;
    PieceLayer any_;
    PieceLayer faultFree_;
};

} // namespace

QString faultLinesQuestion(const std::vector<pieces::FaultLine>& lines) {
    if (lines.empty()) return tr("This tiling has no fault line.");
    return plural(std::ssize(lines), "This tiling has %1 fault line. Does every tiling have one?",
                  "This tiling has %1 fault lines. Does every tiling have one?");
}

StoryResult faultFreeStory(const Document& document, const Job& job) {
    if (!piecesOn(document.subject).empty() || document.subject.board().dominoCount() > 0)
        return refuse(tr("a fault line crosses the whole board, so first lift what lies on it").toStdString());
    const pieces::Remainder left = restOf(document.subject);
    // Both searches share one budget.
    pieces::Meter meter(budgetOf(document.view.settings), job.part(0, 0.3));
    std::optional<pieces::Tiling> any;
    try {
        any = pieces::findTiling(left.board, left.tray, false, meter);
    } catch (const pieces::OutOfBudget&) {
        return refuse(tr("the search was cut short before it reached a tiling").toStdString());
    }
    if (!any) return refuse(tr("this board has no tiling").toStdString());
    const Settings& settings = document.view.settings;
    std::unique_ptr<BoardScene> scene;
    std::vector tallies{tallyOf(left, {}, settings)};
    if (std::optional<pieces::CutCount> count = pieces::findCutCount(left.board, left.tray)) {
        scene = cutCountScene(document, std::move(*any), std::move(*count));
    } else {
        pieces::FoundTiling found =
            pieces::findFaultFreeTiling(left.board, left.tray, meter.left(pieces::bytesOf(*any)), job.part(0.3, 1));
        scene = std::make_unique<FaultFreeScene>(document, std::move(*any), std::move(found));
        tallies.push_back(tallyOf(left, {.faultFree = true}, settings));
    }
    scene->card.lines.prepend(tr("A fault line is a grid line across the whole board that cuts no piece."));
    scene->counts.tallies = std::move(tallies);
    return scene;
}

} // namespace dominoscope::app
