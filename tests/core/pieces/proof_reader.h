#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/proofs/weight_proof.h"
#include "tests/support/piece_problems.h"

#include <QString>

#include <set>

namespace dominoscope::testing {

/// Reads a proof by weights as a strict pupil would. What a sentence observes must be in the picture, which is the
/// proof's weights and colors. What it concludes must follow from the numbers in the sentences before it, and from
/// nothing else. Gives the first sentence that fails, or nothing if they end in a contradiction.
[[nodiscard]] QString objectionTo(const Phrase& story, const PieceProblem& problem, const pieces::WeightProof& picture,
                                  std::set<QString>* rulesUsed = nullptr);

/// The forms of sentence that the reader knows.
[[nodiscard]] std::set<QString> rulesOfTheReader();

} // namespace dominoscope::testing
