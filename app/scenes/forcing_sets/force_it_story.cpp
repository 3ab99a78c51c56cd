#include "app/scenes/board/lozenge_words.h"
#include "app/scenes/forcing_sets/forcing_question.h"
#include "app/scenes/forcing_sets/forcing_set_stories.h"
#include "app/scenes/proofs/forced_scene.h"
#include "core/tiling/coaching.h"

namespace dominoscope::app {

namespace {

Document withoutMoves(Document document) {
    Drawing& drawing = *document.subject.drawing();
    drawing.board = boardUnder(afterMoves(std::move(drawing.board), drawing.moves, 0));
    drawing.moves.clear();
    return document;
}

Result<Document> takeChoicesBack(Document document, int /*value*/, const Job& /*job*/) {
    if (forcesAnyTiling(document)) return withoutMoves(std::move(document));
    document.subject.drawing()->marks.clear();
    return document;
}

Board withMarkedDominoes(Board board, const Board& tiling, const std::vector<Cell>& marks) {
    for (const Cell cell : marks) {
        if (board.contains(cell) && board[cell] == Square::Free) board.lay(tiling.dominoAt(board.indexOf(cell)));
    }
    return board;
}

/// The user chooses dominoes, and sees at once what they force. Those of a given tiling are chosen by marking them,
/// and any others by laying them.
class ForceItScene final : public ForcedScene {
public:
    ForceItScene(ForcingQuestion question, const Drawing& drawing, const Job& job)
        : ForcedScene(question.board,
                      question.tiling ? withMarkedDominoes(question.board, *question.tiling, drawing.marks)
                                      : drawing.board,
                      job),
          tiling_(std::move(question.tiling)) {
        const auto fewest = std::ssize(question.fewest.dominoes);
        const QString score =
            tr("It can be done with %2. You have chosen %1.").arg(numeral(chosenCount()), numeral(fewest));
        card = {Card::Tone::Plain, tr("Force the rest"), {score}};
        if (forcing().outcome == ForcingOutcome::Complete)
            card =
                chosenCount() > fewest
                    ? Card{Card::Tone::Many, tr("Forced, but with too many"), {score}}
                    : Card{Card::Tone::Good, tr("Forced!"), {tr("Nobody can do it with fewer than %1.").arg(fewest)}};
        else if (!tiling_ && !hasTiling(start(), job))
            card = {Card::Tone::Bad,
                    tr("No tiling is left"),
                    {worded(board(), tr("Lift a domino."), tr("Lift a lozenge.")), score}};
        handling.tools = {&pointerTool()};
        if (!tiling_) handling.tools.insert(handling.tools.begin(), &layTool());
        handling.clickName = tr("Choose");
        controls = {Control::button("restart", tr("Start over"),
                                    worded(board(), tr("Take your dominoes back"), tr("Take your lozenges back")),
                                    takeChoicesBack),
                    numbersControl().usually(false), chessboardControl()};
    }

    [[nodiscard]] QString caption(const Frame& /*frame*/) const override {
        if (chosenCount() > 0 || forcing().outcome != ForcingOutcome::Stalled) return outcome();
        return tiling_
                   ? worded(board(), tr("Click as few dominoes as you can, so that they force all the others."),
                            tr("Click as few lozenges as you can, so that they force all the others."))
                   : worded(
                         board(),
                         tr("Drag across two cells to lay a domino. Lay as few as you can that force all the others."),
                         tr("Drag across two cells to lay a lozenge. Lay as few as you can that force all the "
                            "others."));
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& /*frame*/) const override {
        const std::optional<Index> at = indexAt(point);
        if (!tiling_ || !at || !board().isFree(*at)) return {};
        Document changed = document;
        std::vector<Cell>& marked = changed.subject.drawing()->marks;
        const Domino domino = tiling_->dominoAt(*at);
        if (std::erase(marked, domino.first) + std::erase(marked, domino.second) == 0) marked.push_back(domino.first);
        return changed;
    }

private:
    [[nodiscard]] bool showsMarks() const override { return false; }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        paintForced(painter, frame, forcing().stepCount(), tiling_ ? &*tiling_ : nullptr);
        paintStars(painter, surface, *frame.theme);
        if (forcing().outcome == ForcingOutcome::DeadEnd) layer().paintDeadEnd(painter, *frame.theme, 1);
        if (const std::optional<Index> at = indexAt(frame.pointer); tiling_ && at && board().isFree(*at))
            painter.frame(*at, tiling_->partner(*at), frame.theme->ink);
    }

    std::optional<Board> tiling_;
};

} // namespace

StoryResult forceItStory(const Document& document, const Job& job) {
    const bool byLaying = forcesAnyTiling(document);
    return withForcingQuestion(byLaying ? withoutMoves(document) : document, job, [&](ForcingQuestion question) {
        return std::make_unique<ForceItScene>(std::move(question), *document.subject.drawing(), job.silent());
    });
}

} // namespace dominoscope::app
