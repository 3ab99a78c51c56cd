#pragma once

#include "core/pieces/proofs/coloring.h"
#include "core/pieces/search/meter.h"
#include "core/pieces/tray/placement.h"

#include <optional>

namespace dominoscope::pieces::optima {

/// As many dominoes as fit, and as many cells that meet every place for a domino (Kőnig's theorem).
struct DominoPair {
    std::vector<Placement> dominoes;
    std::vector<Cell> cells;
    /// A chessboard, if the cells are all those of one color.
    Pattern pattern;
};

/// Nothing unless the tray has only dominoes that lie both ways. It does not heed their limit. Near-linear.
[[nodiscard]] std::optional<DominoPair> pairDominoes(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces::optima
