#include "app/paint/piece_painter.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"
#include "app/scenes/sizes/sizes_story.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/noun.h"
#include "core/pieces/words/verdict_words.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

/// The outcome of a search that has nothing to draw.
class SearchScene final : public PieceScene {
public:
    SearchScene(const Document& document, const pieces::Proof& proof, pieces::Shortage shortage)
        : PieceScene(document.subject, Side::InWindow), outcome_(toQString(tell(proof, tray()))) {
        stages.append(1);
        stageName = tr("step");
        addHandControls();
        if (shortage == pieces::Shortage::Time) addSearchControl(document.view.settings);
        breakIfLong(document);
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        return frame.step == 0 ? questionAbout(left()) : outcome_;
    }

private:
    QString outcome_;
};

/// In the order in which one would pack a box: by their top layers, then from the back.
pieces::Tiling fromTheBottom(pieces::Tiling tiling) {
    const auto keyOf = [](const pieces::Placement& piece) {
        return std::pair(cubeOf(piece.cells.back()).layer, piece.cells.front());
    };
    std::sort(tiling.begin(), tiling.end(),
              [&](const auto& one, const auto& other) { return keyOf(one) < keyOf(other); });
    return tiling;
}

/// A tiling, and a second one if there is one. In a box the first comes piece by piece, since most of it ends up
/// hidden.
class TilingsScene final : public PieceScene {
public:
    TilingsScene(const Document& document, pieces::FoundTilings found)
        : PieceScene(document.subject, trayOf(document.subject).count() > 1 ? Side::Always : Side::InWindow),
          isOnlyOne_(found.each.size() == 1 && found.shortage == pieces::Shortage::None) {
        for (pieces::Tiling& tiling : found.each) {
            const bool assembles = board().grid() == kCubes && tilings_.empty() && tiling.size() > 1;
            if (assembles) firstWhole_ = static_cast<int>(tiling.size());
            tilings_.emplace_back(board(), tray(), assembles ? fromTheBottom(std::move(tiling)) : std::move(tiling));
            stages.append(assembles ? firstWhole_ : 1);
        }
        stageName = firstWhole_ > 1 ? tr("tiling") : tr("step");
        handling.stepAfterEdit = firstWhole_;
        addHandControls();
        const Settings& settings = document.view.settings;
        if (found.shortage == pieces::Shortage::Time) addSearchControl(settings);
        controls.push_back(faultLinesControl());
        if (tilings_.size() > 1)
            counts.tallies = {tallyOf(left(), {}, settings), tallyOf(left(), {.upToSymmetry = true}, settings)};
        breakIfLong(document);
    }

    /// Any step may be exported by itself, so none speaks of the one before.
    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.step == 0) return questionAbout(left());
        if (tilings_[0].placements().empty()) return tr("Every cell is covered.");
        if (frame.step < firstWhole_)
            return tr("The box fills from the bottom. This is piece %1 of %2.")
                .arg(numeral(frame.step), numeral(firstWhole_));
        const int area = left().board.count(Square::Free);
        const QString cells = area == board().cellCount() - board().count(Square::Blocked)
                                  ? cellCount(area)
                                  : plural(area, "the %1 cell that is left", "the %1 cells that are left");
        const QString kinds = toQString(pieces::nounOfTray(tray()));
        if (isOnlyOne_)
            return tr("The only tiling of %1 by %2: a search of all other ways found none.").arg(cells, kinds);
        if (frame.step == firstWhole_) return tr("A tiling of %1 by %2.").arg(cells, kinds);
        return frame.live ? tr("Another tiling of %1 by %2. Any piece that it shares with the first is pale.")
                                .arg(cells, kinds)
                          : tr("A tiling of %1 by %2. It is not the only one.").arg(cells, kinds);
    }

private:
    [[nodiscard]] const PieceLayer& tilingAt(const Frame& frame) const {
        return tilings_[frame.step > firstWhole_ ? 1 : 0];
    }

    void paintAssembly(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
        const pieces::Tiling& all = tilings_[0].placements();
        const pieces::Placement& newest = all[frame.step - 1];
        const bool lands = frame.progress < 1;
        paintTiling(painter, surface, frame, tilings_[0].firstOnes(frame.step - (lands ? 1 : 0)));
        if (lands)
            paintPiece(surface, layout(), newest.cells,
                       pieceInk(*frame.theme, tilings_[0].fillOf(*frame.theme, newest)), eased(frame.progress));
    }

    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        if (frame.step == 0) return paintGround(painter, surface, frame);
        const Theme& theme = *frame.theme;
        if (firstWhole_ > 1 && frame.step <= firstWhole_) return paintAssembly(painter, surface, frame);
        const PieceLayer& shown = tilingAt(frame);
        paintTiling(painter, surface, frame, shown, frame.step == 1 ? eased(frame.progress) : 1);
        shown.eachVisible(painter, [&](const pieces::Placement& placement) {
            if (frame.step > firstWhole_ && frame.live &&
                tilings_[0].at(board().indexOf(placement.cells.front()))->cells == placement.cells)
                paintPiece(surface, layout(), placement.cells, {faded(theme.paper, 0.62 * eased(frame.progress))});
        });
        paintFaultOverlay(surface, frame, [&] { return wholeTiling(shown.placements()); });
    }

    void paintSide(SideFigure& side, const Frame& frame) const override {
        if (frame.step > 0) paintPiecesUsed(side, frame, tilingAt(frame));
    }

    bool isOnlyOne_;
    /// The step at which the first tiling is complete.
    int firstWhole_ = 1;
    std::vector<PieceLayer> tilings_;
};

std::unique_ptr<BoardScene> sceneOf(const Document& document, pieces::Unsettled proof) {
    return std::make_unique<SearchScene>(document, proof, proof.shortage);
}

std::unique_ptr<BoardScene> sceneOf(const Document& document, pieces::ExhaustedSearch proof) {
    return std::make_unique<SearchScene>(document, proof, proof.shortage);
}

std::unique_ptr<BoardScene> sceneOf(const Document& document, pieces::FoundTilings proof) {
    return std::make_unique<TilingsScene>(document, std::move(proof));
}

Card cardOf(pieces::Verdict verdict, const pieces::Proof& proof, const pieces::Remainder& left) {
    using enum Card::Tone;
    if (verdict == pieces::Verdict::Unique && left.board.count(Square::Free) == 0)
        return {Good, tr("Tiled!"), {tr("Every cell is covered.")}};
    Card card{std::array{Bad, Good, Many, Many, Plain}[static_cast<int>(verdict)], toQString(headlineOf(verdict))};
    if (verdict != pieces::Verdict::Many) card.lines = {toQString(tell(proof, left.tray))};
    return card;
}

} // namespace

StoryResult pieceProofStory(const Document& document, const Job& job) {
    const pieces::Remainder left = restOf(document.subject);
    sizes::RuledAnalysis ruled = sizes::analyzeWithRules(left.board, left.tray, budgetOf(document.view.settings), job);
    if (ruled.isRuledOut()) return ruledBoardScene(left.board, ruled);
    pieces::Analysis analysis = std::move(ruled.analysis);
    const pieces::Verdict verdict = analysis.verdict;
    pieces::Proof proof = proofOf(std::move(analysis));
    const Card card = cardOf(verdict, proof, left);
    std::unique_ptr<BoardScene> scene =
        std::visit([&](auto& kind) { return sceneOf(document, std::move(kind)); }, proof);
    scene->card = card;
    return scene;
}

} // namespace dominoscope::app
