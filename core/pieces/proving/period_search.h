#pragma once

#include "core/pieces/proofs/weight_proof.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces {

/// A proof with a short argument, by weights from 0 to 5 that repeat within 16 cells. Up to a tenth of a second, and
/// O(cells) on a large board.
[[nodiscard]] std::optional<WeightProof> findPeriodicProof(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces
