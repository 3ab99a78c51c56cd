#pragma once

#include "core/pieces/proving/argument.h"
#include "core/pieces/words/clash_words.h"

namespace dominoscope::pieces {

/// What a proof's weights count.
[[nodiscard]] Measure measureOfWeights(const WeightProof& proof);
/// How the cells are shaded or numbered, and what that makes in all. `withArea` also counts the cells.
[[nodiscard]] Phrase tellWeights(const WeightProof& proof, bool withArea);
/// How the weights become points, and how many the board has.
[[nodiscard]] Phrase tellPoints(const WeightProof& proof, Scoring scoring);

} // namespace dominoscope::pieces
