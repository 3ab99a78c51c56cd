#include "app/paint/piece_painter.h"
#include "app/scenes/board/gallery_scene.h"
#include "app/scenes/pieces/piece_scene.h"
#include "app/scenes/pieces/piece_stories.h"

namespace dominoscope::app {

namespace {

class PieceGallery final : public GalleryScene {
public:
    PieceGallery(const Subject& subject, pieces::TilingPage listed, int skipped)
        : GalleryScene(subject.board(), static_cast<int>(listed.tilings.size()), skipped), tray_(trayOf(subject)),
          listed_(std::move(listed)) {
        for (pieces::Tiling& tiling : listed_.tilings)
            tiling.insert(tiling.end(), piecesOn(subject).begin(), piecesOn(subject).end());
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (listed_.shortage != pieces::Shortage::None)
            return rangeOf(frame, false) + " " + tr("The search for more was cut short.");
        if (listed_.moreFollow || skipped() > 0) return rangeOf(frame, listed_.moreFollow);
        const bool faultFree =
            frame.options[setting::kFaultFree] && findControl(controls, setting::kFaultFree.name()) != nullptr;
        const std::array counted{
            plural(count(), "There is %1 tiling.", "There are %1 tilings."),
            plural(count(), "There is %1 tiling without a fault line.", "There are %1 tilings without a fault line."),
            plural(count(), "There is %1 tiling, up to symmetry.", "There are %1 tilings, up to symmetry."),
            plural(count(), "There is %1 tiling without a fault line, up to symmetry.",
                   "There are %1 tilings without a fault line, up to symmetry.")};
        return counted[(faultFree ? 1 : 0) + (frame.options[setting::kUpToSymmetry] ? 2 : 0)] +
               (stepCount() > 0 ? " " + rangeOf(frame, false) : QString());
    }

private:
    void paintTiling(const BoardPainter& painter, Surface& surface, const Frame& frame, int number) const override {
        const Theme& theme = *frame.theme;
        const PieceLayer layer(board(), tray_, listed_.tilings[number]);
        // Even in small pictures the outlines are needed, where pieces of one color meet.
        const Looks looks = [&](Index at) { return plainLook(at, theme.laid.rgb()); };
        painter.cells({false}, looks);
        for (const pieces::Placement& placement : layer.placements())
            paintPiece(surface, layout(), placement.cells, pieceInk(theme, layer.fillOf(theme, placement)));
        paintFaultOverlay(surface, frame, [&] {
            pieces::Tiling whole = pieces::dominoesOn(board());
            whole.insert(whole.end(), layer.placements().begin(), layer.placements().end());
            return whole;
        });
    }

    pieces::Tray tray_;
    pieces::TilingPage listed_;
};

} // namespace

StoryResult pieceGalleryStory(const Document& document, const Job& job) {
    constexpr int kLatestFirst = 1'000'000;
    const Settings& settings = document.view.settings;
    const pieces::Remainder left = restOf(document.subject);
    // A fault line crosses the whole board, and the search knows only the cells that are left.
    const bool isBare = piecesOn(document.subject).empty() && document.subject.board().dominoCount() == 0;
    const bool hasFaultLines = isBare && left.board.grid() == kSquares;
    const pieces::Selection selection{setting::kUpToSymmetry.in(settings),
                                      hasFaultLines && setting::kFaultFree.in(settings)};
    const int chunk = 10 * GalleryScene::usualPerPage(left.board);
    const Control first = GalleryScene::firstControl(kLatestFirst);
    int skipped = Options(settings, {first})[setting::kFirstListed] - 1;
    const auto list = [&] {
        return pieces::listTilings(left.board, left.tray, skipped, chunk, selection, budgetOf(settings), job);
    };
    pieces::TilingPage page = list();
    if (page.tilings.empty() && page.shortage == pieces::Shortage::None && std::exchange(skipped, 0) > 0) page = list();

    const bool partial = page.moreFollow || skipped > 0;
    std::unique_ptr<BoardScene> scene;
    if (page.tilings.empty()) {
        scene = std::make_unique<PieceScene>(document.subject, PieceScene::Side::None);
        if (page.shortage != pieces::Shortage::None)
            showNoGallery(*scene, tr("Unknown"), tr("the search was cut short before it reached a tiling"));
        else if (selection.faultFree)
            showNoGallery(*scene, tr("Nothing to show"), tr("this board has no tiling without a fault line"));
        else
            showCountOfNone(*scene);
    } else {
        scene = std::make_unique<PieceGallery>(document.subject, std::move(page), skipped);
        scene->card = {Card::Tone::Many, tr("All tilings")};
        scene->counts.tallies = {tallyOf(left, {false, selection.faultFree}, settings),
                                 tallyOf(left, {true, selection.faultFree}, settings)};
    }
    if (partial) scene->controls.push_back(first);
    scene->controls.push_back(Control::toggle(setting::kUpToSymmetry, tr("Up to symmetry"),
                                              tr("Leave out tilings that are another's turned or mirrored copy"))
                                  .in(Control::Group::Story));
    if (hasFaultLines)
        scene->controls.push_back(Control::toggle(setting::kFaultFree, tr("Only without a fault line"),
                                                  tr("Leave out tilings that a grid line runs through"))
                                      .in(Control::Group::Story));
    scene->controls.push_back(BoardScene::faultLinesControl());
    return scene;
}

} // namespace dominoscope::app
