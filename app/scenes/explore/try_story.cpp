#include "app/scenes/explore/try_story.h"

#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/proofs/obstruction_layer.h"
#include "app/tools/tools.h"
#include "core/document/laying.h"
#include "core/pieces/words/piece_names.h"
#include "core/pieces/words/weight_words.h"
#include "core/questions/coach.h"

namespace dominoscope::app {

namespace {

Result<Document> askForHint(Document document, int /*value*/, const Job& /*job*/) {
    setting::kAsked.set(document.view.settings, "hint");
    return document;
}

Result<Document> startOver(Document document, int /*value*/, const Job& /*job*/) {
    keepFirstLaid(document.subject, 0);
    document.subject.drawing()->marks = {};
    setting::kAsked.clear(document.view.settings);
    return document;
}

Result<Document> goBackToMistake(Document document, int /*value*/, const Job& job) {
    if (const std::optional<int> fatal = firstFatalMove(document.subject, budgetOf(document.view.settings), job))
        keepFirstLaid(document.subject, *fatal);
    setting::kAsked.set(document.view.settings, "why");
    return document;
}

/// The user is told about the board only what they ask.
class TryScene final : public PieceScene {
public:
    TryScene(const Document& document, const Job& job)
        : PieceScene(document.subject, Side::None), ofDominoes_(!hasTray(document.subject)),
          cellsLeft_(left().board.count(Square::Free)) {
        const bool owes = std::any_of(tray().pieces.begin(), tray().pieces.end(),
                                      [](const pieces::Piece& piece) { return piece.least > 0; });
        card = {Card::Tone::Plain, tr("Try it yourself"), {tr("%1 left to cover.").arg(cellCount(cellsLeft_))}};
        answer_ = layTool().tipFor(document.subject) + ".";
        if (cellsLeft_ == 0) {
            answer_ = owes ? tr("Every cell is covered, but the tray has pieces that must be used.")
                           : tr("Every cell is covered.");
            card = {owes ? Card::Tone::Bad : Card::Tone::Good, owes ? tr("Pieces left over") : tr("Tiled!"), {answer_}};
        }
        handling.tools = {&layTool(), &pointerTool(), &markTool()};
        if (!ofDominoes_) addHandControls();
        controls.insert(
            controls.end(),
            {Control::button("hint", tr("Hint"), tr("Show a forced move, or else a safe one"), askForHint),
             Control::button("mistake", tr("Where did I go wrong?"),
                             tr("Go back to the first move that made a tiling impossible"), goBackToMistake),
             Control::button("restart", tr("Start over"), tr("Lift all that you laid"), startOver),
             ofDominoes_ ? chessboardControl() : faultLinesControl()});
        const std::string asked = setting::kAsked.in(document.view.settings);
        if (asked.empty() || (cellsLeft_ == 0 && !owes)) return;
        Outlook outlook = outlookOf(document.subject, budgetOf(document.view.settings), job);
        if (outlook.verdict == pieces::Verdict::Unknown)
            answer_ = toQString(outlook.why);
        else if (asked == "hint")
            giveHint(std::move(outlook.hint));
        else if (outlook.hasTiling())
            answer_ = tr("Nowhere: the rest can still be tiled.");
        else
            blame(laidOn(document.subject), std::move(outlook));
    }

    [[nodiscard]] QString caption(const Frame& /*frame*/) const override { return answer_; }

private:
    [[nodiscard]] QString kindOf(const pieces::Placement& placement) const {
        return toQString(pieces::nameOf(tray(), placement.piece));
    }

    void giveHint(std::optional<pieces::Hint> hint) {
        hint_ = std::move(hint);
        answer_ = !hint_ ? tr("No move is safe: the rest cannot be tiled. Ask where it went wrong.")
                         : (hint_->forced ? tr("Only this %1 can cover cell %2.")
                                          : tr("Nothing is forced, but this %1 on cell %2 is safe."))
                               .arg(kindOf(hint_->placement), toQString(nameOf(hint_->cell)));
    }

    void blame(const std::vector<pieces::Placement>& moves, Outlook outlook) {
        QString why = toQString(outlook.why);
        if (const auto* crowded = std::get_if<Obstruction>(&outlook.picture))
            why = sentence(obstruction_.emplace(board(), *crowded).claim().toStdString());
        if (auto* weights = std::get_if<pieces::WeightProof>(&outlook.picture)) proof_ = std::move(*weights);
        if (const auto* cell = std::get_if<Cell>(&outlook.picture)) deadEnd_ = *cell;
        if (!moves.empty()) mistake_ = moves.back().cells;
        answer_ =
            (moves.empty() ? tr("Nowhere: this board never had a tiling.")
                           : tr("Your move number %1, outlined, was the mistake.").arg(numeral(std::ssize(moves)))) +
            " " + why;
    }

    void paintCells(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
        const Theme& theme = *frame.theme;
        if (proof_) return paintWeights(painter, surface, frame, *proof_, tellInParts(*proof_, tray()).addsNumbers);
        if (!ofDominoes_) return paintGround(painter, surface, frame);
        const Looks looks = [this, laid = theme.laid.rgb()](Index at) { return plainLook(at, laid); };
        painter.cells(styleOf(frame), obstruction_ ? obstruction_->tinted(looks, theme, painter.detailed()) : looks);
        paintPins(painter, theme);
        if (obstruction_) obstruction_->paint(painter, surface, theme, board());
    }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        paintCells(painter, surface, frame);
        const double width = surface.viewport().atLeast(0.09, 2);
        if (!mistake_.empty()) paintPiece(surface, layout(), mistake_, stroke(theme.bad, width));
        if (deadEnd_) painter.cross(layout().centerOf(*deadEnd_), 0.3);
        if (hint_) {
            paintPiece(surface, layout(), hint_->placement.cells,
                       {faded(theme.focus, 0.3), theme.focus, width * 0.7, true});
            painter.ring(board().indexOf(hint_->cell), theme.focus);
        }
        if (cellsLeft_ == 0) paintFaultOverlay(surface, frame, [&] { return wholeTiling({}); });
    }

    [[nodiscard]] QString describe(Index at, const Frame& frame) const override {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): for dominoes, a cell's chessboard color is worth saying.
        return ofDominoes_ ? BoardScene::describe(at, frame) : PieceScene::describe(at, frame);
    }

    bool ofDominoes_;
    int cellsLeft_;
    QString answer_;
    std::optional<pieces::Hint> hint_;
    std::optional<ObstructionLayer> obstruction_;
    std::optional<pieces::WeightProof> proof_;
    std::optional<Cell> deadEnd_;
    std::vector<Cell> mistake_;
};

} // namespace

StoryResult tryStory(const Document& document, const Job& job) {
    return std::make_unique<TryScene>(document, job);
}

} // namespace dominoscope::app
