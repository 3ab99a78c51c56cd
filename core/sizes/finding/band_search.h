#pragma once

#include "core/pieces/inquiry.h"
#include "core/sizes/finding/reach.h"
#include "core/sizes/rules/theorem.h"

#include <map>

namespace dominoscope::sizes {

/// Finds tilings, and rules that let them grow.
class BandSearch {
public:
    /// All three must outlive it. `tray` is that of `known` with its twins merged, and `known` may gain rules.
    BandSearch(const Theorem& known, const pieces::Tray& tray, pieces::Meter& meter);

    /// Whether a size has a tiling, if a short search can tell.
    [[nodiscard]] pieces::Certainty decide(Size size);

    // For a size that has one:
    /// By blocks that are tiled each on its own. With no reach, this is the size's own tiling.
    [[nodiscard]] std::optional<Rule> byGluing(Size size, Reach reach);
    /// `mayTile` spares the solver the sizes that are plainly impossible.
    [[nodiscard]] std::optional<Rule> byBands(Size size, Reach reach, const std::function<bool(Size)>& mayTile);

private:
    struct Block {
        pieces::Decision decision;
        bool isGlued = false;
    };

    [[nodiscard]] const Block& blockFor(const Board& board, int rounds);
    [[nodiscard]] std::optional<pieces::Decision> recalled(Size rectangle) const;
    [[nodiscard]] std::optional<pieces::Tiling> gluedFromTwo(Size rectangle) const;
    /// The board after one step, cut along the edges of its bands.
    [[nodiscard]] std::optional<pieces::Tiling> tileInBlocks(const SizeClass& sizes, Size from);
    [[nodiscard]] std::optional<pieces::Tiling> tileWithBands(const SizeClass& sizes, Size from);
    [[nodiscard]] std::vector<SizeClass> classesFor(Size size, Reach reach) const;

    const Theorem& known_;
    const Family& family_;
    const pieces::Tray& tray_;
    pieces::Meter& meter_;
    int unit_ = 0;
    int largest_ = 0;
    std::map<std::string, Block> blocks_;
    std::int64_t bytes_ = 0;
};

} // namespace dominoscope::sizes
