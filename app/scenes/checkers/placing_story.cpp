#include "app/scenes/checkers/checker_stories.h"
#include "app/scenes/proofs/forced_scene.h"
#include "app/scenes/proofs/verdict_words.h"
#include "core/document/edits.h"
#include "core/problems/crazy/sign_patterns.h"

namespace dominoscope::app {

namespace {

/// The user places checkers from a tray below the board, and sees at once what they force.
class PlacingScene final : public ForcedScene {
public:
    PlacingScene(const Board& square, const Job& job)
        : ForcedScene(square, square, job), spare_(square.rows() - square.count(Square::Blocked)) {
        const Analysis analysis = analyze(square, job);
        const QString left = plural(spare_, "%1 checker is left.", "%1 checkers are left.");
        const bool none = analysis.verdict == Verdict::None;
        if (spare_ < 0)
            card = {Card::Tone::Bad,
                    tr("Too many checkers"),
                    {tr("Only %1 are allowed. Click one to take it back.").arg(numeral(square.rows()))}};
        else if (analysis.verdict == Verdict::Unique)
            card = {Card::Tone::Good, tr("Exactly one tiling!"), cardOf(analysis).lines};
        else
            card = {spare_ > 0 ? Card::Tone::Plain : Card::Tone::Bad,
                    none ? tr("No tiling") : tr("Many tilings"),
                    {spare_ > 0 ? left : tr("No checker is left. Click one to take it back.")}};
        if (none && spare_ >= 0) card.lines << impossibilityOf(analysis);
        if (spare_ > 0 && crazy::PatternStock(square, job).countAfter(square.rows() - spare_) > spare_)
            card.lines << tr("A checker is wasted, so more will not help: see \"Why n are needed\".");
        checkers = true;
        handling = {{&pointerTool(), &brushTool(), &eraserTool()}, true};
        handling.clickTool = &brushTool();
        controls = {Control::button("restart", tr("Start over"), tr("Take all checkers back"),
                                    [](Document document, int, const Job&) { return cleared(std::move(document)); }),
                    numbersControl(), chessboardControl()};
    }

    [[nodiscard]] QString caption(const Frame& /*frame*/) const override {
        if (forcing().outcome != ForcingOutcome::Stalled || forcing().stepCount() > 0) return outcome();
        return tr("Click a cell to place a checker. A cell with only one free neighbor starts the forcing.");
    }

    [[nodiscard]] QRectF bounds(const Frame& frame) const override {
        return BoardScene::bounds(frame).adjusted(0, 0, 0, kTrayGap + 1);
    }

private:
    static constexpr double kTrayGap = 0.25;

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        paintForced(painter, frame, forcing().stepCount());
        if (forcing().outcome == ForcingOutcome::DeadEnd) layer().paintDeadEnd(painter, theme, 1);
        const QRectF tray(0, board().rows() + kTrayGap, board().columns(), 1);
        surface.box(tray, 0.5, {theme.darkCell});
        if (!painter.detailed())
            return surface.box({tray.topLeft(), QSizeF(std::max(0, spare_), 1)}, 0, {theme.checker});
        const QRect shown = (surface.viewport().visible() & tray).toAlignedRect();
        for (int place = shown.left(); place <= shown.right(); ++place) {
            const QPointF middle(place + 0.5, tray.center().y());
            if (place < spare_) surface.disc(middle, 0.37, {theme.checker});
            surface.disc(middle, 0.245, stroke(theme.checkerRing, 0.03, place >= spare_));
        }
    }

    int spare_;
};

} // namespace

Result<Board> checkersOf(const Document& document) {
    Board board = document.subject.board();
    if (board.rows() != board.columns() || board.rows() < 2)
        return refuse(tr("checkers are placed on a square of 2 × 2 or more; open crazy:8").toStdString());
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at)
        board.lift(at);
    return board;
}

StoryResult placingStory(const Document& document, const Job& job) {
    return checkersOf(document).map([&](const Board& square) -> std::unique_ptr<BoardScene> {
        return std::make_unique<PlacingScene>(square, job);
    });
}

} // namespace dominoscope::app
