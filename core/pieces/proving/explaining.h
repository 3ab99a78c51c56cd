#pragma once

#include "core/pieces/proofs/weight_proof.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces {

/// The proof that `weights` give, with all that it takes to tell it. There is a color for each weight. A search must
/// have found them to be one, so it throws `FailedCheck` if they are not. Nothing if they are too large to check.
[[nodiscard]] std::optional<WeightProof> proofFromWeights(const Board& board, const Tray& tray, Weights weights,
                                                          Pattern pattern, Meter& meter);
/// The same for a guess, which gives nothing if it is no proof.
[[nodiscard]] std::optional<WeightProof> proofFromGuess(const Board& board, const Tray& tray, Weights weights,
                                                        Pattern pattern, Meter& meter);

/// As `proofFromWeights`, for the board without any one cell of this weight.
[[nodiscard]] std::optional<WeightProof> proofAgainstLeaving(const Board& board, const Tray& tray, Weights weights,
                                                             Pattern pattern, int weight, Meter& meter);

/// Tells `proof` in the colors of `coloring`, which must have one weight on all free cells of each color.
void recolor(WeightProof& proof, const Board& board, const Tray& tray, Coloring coloring, Meter& meter);

/// The proof with all weights 0, if there is one.
[[nodiscard]] std::optional<WeightProof> proofByArea(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces
