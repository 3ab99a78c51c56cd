#pragma once

#include "core/basics/job.h"
#include "core/pieces/proofs/case_tree.h"
#include "core/pieces/proofs/weight_proof.h"

namespace dominoscope::pieces {

// Each takes any certificate, however wrong, and says what is wrong with it. They know nothing of the searches.

/// Each free cell is covered once, by true pieces within their limits. O(cells).
[[nodiscard]] Result<void> checkTiling(const Board& board, const Tray& tray, const Tiling& tiling);

/// No choice of pieces has both the board's area and its total weight. O(placements), and a dynamic program over
/// areas. If the table of all totals would be too large, only a bound or a modulus up to 64 is accepted.
[[nodiscard]] Result<void> checkWeights(const Board& board, const Tray& tray, const Weights& weights,
                                        const Job& job = {});

/// The same for the board without any one cell of this weight, with the sums of the whole board.
[[nodiscard]] Result<void> checkWeightsWithout(const Board& board, const Tray& tray, const Weights& weights, int weight,
                                               const Job& job = {});

/// No choice of pieces covers as many cells of each color as the board has. O(product of the colors' counts).
[[nodiscard]] Result<void> checkColoring(const Board& board, const Tray& tray, const Coloring& coloring,
                                         const Job& job = {});

/// Every way to cover each step's cell is followed or is a true image of one that is. O(steps · cells).
[[nodiscard]] Result<void> checkCases(const Board& board, const Tray& tray, const CaseTree& tree);

} // namespace dominoscope::pieces
