#pragma once

#include "core/basics/job.h"
#include "core/pieces/proofs/weight_proof.h"
#include "core/pieces/search/budget.h"

namespace dominoscope::pieces {

/// Colors that a piece covers somewhere, and one such place near the middle of the board.
struct CoveredColors {
    ColorCounts counts{};
    Placement example;
    friend bool operator==(const CoveredColors&, const CoveredColors&) = default;
};

/// `times` of a piece, each of which covers `Judgement::covers[piece][cover]`.
struct ChosenCover {
    int piece = 0;
    int cover = 0;
    int times = 0;
    friend bool operator==(const ChosenCover&, const ChosenCover&) = default;
};

/// Whether counting the colors of someone's coloring proves that there is no tiling.
struct Judgement {
    Certainty proves = Certainty::Unknown;
    ColorCounts counts{};
    /// For each piece of the tray, all that it can cover, rising.
    std::vector<std::vector<CoveredColors>> covers;
    /// With `Yes`: a weight for each of the same colors that shows why, all 0 if the area alone does. In the rare
    /// case that no small weights do, it is missing, and the reason is that no choice among `covers` adds up.
    std::optional<WeightProof> proof;
    /// With `No`: pieces within their limits whose colors add up to `counts`.
    std::vector<ChosenCover> choice;

    friend bool operator==(const Judgement&, const Judgement&) = default;
};

/// Uses all the colors jointly; a `Yes` has passed a checker. O(placements), and a small integer program.
[[nodiscard]] Judgement judgeColoring(const Board& board, const Tray& tray, const Coloring& coloring,
                                      const Budget& budget = {}, const Job& job = {});

/// The simplest checked proof with at most 6 colors that the search of `analyze` finds, if any. Where the area alone
/// is a proof, that is the one, with one color.
[[nodiscard]] std::optional<WeightProof> findProvingColoring(const Board& board, const Tray& tray,
                                                             const Budget& budget = {}, const Job& job = {});

} // namespace dominoscope::pieces
