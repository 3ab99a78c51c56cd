#include "core/pieces/recurrence/series.h"

#include "core/pieces/recurrence/ragged_ends.h"

#include <algorithm>
#include <numeric>

namespace dominoscope::pieces {

Series::Series(const std::vector<RaggedEnd>& ends, Meter& meter)
    : meter_(meter), equations_(ends.size()), order_(ends.size()), values_(ends.size()), bytes_(bytesOf(ends)) {
    std::vector<int> reach(ends.size());
    for (std::size_t end = 0; end < ends.size(); ++end) {
        meter.spend(200 + 50 * std::ssize(ends[end].beginnings));
        for (const Beginning& beginning : ends[end].beginnings) {
            equations_[end].push_back({beginning.end, beginning.columns});
            reach[beginning.end] = std::max(reach[beginning.end], beginning.columns);
        }
    }
    for (std::size_t end = 0; end < ends.size(); ++end) {
        values_[end].resize(reach[end] + 1);
        unknowns_ += reach[end];
    }
    std::iota(order_.begin(), order_.end(), 0);
    std::stable_sort(order_.begin(), order_.end(),
                     [&](int one, int other) { return ends[one].covered.size() > ends[other].covered.size(); });
}

const mpz_class& Series::next(const mpz_class& extra) {
    const auto valueOf = [&](int end, int length) -> mpz_class& {
        return values_[end][static_cast<unsigned>(length) % static_cast<unsigned>(values_[end].size())];
    };
    std::int64_t bytes = bytes_;
    for (const int end : order_) {
        mpz_class& sum = valueOf(end, length_);
        sum = 0;
        if (end == 0) sum += extra;
        for (const Term& term : equations_[end]) {
            if (term.back <= length_) sum += valueOf(term.end, length_ - term.back);
        }
        const auto limbs = static_cast<std::int64_t>(mpz_size(sum.get_mpz_t()));
        if (limbs > 0) aliveUntil_ = std::max(aliveUntil_, length_ + static_cast<int>(values_[end].size()) - 1);
        meter_.spend((15 + limbs) * (1 + std::ssize(equations_[end])));
        bytes += (32 + 8 * std::int64_t{sum.get_mpz_t()->_mp_alloc}) * std::ssize(values_[end]);
    }
    meter_.require(bytes);
    return valueOf(0, length_++);
}

} // namespace dominoscope::pieces
