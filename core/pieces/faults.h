#pragma once

#include "core/basics/job.h"
#include "core/pieces/search/budget.h"
#include "core/pieces/tray/placement.h"

namespace dominoscope::pieces {

/// A grid line across the whole board, with pieces on both sides, that cuts none of them.
struct FaultLine {
    bool horizontal = false;
    /// The line runs above this row, or left of this column.
    int before = 0;
    friend bool operator==(const FaultLine&, const FaultLine&) = default;
};

/// Horizontal lines from the top, then vertical ones from the left. O(cells).
[[nodiscard]] std::vector<FaultLine> faultLinesOf(const Tiling& tiling);

/// The dominoes that lie on a board, as placements of piece 0.
[[nodiscard]] Tiling dominoesOn(const Board& board);

struct FoundTiling {
    Certainty exists = Certainty::Unknown;
    Tiling tiling;
    friend bool operator==(const FoundTiling&, const FoundTiling&) = default;
};

/// A checked tiling of the free cells without a fault line. `countTilings` counts them.
[[nodiscard]] FoundTiling findFaultFreeTiling(const Board& board, const Tray& tray, const Budget& budget = {},
                                              const Job& job = {});

} // namespace dominoscope::pieces
