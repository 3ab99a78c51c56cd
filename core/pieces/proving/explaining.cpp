#include "core/pieces/proving/explaining.h"

#include "core/basics/checked.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/proofs/totals.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

constexpr int kNearestListed = 3;

std::vector<std::int64_t> nearestTo(std::int64_t target, const std::vector<std::int64_t>& rising) {
    const std::ptrdiff_t above = std::lower_bound(rising.begin(), rising.end(), target) - rising.begin();
    return {rising.begin() + std::max<std::ptrdiff_t>(0, above - kNearestListed),
            rising.begin() + std::min(std::ssize(rising), above + kNearestListed)};
}

std::vector<std::int64_t> areasAround(int area, const std::vector<Supply>& supplies, Meter& meter) {
    std::int64_t demanded = 0;
    for (const Supply& supply : supplies) {
        if (supply.least > 0 && supply.sums.empty()) return {};
        demanded += std::int64_t{supply.least} * supply.size;
    }
    const int spare = static_cast<int>(std::max<std::int64_t>(0, area - demanded));
    // For each further area, how many more of the piece at hand may follow, or -1 if no pieces have it.
    std::vector<int> left(spare + (kNearestListed + 1) * kMaxPieceCells, -1);
    left[0] = 0;
    for (const Supply& supply : supplies) {
        for (int at = 0; at < std::ssize(left) && !supply.sums.empty(); ++at) {
            meter.spend(1);
            if (left[at] >= 0)
                left[at] = supply.most - supply.least;
            else if (at >= supply.size && left[at - supply.size] > 0)
                left[at] = left[at - supply.size] - 1;
        }
    }
    std::vector<std::int64_t> areas;
    for (int at = spare; at >= 0 && std::ssize(areas) < kNearestListed; --at) {
        if (left[at] >= 0) areas.insert(areas.begin(), demanded + at);
    }
    for (int at = spare + 1; at < std::ssize(left); ++at) {
        if (left[at] >= 0) areas.push_back(demanded + at);
    }
    return nearestTo(area, areas);
}

/// How many pieces `counts` says yes to, if all choices agree on that.
template <class Counts>
std::optional<int> agreedNumber(std::vector<Supply> supplies, int area, Meter& meter, Counts counts) {
    constexpr std::int64_t kMostWork = 20'000'000;
    for (int piece = 0; piece < std::ssize(supplies); ++piece) {
        if (!supplies[piece].sums.empty()) supplies[piece].sums = {counts(piece) ? 1 : 0};
    }
    const Totals totals(supplies, area, meter.job());
    const std::optional<Extremes> range = totals.cost() <= kMostWork ? totals.extremes() : std::nullopt;
    if (!range || range->lowest != range->highest) return std::nullopt;
    return static_cast<int>(range->lowest);
}

void describeMismatch(WeightProof& proof, const Totals& totals, Extremes range) {
    constexpr std::int64_t kWorkForAnAside = 1 << 22;
    proof.lowest = range.lowest;
    proof.highest = range.highest;
    if (proof.total > range.highest || proof.total < range.lowest) {
        proof.mismatch = proof.total > range.highest ? Mismatch::TooFew : Mismatch::TooMany;
        proof.reachable = {std::clamp(proof.total, range.lowest, range.highest)};
    } else if (const std::optional<int> modulus = totals.modulusAgainst(proof.total)) {
        proof.mismatch = Mismatch::Modulus;
        proof.modulus = *modulus;
        const std::uint64_t remainders = totals.remainders(*modulus);
        for (int remainder = 0; remainder < *modulus; ++remainder) {
            if ((remainders >> remainder & 1) != 0) proof.remainders.push_back(remainder);
        }
    } else {
        proof.mismatch = Mismatch::NoCombination;
    }
    const auto all = proof.mismatch == Mismatch::NoCombination ? totals.all() : totals.all(kWorkForAnAside);
    if (all) proof.reachable = nearestTo(proof.total, *all);
}

/// The weight 0 comes first, and the others rise.
std::optional<Coloring> coloringByWeight(const Board& board, const Weights& weights) {
    std::vector<int> distinct;
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (!board.isFree(at) || std::find(distinct.begin(), distinct.end(), weights[at]) != distinct.end()) continue;
        if (distinct.size() == kMaxColors) return std::nullopt;
        distinct.push_back(weights[at]);
    }
    std::sort(distinct.begin(), distinct.end(),
              [](int one, int other) { return std::pair(one != 0, one) < std::pair(other != 0, other); });
    Coloring coloring(board.slotCount());
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (board.isFree(at))
            coloring[at] = std::find(distinct.begin(), distinct.end(), weights[at]) - distinct.begin();
    }
    return coloring;
}

