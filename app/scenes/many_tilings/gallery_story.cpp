#include "app/scenes/many_tilings/tiling_stories.h"
#include "core/counting/tiling_list.h"

#include "app/scenes/board/gallery_scene.h"
#include "app/scenes/board/lozenge_looks.h"
#include "app/scenes/board/lozenge_words.h"

namespace dominoscope::app {

namespace {

constexpr double kPaleWhereAlike = 0.55;

class DominoGallery final : public GalleryScene {
public:
    DominoGallery(const Board& start, TilingPage listed, int skipped)
        : GalleryScene(start, static_cast<int>(listed.tilings.size()), skipped), listed_(std::move(listed)) {
        for (Index at = start.firstIndex(); at < start.endIndex() && fork_ == kNoCell; ++at) {
            if (listed_.tilings.front()[at] != listed_.tilings.back()[at]) fork_ = at;
        }
        card = {Card::Tone::Many,
                tr("All tilings"),
                {worded(board(), tr("Those that begin with the same domino stand together."),
                        tr("Those that begin with the same lozenge stand together."))}};
        counts.board = &board();
    }
    [[nodiscard]] Legend legend(const Frame& frame) const override {
        if (board().area() <= kSmallBoard) return {};
        if (board().grid() == kTriangles)
            return {{{lozengeColors(*frame.theme, kPaleWhereAlike)[1], tr("pale: as in the one before")}}};
        return {{{frame.theme->focus, tr("differs from the one before")}}};
    }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        QString range = rangeOf(frame, listed_.moreFollow);
        if (listed_.moreFollow || skipped() > 0) return range;
        if (count() == 1) return tr("This is the only tiling.");
        const auto flat = std::count_if(listed_.tilings.begin(), listed_.tilings.end(),
                                        [&](const Board& tiling) { return tiling[fork_] == Square::LeftHalf; });
        return worded(board(),
                      tr("There are %1 tilings: %2 with a flat domino on cell %3, and %4 with an upright one."),
                      tr("There are %1 tilings: %2 with a leaning lozenge on cell %3, and %4 with an upright one."))
                   .arg(numeral(count()), numeral(flat), name(fork_), numeral(count() - flat)) +
               (stepCount() > 0 ? " " + range : QString());
    }

private:
    void paintTiling(const BoardPainter& painter, Surface& surface, const Frame& frame, int number) const override {
        const Theme& theme = *frame.theme;
        const Board& tiling = listed_.tilings[number];
        const Index forkPartner = fork_ != kNoCell ? tiling.partner(fork_) : kNoCell;

        const std::array kinds{lozengeColors(theme), lozengeColors(theme, kPaleWhereAlike)};
        painter.cells(unshaded(styleOf(frame)), [&](Index at) {
            if (!board().isFree(at)) return plainLook(at, theme.laid.rgb());
            // Tilings that follow each other differ in a few dominoes, which are hard to find on a large board.
            const bool compared = number > 0 && board().area() > kSmallBoard;
            const bool differs = compared && tiling[at] != listed_.tilings[number - 1][at];
            if (board().grid() == kTriangles)
                return CellLook{tiling[at],
                                kinds[compared && !differs ? 1 : 0][static_cast<int>(lozengeKindOf(at, tiling[at]))]};
            if (differs) return CellLook{tiling[at], theme.focus.rgb()};
            return CellLook{tiling[at],
                            (at == fork_ || at == forkPartner ? theme.compass[tiling[fork_] == Square::LeftHalf ? 0 : 1]
                                                              : theme.domino)
                                .rgb()};
        });
        if (board().grid() == kSquares)
            paintFaultOverlay(surface, frame, [&] { return pieces::dominoesOn(withDominoesOf(board(), tiling)); });
    }

    TilingPage listed_;
    /// The first cell on which the listed tilings differ.
    Index fork_ = kNoCell;
};

} // namespace

StoryResult galleryStory(const Document& document, const Job& job) {
    const Board& board = document.subject.board();
    const int perPage = GalleryScene::usualPerPage(board);
    const int chunk = perPage * std::clamp(2'000'000 / (board.area() * perPage), 1, 1000);
    const Control first = GalleryScene::firstControl(static_cast<int>(kMaxListedTilings) - chunk);
    int skipped = Options(document.view.settings, {first})[setting::kFirstListed] - 1;
    const Result<TilingList> list = TilingList::prepare(board, job.part(0, 0.2));
    if (!list) return failureOf(list);
    Result<TilingPage> page = list->page(skipped, chunk, job.part(0.2, 1));
    if (page && page->tilings.empty() && std::exchange(skipped, 0) > 0) page = list->page(0, chunk, job.silent());
    if (!page) return failureOf(page);
    if (page->tilings.empty()) {
        auto bare = std::make_unique<BoardScene>(board);
        showCountOfNone(*bare);
        return bare;
    }
    const bool partial = page->moreFollow || skipped > 0;
    auto scene = std::make_unique<DominoGallery>(board, std::move(*page), skipped);
    if (partial) scene->controls = {first};
    if (board.grid() == kSquares) scene->controls.push_back(BoardScene::faultLinesControl());
    return scene;
}

} // namespace dominoscope::app
