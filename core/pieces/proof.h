#pragma once

#include "core/pieces/analysis.h"

#include <variant>

namespace dominoscope::pieces {

/// The budget ran out before a tiling or a proof was found.
struct Unsettled {
    Shortage shortage = Shortage::Time;
};

/// One tiling, or two that differ.
struct FoundTilings {
    std::vector<Tiling> each;
    /// What ran out in the search for a second. With one tiling and no shortage, that search found none.
    Shortage shortage = Shortage::None;
};

/// A search tried every way and found no tiling. It leaves no certificate.
struct ExhaustedSearch {
    /// What ran out in the search for a short proof.
    Shortage shortage = Shortage::None;
};

/// Why a verdict holds. Each kind has one overload of `check` here, one of `tell` in `words/`, and one scene.
using Proof = std::variant<Unsettled, FoundTilings, WeightProof, CaseTree, ExhaustedSearch>;

[[nodiscard]] Proof proofOf(Analysis analysis);
[[nodiscard]] Analysis analysisOf(Proof proof);

/// Says what is wrong with a proof. A kind without a certificate is refused.
[[nodiscard]] Result<void> check(const Board& board, const Tray& tray, const Proof& proof, const Job& job = {});

} // namespace dominoscope::pieces