bool coversEqually(const WeightProof& proof, const Board& board, const Tray& tray, Meter& meter) {
    const auto isEven = [&](const ColorCounts& counts) {
        int each = -1;
        for (int color = 0; color < kMaxColors; ++color) {
            if (proof.colorCounts[color] == 0) continue;
            if (each >= 0 && counts[color] != each) return false;
            each = counts[color];
        }
        return true;
    };
    const auto varies = [](const PieceSums& piece) { return piece.sums.size() > 1; };
    if (proof.mismatch == Mismatch::Area || proof.mismatch == Mismatch::NoRoom || isEven(proof.colorCounts) ||
        std::any_of(proof.pieces.begin(), proof.pieces.end(), varies))
        return false;
    for (const auto& covers : coveredColors(board, tray, proof.coloring, meter.job())) {
        if (!std::all_of(covers.begin(), covers.end(), [&](const auto& cover) { return isEven(cover.first); }))
            return false;
    }
    return true;
}

/// With `left`, for the board without a cell of that weight.
WeightProof described(const Board& board, const Tray& tray, Weights weights, Pattern pattern, Meter& meter,
                      std::optional<int> left = {}) {
    WeightProof proof{std::move(weights), pattern};
    proof.area = board.count(Square::Free) - (left ? 1 : 0);
    proof.total = -left.value_or(0);
    for (const int weight : proof.weights)
        proof.total += weight;

    const Covered<std::int64_t> covered = coveredSums(board, tray, proof.weights, meter.job());
    std::vector<Supply> supplies = suppliesOf(tray, covered);
    const Totals totals(supplies, proof.area, meter.job());
    if (const std::optional<Extremes> range = totals.extremes()) {
        describeMismatch(proof, totals, *range);
    } else {
        const std::vector<Supply> anywhere = weightlessSuppliesOf(tray);
        proof.mismatch = Totals(anywhere, proof.area, meter.job()).exist() ? Mismatch::NoRoom : Mismatch::Area;
        proof.reachable = areasAround(proof.area, proof.mismatch == Mismatch::Area ? anywhere : supplies, meter);
        supplies = anywhere;
    }
    proof.pieces.resize(tray.count());
    for (int piece = 0; piece < tray.count(); ++piece) {
        for (const auto& [sum, example] : covered[piece])
            proof.pieces[piece].sums.push_back({sum, example});
        proof.pieces[piece].needed = agreedNumber(supplies, proof.area, meter, [&](int at) { return at == piece; });
    }
    proof.piecesNeeded = agreedNumber(supplies, proof.area, meter, [](int) { return true; });
    if (std::optional<Coloring> coloring = coloringByWeight(board, proof.weights))
        recolor(proof, board, tray, std::move(*coloring), meter);
    if (left) proof.coversColorsEqually = false;
    return proof;
}

} // namespace

void recolor(WeightProof& proof, const Board& board, const Tray& tray, Coloring coloring, Meter& meter) {
    proof.coloring = std::move(coloring);
    proof.colorCounts = colorCountsOf(board, proof.coloring);
    proof.colorWeights.assign(1, 0);
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (!board.isFree(at)) continue;
        if (proof.coloring[at] >= proof.colorWeights.size()) proof.colorWeights.resize(proof.coloring[at] + 1);
        proof.colorWeights[proof.coloring[at]] = proof.weights[at];
    }
    proof.coversColorsEqually = coversEqually(proof, board, tray, meter);
}

std::optional<WeightProof> proofFromWeights(const Board& board, const Tray& tray, Weights weights, Pattern pattern,
                                            Meter& meter) {
    if (!isConfirmed(checkWeights(board, tray, weights, meter.job()))) return std::nullopt;
    return described(board, tray, std::move(weights), pattern, meter);
}

std::optional<WeightProof> proofFromGuess(const Board& board, const Tray& tray, Weights weights, Pattern pattern,
                                          Meter& meter) {
    if (!checkWeights(board, tray, weights, meter.job())) return std::nullopt;
    return described(board, tray, std::move(weights), pattern, meter);
}

std::optional<WeightProof> proofAgainstLeaving(const Board& board, const Tray& tray, Weights weights, Pattern pattern,
                                               int weight, Meter& meter) {
    if (!isConfirmed(checkWeightsWithout(board, tray, weights, weight, meter.job()))) return std::nullopt;
    return described(board, tray, std::move(weights), pattern, meter, weight);
}

std::optional<WeightProof> proofByArea(const Board& board, const Tray& tray, Meter& meter) {
    return proofFromGuess(board, tray, Weights(board.slotCount()), {}, meter);
}

} // namespace dominoscope::pieces
