#include "core/sampling/sampler.h"

#include "core/sampling/conditioning.h"
#include "core/sampling/coupling.h"
#include "core/sampling/growing_hexagon.h"
#include "core/sampling/shuffling.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/sides.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// Coupling takes O(cells²), so past a few seconds the determinants are much faster.
constexpr double kMostCouplingWork = 1e8;

} // namespace

std::string_view nameOf(SamplingMethod method) {
    switch (method) {
    case SamplingMethod::Shuffling: return "domino shuffling";
    case SamplingMethod::HexagonShuffling: return "lozenge shuffling";
    case SamplingMethod::CouplingFromThePast: return "coupling from the past";
    case SamplingMethod::ConditionalProbabilities: break;
    }
    return "conditional probabilities";
}

Result<Sampler> Sampler::prepare(const Board& board, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    Sampler sampler;
    sampler.board_ = std::make_shared<Board>(board);
    sampler.diamond_ = findDiamond(board);
    sampler.hexagon_ = findHexagon(board);
    if (sampler.diamond_ || sampler.hexagon_) return sampler;

    std::optional<Board> tiling = anyTiling(board, job);
    if (!tiling) return refuseAsUntileable(board, job.silent());
    auto zones = std::make_shared<const Zones>(std::move(*tiling), job);
    // Coupling also manages long thin boards of any size.
    const Result<void> fits = zones->checkSize(kMaxSampledSide, say("a random tiling"));
    if ((fits || std::min(board.rows(), board.columns()) <= kMaxSampledSide) && !zones->haveHoles(job)) {
        sampler.coupling_ = std::make_shared<Coupling>(zones->tiling(), job);
        if (sampler.coupling_->expectedWork() <= kMostCouplingWork) return sampler;
        sampler.coupling_.reset();
    }
    if (!fits) return failureOf(fits);
    sampler.zones_ = std::move(zones);
    return sampler;
}

SamplingMethod Sampler::method() const {
    if (diamond_) return SamplingMethod::Shuffling;
    if (hexagon_) return SamplingMethod::HexagonShuffling;
    return coupling_ ? SamplingMethod::CouplingFromThePast : SamplingMethod::ConditionalProbabilities;
}

Result<Board> Sampler::sample(std::uint64_t seed, std::uint64_t number, const Job& job) const {
    Random random(seed, number);
    if (diamond_) return shuffle(*board_, *diamond_, random, job);
    if (hexagon_) return shuffle(*board_, *hexagon_, random, job);
    Board tiling = *board_;
    if (coupling_) {
        coupling_->sampleOn(tiling, random.bits(), job);
        return tiling;
    }
    const Result<void> sampled = sampleByConditioning(tiling, *zones_, random.bits(), job);
    if (!sampled) return failureOf(sampled);
    return tiling;
}

} // namespace dominoscope
