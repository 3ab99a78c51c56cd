#include "core/counting/count.h"

#include "core/board/diamond.h"
#include "core/counting/determinant_count.h"
#include "core/counting/elimination.h"
#include "core/counting/hexagon_count.h"
#include "core/counting/precision.h"
#include "core/counting/rectangle_count.h"
#include "core/counting/strip_count.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/sides.h"

#include <limits>

namespace dominoscope {

namespace {

constexpr double kQuickWork = 1e9;

/// The theorem of Elkies, Kuperberg, Larsen and Propp: a diamond has 2 to this power tilings.
int coinsOf(const Diamond& diamond) {
    return diamond.order * (diamond.order + 1) / 2;
}

bool isWhole(const Board& board, const Box& box) {
    return board.grid() == kSquares && box.rows > 0 && board.count(Square::Free) == box.rows * box.columns;
}

mpz_class countHexagon(const LozengeHexagon& hexagon, const Job& job) {
    std::vector<mpz_class> powers;
    for (const PrimePower& factor : factorsOfCount(hexagon))
        mpz_ui_pow_ui(powers.emplace_back().get_mpz_t(), factor.prime, factor.exponent);
    return productOf(std::move(powers), job);
}

/// A way to count that only some shapes allow.
struct Shortcut {
    double work = 0;
    std::function<mpz_class(const Job&)> count;
};

/// Nothing if the determinants are the better way.
std::optional<Shortcut> shortcutFor(const Board& board, const Job& job) {
    if (const std::optional<Diamond> diamond = findDiamond(board))
        return Shortcut{0, [coins = coinsOf(*diamond)](const Job&) { return mpz_class(mpz_class(1) << coins); }};
    if (const std::optional<LozengeHexagon> hexagon = findHexagon(board))
        return Shortcut{0, [hexagon](const Job& part) { return countHexagon(*hexagon, part); }};
    const Box bounds = boxOf(board);
    if (bounds.rows == 0) return std::nullopt;
    const bool isStrip = std::min(bounds.rows, bounds.columns) <= kWidestStrip;
    const double stripWork = isStrip ? workForStrip(bounds) : std::numeric_limits<double>::infinity();
    if (isWhole(board, bounds)) {
        const double work = workForRectangle(bounds.rows, bounds.columns);
        if (work < stripWork)
            return Shortcut{work, [=](const Job& part) { return countRectangle(bounds.rows, bounds.columns, part); }};
    }
    // Many holes may part a strip into small zones, or leave it no tiling.
    if (stripWork > kMostCountingWork || (stripWork > kQuickWork && workForDeterminants(board, job) < stripWork))
        return std::nullopt;
    return Shortcut{stripWork, [&board, bounds](const Job& part) { return countStrip(board, bounds, part); }};
}

ShortForm roundedTo(int digits, double mantissa, std::int64_t exponent) {
    const double scale = std::pow(10.0, digits - 1);
    const double rounded = std::round(mantissa * scale) / scale;
    return rounded >= 10 ? ShortForm{1, exponent + 1} : ShortForm{rounded, exponent};
}

template <class Real>
double log10Determinant(const Dissection& dissection, double scale, const Job& job) {
    RealArithmetic<Real> arithmetic(scale);
    Elimination<RealArithmetic<Real>>().run(dissection, arithmetic, job);
    return arithmetic.log10Determinant();
}

template <class Real>
std::optional<double> checkedLog10Determinant(const Zone& zone, const Job& job) {
    constexpr double kTolerance = 1e-7;
    const Dissection dissection = dissect(zone, job);
    const double first = log10Determinant<Real>(dissection, 1, job.part(0, 0.5));
    if (!std::isfinite(first)) return std::nullopt;
    const double second = log10Determinant<Real>(dissection, std::numbers::phi, job.part(0.5, 1));
    return std::abs(first - second) <= kTolerance ? std::optional(first) : std::nullopt;
}

} // namespace

CountingEffort countingEffort(const Board& board, const Job& job) {
    requireDominoGrid(board);
    const std::optional<Shortcut> shortcut = shortcutFor(board, job.silent());
    const double work = shortcut ? shortcut->work : workForDeterminants(board, job);
    if (work > kMostCountingWork) return CountingEffort::PastLimit;
    return work > kQuickWork ? CountingEffort::Slow : CountingEffort::Quick;
}

Result<std::string> countTilings(const Board& board, const Job& job, const Hardware& hardware) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    if (const std::optional<Shortcut> shortcut = shortcutFor(board, job.silent()))
        return shortcut->count(job).get_str();
    return countByDeterminants(board, job, hardware).map([](const mpz_class& count) { return count.get_str(); });
}

ShortForm shortFormOf(std::string_view decimal, int digits) {
    if (decimal.empty()) return {};
    // Only the next digit decides the rounding, which whole numbers do exactly.
    std::int64_t leading = 0;
    for (int at = 0; at <= digits; ++at)
        leading = 10 * leading + (at < std::ssize(decimal) ? decimal[at] - '0' : 0);
    leading = (leading + 5) / 10;
    return roundedTo(digits, static_cast<double>(leading) / std::pow(10.0, digits - 1), std::ssize(decimal) - 1);
}

ShortForm CountEstimate::shortForm(int digits) const {
    if (!std::isfinite(log10)) return {};
    const double exponent = std::floor(log10);
    return roundedTo(digits, std::pow(10.0, log10 - exponent), static_cast<std::int64_t>(exponent));
}

Result<CountEstimate> estimateTilings(const Board& board, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    if (const std::optional<Diamond> diamond = findDiamond(board))
        return CountEstimate{coinsOf(*diamond) * std::log10(2.0)};
    if (const std::optional<LozengeHexagon> hexagon = findHexagon(board)) {
        CountEstimate estimate;
        for (const PrimePower& factor : factorsOfCount(*hexagon))
            estimate.log10 += factor.exponent * std::log10(factor.prime);
        return estimate;
    }
    if (const Box box = boxOf(board); isWhole(board, box))
        return CountEstimate{log2OfRectangleCount(box.rows, box.columns) * std::log10(2.0)};
    std::optional<Board> tiling = anyTiling(board, job.silent());
    if (!tiling) return CountEstimate{-std::numeric_limits<double>::infinity()};
    const Zones zones(std::move(*tiling), job);
    if (const Result<void> fits = zones.checkSize(kMaxEstimatedSide, say("an estimate")); !fits) return failureOf(fits);

    long double sum = 0;
    const auto addZone = [&sum]<class Real>(const Real&, const Zone& zone, const Job& part) {
        const std::optional<double> log10 = checkedLog10Determinant<Real>(zone, part);
        sum += log10.value_or(0);
        return log10.has_value();
    };
    for (int zone = 0; zone < zones.count(); ++zone) {
        const Result<void> added = withEnoughPrecision(zones.matrixOf(zone, job), zones.partOf(job, zone), addZone);
        if (!added) return failureOf(added);
    }
    return CountEstimate{static_cast<double>(sum)};
}

} // namespace dominoscope
