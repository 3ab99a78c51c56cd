#pragma once

#include "core/pieces/proofs/weight_proof.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces {

/// The first proof that shades the cells of a motif, a pocket that is cut off, or an edge, and has a direct argument if
/// any has. Milliseconds, and O(cells) on a large board, where only the first motifs are tried.
[[nodiscard]] std::optional<WeightProof> findPatternProof(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces
