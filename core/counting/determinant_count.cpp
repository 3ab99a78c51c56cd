#include "core/counting/determinant_count.h"

#include "core/basics/as_is.h"
#include "core/counting/determinant.h"
#include "core/counting/large_square.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/sides.h"

#include <limits>

namespace dominoscope {

namespace {

constexpr double kEndlessWork = std::numeric_limits<double>::infinity();
/// The number of primes grows with the pairs too, so even the thinnest zone of this size takes more than the most.
constexpr int kMostPairs = 500'000;
/// A square of this side alone takes more than the most work.
constexpr int kHopelessSide = 450;

Failure pastCountingLimit() {
    return refuseAsTooLarge(say("an exact count of this board is past the limit, which is the work for a square of "
                                "about %1 × %1; an estimate goes up to %2 × %2",
                                {asIs(kMaxCountedSide), asIs(kMaxEstimatedSide)}));
}

double workForZones(const Zones& zones, const Job& job) {
    double work = 0;
    for (int zone = 0; zone < zones.count() && work <= kMostCountingWork; ++zone) {
        if (zones.pairCount(zone) > kMostPairs) return kEndlessWork;
        const Zone matrix = zones.matrixOf(zone, job);
        work += ExactDeterminants::workFor(matrix, dissect(matrix, job));
    }
    return work;
}

} // namespace

mpz_class productOf(std::vector<mpz_class> factors, const Job& job) {
    for (std::size_t gap = 1; gap < factors.size(); gap *= 2) {
        for (std::size_t at = 0; at + gap < factors.size(); at += 2 * gap) {
            job.poll();
            factors[at] *= factors[at + gap];
        }
    }
    return factors.empty() ? mpz_class(1) : factors.front();
}

double workForDeterminants(const Board& board, const Job& job) {
    if (hasSquareApart(board, kHopelessSide, job)) return kEndlessWork;
    std::optional<Board> tiling = anyTiling(board, job);
    return tiling ? workForZones(Zones(std::move(*tiling), job), job) : 0;
}

Result<mpz_class> countByDeterminants(const Board& board, const Job& job, const Hardware& hardware) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    if (hasSquareApart(board, kHopelessSide, job)) return pastCountingLimit();
    std::optional<Board> tiling = anyTiling(board, job.silent());
    if (!tiling) return mpz_class(0);
    const Zones zones(std::move(*tiling), job);
    if (workForZones(zones, job) > kMostCountingWork) return pastCountingLimit();
    ExactDeterminants determinants(hardware);
    std::vector<mpz_class> factors;
    factors.reserve(zones.count());
    for (int zone = 0; zone < zones.count(); ++zone)
        factors.push_back(determinants.of(zones.matrixOf(zone, job), zones.partOf(job, zone)));
    return productOf(std::move(factors), job);
}

} // namespace dominoscope
