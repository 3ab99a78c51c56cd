#include "core/pieces/proving/sieve.h"

#include <algorithm>

namespace dominoscope::pieces {

Sieve::Sieve(const Tray& tray, int area, Meter& meter)
    : supplies_(weightlessSuppliesOf(tray)), area_(area), meter_(meter) {}

void Sieve::clear() {
    for (Supply& supply : supplies_)
        supply.sums.clear();
}

void Sieve::addSum(int piece, std::int64_t sum) {
    std::vector<std::int64_t>& sums = supplies_[piece].sums;
    const auto place = std::lower_bound(sums.begin(), sums.end(), sum);
    if (place == sums.end() || *place != sum) sums.insert(place, sum);
}

Sieve::Reachable Sieve::workOut() const {
    constexpr std::int64_t kWorkForAllTotals = 1 << 18;
    constexpr std::int64_t kCheapKnapsack = 1 << 10;
    constexpr int kLargestCostlyModulus = 12;
    const Totals totals(supplies_, area_, meter_.job());
    meter_.spend(16 * totals.cost());
    Reachable reachable{totals.extremes(), totals.all(kWorkForAllTotals)};
    if (reachable.all) {
        meter_.spend(8 * std::ssize(*reachable.all));
        return reachable;
    }
    const int largest = totals.cost() <= kCheapKnapsack ? kMaxModulus : kLargestCostlyModulus;
    for (int modulus = 2; modulus <= largest; ++modulus) {
        meter_.spend(modulus * totals.cost());
        reachable.remainders.push_back(totals.remainders(modulus));
    }
    return reachable;
}

bool Sieve::excludes(std::int64_t total) {
    key_.clear();
    for (const Supply& supply : supplies_) {
        key_.push_back(std::ssize(supply.sums));
        key_.insert(key_.end(), supply.sums.begin(), supply.sums.end());
    }
    meter_.spend(100 + 8 * std::ssize(key_));
    auto found = known_.find(key_);
    if (found == known_.end()) found = known_.emplace(key_, workOut()).first;
    const Reachable& reachable = found->second;
    if (!reachable.range || total < reachable.range->lowest || total > reachable.range->highest) return true;
    if (reachable.all) return !std::binary_search(reachable.all->begin(), reachable.all->end(), total);
    for (int at = 0; at < std::ssize(reachable.remainders); ++at) {
        if ((reachable.remainders[at] >> remainderOf(total, at + 2) & 1) == 0) return true;
    }
    return false;
}

Argument Sieve::argumentAgainst(std::int64_t total, const Tray& tray) const {
    constexpr std::int64_t kWorkForEachPiece = 100'000;
    meter_.spend(kWorkForEachPiece * tray.count());
    WeightProof sketch{.area = area_, .total = total, .mismatch = Mismatch::NoCombination};
    for (const Supply& supply : supplies_) {
        std::vector<CoveredSum>& sums = sketch.pieces.emplace_back().sums;
        for (const std::int64_t sum : supply.sums)
            sums.push_back({sum});
    }
    return argumentFor(sketch, tray);
}

} // namespace dominoscope::pieces
