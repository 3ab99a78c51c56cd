#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_stories.h"
#include "app/tools/tools.h"
#include "core/document/edits.h"
#include "core/pieces/golomb.h"

namespace dominoscope::app {

namespace {

class GolombScene final : public BoardScene {
public:
    GolombScene(const Board& start, pieces::Induction induction, const Job& job)
        : BoardScene(start), induction_(std::move(induction)) {
        stages = induction_.levels;
        stageName = tr("level");
        for (int step = 1; step <= stepCount(); ++step) {
            job.poll();
            const pieces::DeficientSquare square = induction_.squareOf(step);
            const int half = square.side / 2;
            facing_.push_back((square.missing.row - square.corner.row) / half * 2 +
                              (square.missing.column - square.corner.column) / half);
        }
        card = {Card::Tone::Good,
                tr("Tiled by induction"),
                {tr("%1 in %2. Click a cell to make it the missing one.")
                     .arg(plural(stepCount(), "%1 L tromino", "%1 L trominoes"),
                          plural(stages.count(), "%1 level", "%1 levels"))}};
        handling.tools = {&pointerTool()};
        handling.clickName = tr("Move the missing cell");
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        const auto sized = [](int side) { return tr("%1 × %1").arg(numeral(side)); };
        if (frame.step == 0)
            return tr("This %1 square lacks one cell. L trominoes can tile it, whichever cell that is.")
                .arg(sized(induction_.whole.side));
        if (frame.step == stepCount())
            return tr("A 2 × 2 square that lacks one cell is itself an L tromino. Every square is done, so the board "
                      "is tiled.");
        const int side = induction_.squareOf(frame.step).side;
        if (side == 2) return tr("A 2 × 2 square that lacks one cell is itself an L tromino.");
        return tr("One quarter of this %1 square lacks a cell. A tromino in the middle takes a cell from each of the "
                  "others, and leaves four %2 squares of the same kind.")
            .arg(sized(side), sized(side / 2));
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& /*frame*/) const override {
        const std::optional<Index> at = indexAt(point);
        if (!at || !board().isFree(*at)) return {};
        Document moved = document;
        setCells(moved.subject, {board().indexOf(induction_.whole.missing)}, Square::Free);
        setCells(moved.subject, {*at}, Square::Blocked);
        return moved;
    }

private:
    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        const std::array fills{pieceColor(theme, 0).rgb(), pieceColor(theme, 1).rgb(), pieceColor(theme, 2).rgb(),
                               pieceColor(theme, 3).rgb()};
        const auto lies = [&](Index at) { return induction_.stepAt[at] > 0 && induction_.stepAt[at] <= frame.step; };
        painter.cells({false, checkers}, [&](Index at) {
            return !painter.detailed() && lies(at) ? CellLook{Square::Free, fills[facing_[induction_.stepAt[at] - 1]]}
                                                   : plainLook(at, theme.laid.rgb());
        });

        painter.eachDetailedCell([&](Index at) {
            const int step = induction_.stepAt[at];
            if (!lies(at)) return;
            const std::array<Cell, 3> cells = induction_.cellsOf(step);
            const auto* firstShown = std::find_if(cells.begin(), cells.end(),
                                                  [&](Cell cell) { return painter.shows(board().indexOf(cell)); });
            if (board().indexOf(*firstShown) == at)
                paintPiece(surface, layout(), {cells.begin(), cells.end()}, pieceInk(theme, fills[facing_[step - 1]]),
                           step == frame.step ? eased(frame.progress) : 1);
        });
        if (frame.step < stepCount() || frame.progress < 1)
            paintSquares(painter, surface, frame);
        else
            painter.beacon(board().indexOf(induction_.whole.missing), theme.bad);
    }

    /// The squares of the present level, and the one that is being split.
    void paintSquares(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
        const Theme& theme = *frame.theme;
        const Viewport& viewport = surface.viewport();
        const pieces::DeficientSquare now = frame.step == 0 ? induction_.whole : induction_.squareOf(frame.step);
        const auto rule = [&](const pieces::DeficientSquare& square, int pitch, const QColor& color, double width) {
            const QPointF corner = layout().boxOf(square.corner).topLeft();
            std::vector<QLineF> lines;
            for (int at = 0; at <= square.side; at += pitch) {
                lines.emplace_back(corner + QPointF(at, 0), corner + QPointF(at, square.side));
                lines.emplace_back(corner + QPointF(0, at), corner + QPointF(square.side, at));
            }
            surface.rules(lines, color, width);
        };
        if (now.side * viewport.scale >= 8) rule(induction_.whole, now.side, theme.softInk, viewport.atLeast(0.05, 1));
        if (frame.step > 0) rule(now, now.side == 2 ? 2 : now.side / 2, theme.bad, viewport.atLeast(0.08, 1.5));
        painter.ring(board().indexOf(now.missing), theme.bad, 0.24, theme.paper);
        painter.beacon(board().indexOf(now.missing), theme.bad);
    }

    [[nodiscard]] QString describe(Index at, const Frame& frame) const override {
        const int step = induction_.stepAt[at];
        if (step == 0) return BoardScene::describe(at, frame);
        return step > frame.step
                   ? tr("free")
                   : tr("covered at step %1, on level %2").arg(numeral(step), numeral(stages.stageOf(step) + 1));
    }

    pieces::Induction induction_;
    /// For each step, the quarter of its square that lacks the cell.
    std::vector<std::uint8_t> facing_;
};

} // namespace

StoryResult golombStory(const Document& document, const Job& job) {
    const Board& board = document.subject.board();
    std::optional<pieces::Induction> induction = pieces::golombInduction(board, job);
    if (!induction)
        return refuse(tr("Golomb's induction needs a square with a side of 2, 4, 8, … or 1,024, and one cell missing")
                          .toStdString());
    return std::make_unique<GolombScene>(board, std::move(*induction), job);
}

} // namespace dominoscope::app
