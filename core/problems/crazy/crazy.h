#pragma once

#include "core/problems/fault.h"
#include "core/tiling/analysis.h"

// Crazy domino (Codeforces gym 102407 G): at most n checkers on an n × n board leave exactly one tiling.
// Its trace is the board's forcing.

namespace dominoscope::crazy {

inline constexpr FaultKind kTooManyCheckers{"too_many_checkers"};
inline constexpr FaultKind kNoTiling{"no_tiling"};
inline constexpr FaultKind kSeveralTilings{"several_tilings"};

/// The construction for n ≥ 1, with checkers as blocked cells. O(n²).
[[nodiscard]] Board construct(int n);

struct CheckeredBoard {
    Board board;
    /// The line of each row in the answer's text, where there is one.
    std::vector<int> rowLines;
};
/// Its name in earlier releases.
using Answer = CheckeredBoard;

/// Adds the faults of an answer whose board has `analysis`; n is its number of rows. O(cells).
void check(const CheckeredBoard& answer, const Analysis& analysis, Faults& faults);

} // namespace dominoscope::crazy
