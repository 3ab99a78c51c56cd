#include "core/pieces/optima/patterns/hitting.h"

#include <algorithm>
#include <bit>

namespace dominoscope::pieces::optima {

namespace {

struct HittingSearch {
    const std::vector<std::uint64_t>& sets;
    const std::vector<int>& weights;
    int below;
    std::int64_t until;
    Meter& meter;
    Hitting result;

    [[nodiscard]] int lightestOf(std::uint64_t bits) const {
        int lightest = below;
        for (; bits != 0; bits &= bits - 1)
            lightest = std::min(lightest, weights[std::countr_zero(bits)]);
        return lightest;
    }

    void extend(std::uint64_t taken, std::uint64_t barred, int weight) {
        meter.spend(20 + 6 * std::ssize(sets));
        if (meter.spent() > until) result.complete = false;
        std::uint64_t tightest = 0;
        std::uint64_t apart = 0;
        int floor = weight;
        for (const std::uint64_t set : sets) {
            if ((set & taken) != 0) continue;
            const std::uint64_t open = set & ~barred;
            if ((open & apart) == 0) {
                floor += lightestOf(open);
                apart |= open;
            }
            if (floor >= below) return;
            if (tightest == 0 || std::popcount(open) < std::popcount(tightest)) tightest = open;
        }
        if (floor >= below) return;
        if (tightest == 0) {
            below = weight;
            result.bits = taken;
        }
        while (tightest != 0 && result.complete) {
            const std::uint64_t bit = std::bit_floor(tightest);
            extend(taken | bit, barred, weight + weights[std::countr_zero(bit)]);
            barred |= bit;
            tightest ^= bit;
        }
    }
};

} // namespace

Hitting lightestHitting(std::vector<std::uint64_t> sets, const std::vector<int>& weights, int below, std::int64_t work,
                        Meter& meter) {
    meter.spend(30 * std::ssize(sets));
    std::sort(sets.begin(), sets.end());
    sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
    HittingSearch search{sets, weights, below, meter.spent() + work, meter};
    search.extend(0, 0, 0);
    return search.result;
}

} // namespace dominoscope::pieces::optima
