#pragma once

#include "core/pieces/analysis.h"

namespace dominoscope::pieces {

/// A placement that keeps the board tileable. If it is forced, nothing else can cover `cell`.
struct Hint {
    Placement placement;
    Cell cell;
    bool forced = false;
    friend bool operator==(const Hint&, const Hint&) = default;
};

/// A forced placement if there is one, else a safe one. Nothing if the board is covered, or `analysis`, which must
/// be of this board and tray, has no tiling. O(placements).
[[nodiscard]] std::optional<Hint> findHint(const Board& board, const Tray& tray, const Analysis& analysis);

struct FatalMove {
    /// Whether the moves leave no tiling.
    Certainty stuck = Certainty::Unknown;
    /// If so, how many of them it took: 0 if there was none from the start.
    int moves = 0;
    /// False if the budget ran out, so that an earlier move may have been fatal already.
    bool isFirst = false;
    friend bool operator==(const FatalMove&, const FatalMove&) = default;
};

/// `board` and `tray` are as they were before any of `moves`. A move that cannot be laid is fatal. O(log moves)
/// searches.
[[nodiscard]] FatalMove firstFatalMove(const Board& board, const Tray& tray, const std::vector<Placement>& moves,
                                       const Budget& budget = {}, const Job& job = {});

} // namespace dominoscope::pieces
