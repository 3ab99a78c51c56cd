#pragma once

#include "core/pieces/proofs/totals.h"
#include "core/pieces/proving/argument.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces {

/// Tells quickly which of many weightings of one board are proofs. Most give the pieces the same sums, so it
/// remembers the totals for each set of sums.
class Sieve {
public:
    /// `meter` must outlive it.
    Sieve(const Tray& tray, int area, Meter& meter);

    /// Starts on a new weighting.
    void clear();
    void addSum(int piece, std::int64_t sum);
    /// Whether no choice of pieces with the sums added since has this total. It may miss that on a large board.
    [[nodiscard]] bool excludes(std::int64_t total);
    /// How a person would see what `excludes` has just said.
    [[nodiscard]] Argument argumentAgainst(std::int64_t total, const Tray& tray) const;

private:
    struct Reachable {
        std::optional<Extremes> range;
        std::optional<std::vector<std::int64_t>> all;
        /// By each modulus from 2, where `all` is missing.
        std::vector<std::uint64_t> remainders;
    };

    [[nodiscard]] Reachable workOut() const;

    std::vector<Supply> supplies_;
    int area_;
    Meter& meter_;
    std::vector<std::int64_t> key_;
    std::map<std::vector<std::int64_t>, Reachable> known_;
};

} // namespace dominoscope::pieces
