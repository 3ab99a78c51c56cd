#pragma once

#include "core/pieces/proofs/weight_proof.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces {

/// A shading under which no tiling leaves a cell of one of its two colors.
struct Strike {
    /// Of the cells that are struck out: 1 if they are the shaded ones. Where the area is the proof, all weigh 0.
    int weight = 0;
    /// Its area and total are those without such a cell. Its colors and sums are those of the whole board.
    WeightProof proof;

    [[nodiscard]] bool strikes(Index freeCell) const { return proof.weights[freeCell] == weight; }
};

/// Checked strikes, the simplest first, of which none is needless. Milliseconds, and O(cells) on a large board.
[[nodiscard]] std::vector<Strike> findStrikes(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces
