#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "core/pieces/words/verdict_words.h"

namespace dominoscope::app {

namespace {

/// A tiling and a second one, or the outcome of a search that has nothing to draw.
class SearchScene final : public PieceScene {
public:
    SearchScene(const Document& document, const pieces::Analysis& analysis)
        : PieceScene(document.subject,
                     analysis.hasTiling() && trayOf(document.subject).count() > 1 ? Side::Always : Side::InWindow),
          outcome_(toQString(tell(analysis, tray()))), verdict_(analysis.verdict) {
        if (analysis.hasTiling()) tilings_.emplace_back(board(), tray(), analysis.tiling);
        if (verdict_ == pieces::Verdict::Many) tilings_.emplace_back(board(), tray(), analysis.otherTiling);
        for (std::size_t step = 0; step < std::max<std::size_t>(1, tilings_.size()); ++step)
            stages.append(1);
        stageName = tr("step");
        handling.stepAfterEdit = 1;
        addHandControls();
        const Settings& settings = document.view.settings;
        if (analysis.shortage == pieces::Shortage::Time) addSearchControl(settings);
        if (analysis.hasTiling()) controls.push_back(faultLinesControl());
        if (verdict_ == pieces::Verdict::Many)
            counts.tallies = {tallyOf(left(), {}, settings), tallyOf(left(), {.upToSymmetry = true}, settings)};
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.step == 0) return questionAbout(left());
        if (tilings_.empty()) return outcome_;
        if (tilings_[0].placements().empty()) return tr("Every cell is covered.");
        if (frame.step == 2)
            return tr("Here is a second tiling.") +
                   (frame.live ? tr(" Any piece that it shares with the first is pale.") : "");
        return verdict_ == pieces::Verdict::Unique ? tr("This is the only tiling. ") + outcome_
                                                   : tr("Here is a tiling.");
    }

private:
    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        if (frame.step == 0 || tilings_.empty()) return paintGround(painter, surface, frame);
        const Theme& theme = *frame.theme;
        const PieceLayer& shown = tilings_[frame.step - 1];
        paintTiling(painter, surface, frame, shown, frame.step == 1 ? eased(frame.progress) : 1);
        shown.eachVisible(painter, [&](const pieces::Placement& placement) {
            if (frame.step == 2 && frame.live &&
                tilings_[0].at(board().indexOf(placement.cells.front()))->cells == placement.cells)
                paintPiece(surface, placement.cells, {faded(theme.paper, 0.62 * eased(frame.progress))});
        });
        paintFaultOverlay(surface, frame, [&] { return wholeTiling(shown.placements()); });
    }

    void paintSide(SideFigure& side, const Frame& frame) const override {
        if (frame.step > 0 && !tilings_.empty()) paintPiecesUsed(side, frame, tilings_[frame.step - 1].placements());
    }

    QString outcome_;
    pieces::Verdict verdict_;
    std::vector<PieceLayer> tilings_;
};

Card cardOf(const pieces::Analysis& analysis, const pieces::Tray& tray) {
    const QString why = toQString(tell(analysis, tray));
    switch (analysis.verdict) {
    case pieces::Verdict::None: return {Card::Tone::Bad, tr("No tiling"), {why}};
    case pieces::Verdict::Unique:
        return {Card::Tone::Good,
                analysis.tiling.empty() ? tr("Tiled!") : tr("Exactly one tiling"),
                {analysis.tiling.empty() ? tr("Every cell is covered.") : why}};
    case pieces::Verdict::Many: return {Card::Tone::Many, tr("Many tilings")};
    case pieces::Verdict::Some: return {Card::Tone::Many, tr("At least one tiling"), {why}};
    case pieces::Verdict::Unknown: break;
    }
    return {Card::Tone::Plain, tr("Unknown"), {why}};
}

} // namespace

StoryResult pieceProofStory(const Document& document, const Job& job) {
    const pieces::Remainder left = restOf(document.subject);
    pieces::Analysis analysis = pieces::analyze(left.board, left.tray, budgetOf(document.view.settings), job);
    const Card card = cardOf(analysis, left.tray);
    std::unique_ptr<BoardScene> scene;
    if (analysis.weights)
        scene = weightProofScene(document.subject, std::move(*analysis.weights));
    else if (!analysis.cases.steps.empty())
        scene = caseTreeScene(document.subject, std::move(analysis));
    else
        scene = std::make_unique<SearchScene>(document, analysis);
    scene->card = card;
    return scene;
}

} // namespace dominoscope::app
