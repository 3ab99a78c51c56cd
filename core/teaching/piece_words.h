#pragma once

#include "core/pieces/analysis.h"
#include "core/pieces/judging.h"
#include "core/pieces/words/color_words.h"
#include <string>

namespace dominoscope {

using pieces::kColorNames;

/// A proof by weights in whole sentences, in the order of telling. A proof by area has no `colors`.
struct ToldProof {
    std::string colors;
    std::string covers;
    std::string pieceCount;
    std::string conclusion;
    /// What the weights count, such as "shaded cells", or "sums".
    std::string counted;
    /// It speaks of numbers that are written in the cells.
    bool addsNumbers = false;
};

[[nodiscard]] ToldProof tell(const pieces::WeightProof& proof, const pieces::Tray& tray);
/// Whole sentences on why the verdict holds.
[[nodiscard]] std::string tell(const pieces::Analysis& analysis, const pieces::Tray& tray);
/// Whole sentences on why someone's coloring is a proof, or is none.
[[nodiscard]] std::string tell(const pieces::Judgement& judgement, const pieces::Tray& tray);
/// "26 plain, 25 dotted and 24 striped"
[[nodiscard]] std::string wordsForColors(const pieces::ColorCounts& counts);

} // namespace dominoscope
