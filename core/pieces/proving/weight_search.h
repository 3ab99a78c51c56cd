#pragma once

#include "core/pieces/proofs/weight_proof.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces {

/// A proof with weights cell by cell, where not even fractions of pieces cover the board. For dominoes they are Hall's
/// obstruction. For other pieces they come from a linear program, if the board is small enough, and none is negative.
[[nodiscard]] std::optional<WeightProof> findRoughProof(const Board& board, const Tray& tray, Meter& meter);
/// Gives a rough proof the smallest weights that a fraction of a second finds.
void shrinkWeights(WeightProof& proof, const Board& board, const Tray& tray, Meter& meter);
/// Both in one.
[[nodiscard]] std::optional<WeightProof> findFractionalProof(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces
