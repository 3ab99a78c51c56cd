#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/proving/argument.h"

#include <algorithm>

namespace dominoscope::pieces {

/// A proof by weights in whole sentences, in the order of telling. Each part rests on the picture or on the numbers
/// in the parts before it, and one that the argument does not need is empty.
struct ToldWeights {
    Phrase colors;
    /// Turns the weights into points, by `scoring`.
    Phrase points;
    Phrase covers;
    Phrase pieceCount;
    Phrase conclusion;

    Scoring scoring;
    /// It speaks of numbers that are written in the cells, even before any points.
    bool addsNumbers = false;
    /// What `covers` counts, for headings: "shaded cells", "sums".
    Phrase counted;
    /// Pieces that it does not speak of, since the others cover too much by themselves.
    std::vector<int> idle;

    [[nodiscard]] bool leavesOut(int piece) const { return std::find(idle.begin(), idle.end(), piece) != idle.end(); }
    [[nodiscard]] Phrase whole() const { return sentences({colors, points, covers, pieceCount, conclusion}); }
};

[[nodiscard]] ToldWeights tellInParts(const WeightProof& proof, const Tray& tray);

} // namespace dominoscope::pieces
