#pragma once

#include "core/pieces/proofs/weight_proof.h"
#include "core/pieces/proving/clash.h"

namespace dominoscope::pieces {

/// Points for the cells, from their weights. They fold the area into the count: plain less shaded is {-2, 1}.
struct Scoring {
    int scale = 1;
    int offset = 0;

    [[nodiscard]] std::int64_t of(std::int64_t weight, std::int64_t cells = 1) const {
        return scale * weight + offset * cells;
    }
    friend bool operator==(const Scoring&, const Scoring&) = default;
};

/// How a person gets from a proof's weights to a contradiction. The checker's knapsack is no such way.
struct Argument {
    /// Where the numbers of pieces come from.
    enum class Counting : std::uint8_t {
        Tray,     ///< Its limits, if any are needed.
        OneSize,  ///< All pieces are as large, so the area says how many there are.
        Rest,     ///< The limits of the others leave the first batch a least or a greatest area.
        Mixes,    ///< The area and the limits leave only a few choices of numbers.
        Trial,    ///< Nothing short: every choice with the area has to be tried.
        NoneFits, ///< The tray demands a piece that fits nowhere.
    };
    struct Case {
        std::vector<Batch> batches;
        Clash clash;
    };

    Counting counting = Counting::Trial;
    /// {0, 1} in an argument by area.
    Scoring scoring;
    /// The board's points, and those that each piece of the tray can cover. A piece with none is left out.
    std::int64_t total = 0;
    std::vector<std::vector<std::int64_t>> values;
    /// One, or one for each mix. None for `Trial` and `NoneFits`.
    std::vector<Case> cases;

    /// Some pieces alone cover too much, where no cell counts for less than 0. The batches hold only those.
    bool isPartial = false;
    /// For `Rest`: the most cells that the other pieces cover, or the fewest.
    std::int64_t restArea = 0;
    bool restIsAtMost = false;

    [[nodiscard]] bool isShort() const { return counting != Counting::Trial; }
    /// Short, and with no cases.
    [[nodiscard]] bool isDirect() const { return isShort() && cases.size() <= 1; }
    /// To compare arguments: about how many things a reader must hold in mind.
    [[nodiscard]] int effort() const;
};

/// The simplest that holds. Microseconds to a millisecond, whatever the board's size.
[[nodiscard]] Argument argumentFor(const WeightProof& proof, const Tray& tray);

} // namespace dominoscope::pieces
