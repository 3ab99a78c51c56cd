#pragma once

#include "core/pieces/search/board_cover.h"
#include "core/pieces/search/sat_search.h"

#include <optional>

namespace dominoscope::pieces {

/// The different tilings that searches have found so far.
struct Findings {
    std::vector<Tiling> tilings;
    /// There are no others.
    bool complete = false;

    void add(Tiling tiling);
    [[nodiscard]] bool settle(int wanted) const { return complete || std::ssize(tilings) >= wanted; }
};

/// Backtracking and CaDiCaL by turns, since each solves boards at once on which the other is lost.
class ExactSearch {
public:
    /// Twins in `tray` must be merged, and `meter` must outlive it.
    ExactSearch(const Board& board, const Tray& tray, bool faultFree, Meter& meter);

    /// The first round is a few milliseconds of backtracking, and each takes about three times as long as the last.
    void runRound(Findings& findings, int wanted);
    [[nodiscard]] int roundsRun() const { return rounds_; }

private:
    Meter& meter_;
    BoardCover cover_;
    Backtracker backtracker_;
    std::optional<SatSearch> sat_;
    int rounds_ = 0;
};

} // namespace dominoscope::pieces
