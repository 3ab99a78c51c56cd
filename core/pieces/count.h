#pragma once

#include "core/basics/job.h"
#include "core/pieces/search/budget.h"
#include "core/pieces/tray/placement.h"

namespace dominoscope::pieces {

/// Which tilings are counted or listed.
struct Selection {
    /// Tilings are one if a turn or a reflection of the free cells takes one to the other. Where pieces do not flip
    /// or turn, only those count that take the tray to itself.
    bool upToSymmetry = false;
    /// Only those without a fault line. That is for squares only.
    bool faultFree = false;
    friend bool operator==(const Selection&, const Selection&) = default;
};

/// Refuses a selection that means nothing on the grid. `listTilings` takes only those that pass.
[[nodiscard]] Result<void> checkSelection(Selection selection, Grid grid);

/// The exact number in decimal, "0" if there is none. The error, when the budget runs out, is marked `pastLimit`.
/// Exponential in the board's shorter side.
[[nodiscard]] Result<std::string> countTilings(const Board& board, const Tray& tray, Selection selection = {},
                                               const Budget& budget = {}, const Job& job = {});

struct TilingPage {
    std::vector<Tiling> tilings;
    bool moreFollow = false;
    /// If something ran out, the page may be short, and more may follow.
    Shortage shortage = Shortage::None;
    friend bool operator==(const TilingPage&, const TilingPage&) = default;
};

/// Up to `count` tilings after skipping `skip`, in an order that is the same on every call. It backtracks through
/// those that it skips.
[[nodiscard]] TilingPage listTilings(const Board& board, const Tray& tray, std::int64_t skip, int count,
                                     Selection selection = {}, const Budget& budget = {}, const Job& job = {});

/// Hands the tilings to `visit` one by one, in the order of `listTilings`, until it says false. Tells what ran out, if
/// anything did.
[[nodiscard]] Shortage forEachTiling(const Board& board, const Tray& tray, const std::function<bool(Tiling)>& visit,
                                     Selection selection = {}, const Budget& budget = {}, const Job& job = {});

} // namespace dominoscope::pieces
