#include "app/scenes/many_tilings/tiling_scene.h"
#include "core/pieces/faults.h"
#include "core/sampling/lattice_paths.h"

#include <mutex>

namespace dominoscope::app {

namespace {

class SampleScene final : public TilingScene {
public:
    SampleScene(const Document& document, const Control& choice, NamedTiling tiling, const Job& job)
        : TilingScene(document.subject.board()), tiling_(std::move(tiling)), heights_(heightsOf(tiling_.board, job)) {
        card = {Card::Tone::Many, tr("One of its tilings"), {tiling_.account}};
        counts.board = &board();
        controls = heightControls();
        controls.insert(controls.begin(), {choice, shuffleControl(), seedControl(document)});
        controls.push_back(Control::toggle(setting::kPaths, tr("Lattice paths"),
                                           tr("Paths from left to right that never meet, and tell the whole tiling")));
        if (tiling_.circle.exists()) controls.push_back(tiling_.circle.control());
        if (board().grid() == kSquares) controls.push_back(faultLinesControl());
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (frame.options[setting::kPaths])
            return worded(
                board(),
                plural(std::ssize(paths()),
                       "A path crosses every domino but the north ones. Paths never meet, and here there is %1.",
                       "A path crosses every domino but the north ones. Paths never meet, and here there are %1."),
                plural(
                    std::ssize(paths()),
                    "A path crosses every lozenge but those that lean right. Paths never meet, and here there is %1.",
                    "A path crosses every lozenge but those that lean right. Paths never meet, and here there are "
                    "%1."));
        if (!frame.options[setting::kHeights] && !frame.options[setting::kShading]) return tiling_.account;
        return heights_.manyValued() ? manyValuedNote(board(), heights_)
                                     : worded(board(),
                                              tr("Along a domino's side the height goes up 1 with a dark cell on the "
                                                 "left, and down 1 with a light one."),
                                              tr("Along a lozenge's side the height rises by 1 with a down triangle on "
                                                 "the left, and falls by 1 with an up triangle."));
    }

private:
    [[nodiscard]] bool hasHeights() const override { return !heights_.manyValued(); }
    [[nodiscard]] bool showsPaths() const override { return true; }

    [[nodiscard]] const std::vector<LatticePath>& paths() const {
        std::call_once(pathsFound_, [this] { paths_ = latticePathsOf(tiling_.board, compass()); });
        return paths_;
    }

    /// Of a cell's left side, or its right.
    [[nodiscard]] QPointF middleOfSide(Index at, int way) const {
        const Cell cell = board().cellAt(at);
        return (layout().centerOf(cell) + layout().centerOf(shifted(cell, {0, way}))) / 2;
    }

    void paintPaths(const BoardPainter& painter, Surface& surface, const Theme& theme) const {
        const double width =
            std::min(surface.viewport().atLeast(0.13, 1.3), std::max(0.45, 0.4 / surface.viewport().scale));
        for (const LatticePath& path : paths()) {
            const auto steps = static_cast<int>(path.size());
            const Index last = tiling_.board.partner(path.back());
            const auto pointAt = [&](int step) {
                return step < steps ? middleOfSide(path[step], -1) : middleOfSide(last, 1);
            };
            painter.strand(steps + 1, pointAt, stroke(theme.ink, width));
            if (!painter.detailed()) continue;
            if (painter.shows(path.front())) surface.disc(pointAt(0), 0.15, {theme.ink});
            if (painter.shows(last)) surface.disc(pointAt(steps), 0.13, {theme.paper, theme.ink, 0.06});
        }
    }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        paintTiling(painter, frame, tiling_.board, &heights_);
        if (frame.options[setting::kPaths]) paintPaths(painter, surface, *frame.theme);
        if (board().grid() == kSquares)
            paintFaultOverlay(surface, frame, [&] { return pieces::dominoesOn(tiling_.board); });
        paintHeightNumbers(painter, surface, frame, heights_);
        if (frame.options[setting::kCircle]) tiling_.circle.paint(surface, *frame.theme);
    }

    NamedTiling tiling_;
    Heights heights_;
    mutable std::once_flag pathsFound_;
    mutable std::vector<LatticePath> paths_;
};

} // namespace

StoryResult sampleStory(const Document& document, const Job& job) {
    const Control choice = tilingChoice(setting::kTiling, tr("Tiling"));
    return tilingNamed(Options(document.view.settings, {choice})[setting::kTiling], document, job)
        .map([&](NamedTiling tiling) -> std::unique_ptr<BoardScene> {
            return std::make_unique<SampleScene>(document, choice, std::move(tiling), job.silent());
        });
}

} // namespace dominoscope::app
