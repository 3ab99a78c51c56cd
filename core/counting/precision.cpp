#include "core/counting/precision.h"

#include "core/basics/limits.h"
#include "core/heights/flip_chain.h"
#include "core/heights/heights.h"
#include "core/heights/hole_slides.h"

#include <fmt/format.h>

#include <algorithm>

namespace dominoscope {

Stirring::Stirring(const Zone& zone, const Job& job) : bounds_(zone.bounds()) {
    // An even shift keeps the colors.
    bounds_.include({bounds_.corner.row & ~1, bounds_.corner.column & ~1});
    Board tiling(bounds_.rows, bounds_.columns, Square::Blocked, zone.grid);
    for (const Zone::Pair& pair : zone.pairs) {
        const Cell light{pair.light.row - bounds_.corner.row, pair.light.column - bounds_.corner.column};
        tiling.lay(tiling.indexOf(light), pair.towardDark);
    }
    tiling_ = middleTiling(tiling, job);

    constexpr std::int64_t kMostCellUpdates = 300'000'000'000;
    mostSweeps_ = std::min<std::int64_t>(2 * zone.size(), kMostCellUpdates / tiling_.area());
    sweeps_ = mostSweeps_ / 33 + 1;
}

Zone Stirring::next(const Job& job) {
    FlipChain chain(tiling_);
    const HoleSlides slides(tiling_, chain);
    Random random(sweeps_);
    std::vector<std::uint64_t> coins;
    for (std::int64_t sweep = 0; sweep < sweeps_; ++sweep) {
        if (sweep % 32 == 0) job.report(static_cast<double>(sweep) / static_cast<double>(sweeps_));
        chain.toss(random, coins);
        chain.sweep(coins);
        slides.sweep(chain, random);
    }
    sweeps_ *= 2;
    chain.layOn(tiling_);

    Zone zone = Zones(tiling_, job).matrixOf(0, job);
    for (Zone::Pair& pair : zone.pairs)
        pair.light = {pair.light.row + bounds_.corner.row, pair.light.column + bounds_.corner.column};
    return zone;
}

Failure refuseAsImprecise() {
    return refuseAsTooLarge(say("rounding errors grow too large on this board; computing with twice the digits has a "
                                "limit of %1 cells, and with more than that of %2",
                                {kMaxDoubleDoubleCells, kMaxWideCells}));
}

} // namespace dominoscope
