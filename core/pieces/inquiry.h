#pragma once

#include "core/pieces/proof.h"
#include "core/pieces/search/exact_search.h"

namespace dominoscope::pieces {

/// Everything that is tried on one board, cheapest first. What it has found stays when the budget runs out.
class Inquiry {
public:
    /// All three must outlive it.
    Inquiry(const Board& board, const Tray& tray, Meter& meter);

    /// Goes on until it has `wanted` tilings or knows that there are fewer, but for at most `rounds` rounds of an
    /// `ExactSearch`.
    void search(int wanted, int rounds = kAnyNumber);
    /// With no tiling, looks for the simplest proof.
    void explain();
    /// Whether the area or a coloring shows at once that there is no tiling.
    [[nodiscard]] bool isPlainlyImpossible();

    /// Leaves the inquiry empty. Throws `FailedCheck` for a tiling that its checker rejects.
    [[nodiscard]] Analysis conclude();

private:
    enum Trial : std::uint8_t {
        Area,
        Patterns,
        Periods,
        Constructions,
        Greed,
        Balancing,
        Patches,
        Retiling,
        Fractions,
        Cases,
        TrialCount
    };

    /// Each at most once.
    void attempt(Trial trial);
    /// Whether the proof at hand is so hard to follow that this trial could give a better one.
    [[nodiscard]] bool mayImprove(Trial trial) const;
    [[nodiscard]] Proof takeProof();
    void construct();
    void searchUpTo(int rounds);

    const Board& board_;
    const Tray& tray_;
    Meter& meter_;
    int area_;
    Tray simple_;
    int wanted_ = 1;
    std::array<bool, TrialCount> tried_{};
    std::optional<ExactSearch> exact_;
    Findings findings_;
    std::optional<WeightProof> weights_;
    /// The weights are as a linear program gave them.
    bool isRough_ = false;
    std::optional<CaseTree> cases_;
};

struct Decision {
    Certainty hasTiling = Certainty::Unknown;
    Tiling tiling;
};

/// `Unknown` if the rounds or the memory do not suffice. Throws when the time is up.
[[nodiscard]] Decision decide(const Board& board, const Tray& tray, int rounds, Meter& meter);

/// A checked tiling, or nothing if there is none. Throws when the budget runs out.
[[nodiscard]] std::optional<Tiling> findTiling(const Board& board, const Tray& tray, bool faultFree, Meter& meter);

} // namespace dominoscope::pieces
