#include "app/scenes/many_tilings/flipping.h"
#include "app/scenes/many_tilings/tiling_scene.h"
#include "core/heights/flips.h"

namespace dominoscope::app {

namespace {

class FlipPathScene final : public TilingScene {
public:
    FlipPathScene(const Board& start, Board from, Board to, FlipPath path, const Job& job)
        : TilingScene(start), to_(std::move(to)), path_(std::move(path)), spacing_(std::max(64, start.area() / 4)),
          hasHeights_(!heightsOf(to_, job.silent()).manyValued()) {
        const auto flips = static_cast<int>(path_.blocks.size());
        for (int done = 0; done <= flips; ++done) {
            if (done % spacing_ == 0) {
                job.poll();
                keyframes_.push_back(from);
            }
            if (done < flips) flip(from, path_.blocks[done]);
        }
        stages.append(path_.exists() ? flips : 1);
        card = {Card::Tone::Good,
                plural(flips, "%1 flip", "%1 flips"),
                {tr("No shorter way leads from the one tiling to the other.")}};
        if (!path_.exists()) card = {Card::Tone::Bad, tr("No way by flips"), {obstacle()}};
        controls = heightControls();
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        if (!path_.exists()) return frame.step == 0 ? tr("Can flips turn this tiling into the next one?") : obstacle();
        if (stepCount() == 0) return tr("The two tilings are the same.");
        if (frame.step == 0)
            return worded(
                board(),
                tr("Each flip moves the height of one corner by 4. Moving each only toward its goal is shortest."),
                tr("Each flip adds or takes one cube. Doing so only where the two stacks differ is shortest."));
        return worded(board(), tr("Flip %1 of %2 turns the pair at %3."),
                      tr("Flip %1 of %2 turns the three lozenges at %3."))
            .arg(numeral(frame.step), numeral(stepCount()), name(path_.blocks[frame.step - 1]));
    }

private:
    [[nodiscard]] bool hasHeights() const override { return hasHeights_; }

    [[nodiscard]] QString obstacle() const {
        return (isHalf(board()[path_.hole])
                    ? worded(board(),
                             tr("The two tilings differ by a slide around the fixed domino at %1, and no flip changes "
                                "that."),
                             tr("The two tilings differ by a slide around the fixed lozenge at %1, and no flip changes "
                                "that."))
                    : tr("The two tilings differ by a slide around the hole at %1, and no flip changes that."))
            .arg(name(path_.hole));
    }

    [[nodiscard]] Board tilingAt(int step) const {
        if (!path_.exists()) return step == 0 ? keyframes_.front() : to_;
        Board tiling = keyframes_[step / spacing_];
        for (int done = step / spacing_ * spacing_; done < step; ++done)
            flip(tiling, path_.blocks[done]);
        return tiling;
    }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const override {
        const Board tiling = tilingAt(frame.progress < 0.5 && frame.step > 0 ? frame.step - 1 : frame.step);
        const bool needsHeights = frame.options[setting::kHeights] || frame.options[setting::kShading];
        const Heights heights = needsHeights ? heightsOf(tiling) : Heights();
        paintTiling(painter, frame, tiling, needsHeights ? &heights : nullptr);
        if (!path_.exists()) {
            painter.cross(painter.center(path_.hole), 0.26);
        } else if (frame.step > 0 && (frame.step < stepCount() || frame.progress < 1)) {
            paintBlockFrame(painter, surface, board(), path_.blocks[frame.step - 1], frame.theme->ink);
        }
        paintHeightNumbers(painter, surface, frame, heights);
    }

    Board to_;
    FlipPath path_;
    int spacing_;
    bool hasHeights_;
    std::vector<Board> keyframes_;
};

} // namespace

StoryResult flipPathStory(const Document& document, const Job& job) {
    const std::vector<Control> ends{tilingChoice(setting::kPathStart, tr("From")),
                                    tilingChoice(setting::kPathGoal, tr("To"))};
    const Options options(document.view.settings, ends);
    Result<NamedTiling> from = tilingNamed(options[setting::kPathStart], document, job.part(0, 0.4));
    if (!from) return failureOf(from);
    Result<NamedTiling> to = tilingNamed(options[setting::kPathGoal], document, job.part(0.4, 0.8));
    if (!to) return failureOf(to);
    Result<FlipPath> path = shortestFlipPath(document.subject.board(), from->board, to->board, job.part(0.8, 1));
    if (!path) return failureOf(path);
    auto scene = std::make_unique<FlipPathScene>(document.subject.board(), std::move(from->board), std::move(to->board),
                                                 std::move(*path), job);
    scene->controls.insert(scene->controls.begin(), {ends[0], ends[1], seedControl(document)});
    return scene;
}

} // namespace dominoscope::app
