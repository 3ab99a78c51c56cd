#pragma once

#include "core/basics/job.h"
#include "core/pieces/proofs/covered.h"

#include <optional>

namespace dominoscope::pieces {

inline constexpr int kMaxModulus = 64;

/// A piece as the arithmetic of a proof sees it.
struct Supply {
    int size = 0;
    int least = 0;
    int most = 0;
    /// Rising. With none, the piece cannot be chosen.
    std::vector<std::int64_t> sums;
};

[[nodiscard]] std::vector<Supply> suppliesOf(const Tray& tray, const Covered<std::int64_t>& covered);
/// Each piece with the one sum 0.
[[nodiscard]] std::vector<Supply> weightlessSuppliesOf(const Tray& tray);

struct Extremes {
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
};

/// What can be said of the totals of all choices of pieces with one area. Each question is a knapsack over the area
/// that the demanded pieces leave, in time O(log area) but for `all`.
class Totals {
public:
    /// `job` must outlive it, and gets reports that say only that the work goes on.
    Totals(const std::vector<Supply>& supplies, int area, const Job& job);

    /// About how many steps each of the next three takes.
    [[nodiscard]] std::int64_t cost() const;
    /// Whether any choice has the area.
    [[nodiscard]] bool exist() const;
    [[nodiscard]] std::optional<Extremes> extremes() const;
    /// Bit r tells whether some total leaves the remainder r.
    [[nodiscard]] std::uint64_t remainders(int modulus) const;
    /// All totals, rising, unless that takes more than `work` steps.
    [[nodiscard]] std::optional<std::vector<std::int64_t>> all(std::int64_t work = std::int64_t{1} << 27) const;

    /// The smallest modulus up to `largest` by which no total leaves the remainder of `total`.
    [[nodiscard]] std::optional<int> modulusAgainst(std::int64_t total, int largest = kMaxModulus) const;

private:
    template <class Algebra>
    typename Algebra::Value fold(const Algebra& algebra) const;
    /// The most area that one binary digit of all numbers of pieces has, with the carry from the lower digits.
    [[nodiscard]] int widestCarry() const;

    /// `most` of each of these must be chosen, and up to `most` of each of those may be.
    std::vector<Supply> demanded_;
    std::vector<Supply> optional_;
    int area_;
    /// The area left for optional pieces, in units that divide all their sizes. Negative if no choice can have it.
    int spare_ = -1;
    int unit_ = 1;
    const Job& job_;
};

[[nodiscard]] inline int remainderOf(std::int64_t number, int modulus) {
    return static_cast<int>((number % modulus + modulus) % modulus);
}

} // namespace dominoscope::pieces
