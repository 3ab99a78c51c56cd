#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/proofs/case_tree.h"

namespace dominoscope::pieces {

/// "2.1", or nothing before the first split.
[[nodiscard]] std::string caseLabelAt(const CaseTree& tree, int step);
/// What one step does and why, beginning with its case.
[[nodiscard]] Phrase tellStep(const CaseTree& tree, int step, Grid grid = {});

} // namespace dominoscope::pieces
