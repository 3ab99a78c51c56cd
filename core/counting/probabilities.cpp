#include "core/counting/probabilities.h"

#include "core/counting/elimination.h"
#include "core/counting/inverse.h"
#include "core/counting/precision.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/sides.h"

namespace dominoscope {

namespace {

constexpr double kLargestProbabilityError = 1e-9;
/// A domino inside a zone is in some tilings and not in others, so rounding must not make it look certain either way.
constexpr double kLeastProbability = 1e-15;

/// For each pair, by direction from its light cell.
using SideProbabilities = std::vector<std::array<double, 4>>;

/// Goes back through the fronts, so that each finds the part of the inverse that it needs in its parent's.
template <class Real>
SideProbabilities invertOnEntries(const Zone& zone, const Job& job) {
    const Dissection dissection = dissect(zone, job);
    std::vector<Factors<Real>> factors;
    RealArithmetic<Real> arithmetic;
    Elimination<RealArithmetic<Real>>().run(
        dissection, arithmetic, job.part(0, 0.3),
        [&](const Front& front, const std::vector<Real>& values) { factors.emplace_back(front, values); });
    SideProbabilities probabilities(zone.size());
    if (!std::isfinite(arithmetic.log10Determinant())) return probabilities;

    struct Ancestor {
        std::vector<Real> inverse;
        int columns;
        int childrenLeft;
    };
    std::vector<Ancestor> ancestors;
    double done = 0;
    for (; !factors.empty(); factors.pop_back()) {
        const Front& front = dissection.fronts[factors.size() - 1];
        std::vector<Real> inverse(front.area());
        if (!ancestors.empty()) {
            Ancestor& parent = ancestors.back();
            for (int row = front.pivots; row < front.rows; ++row) {
                const Real* source = parent.inverse.data() + front.rowsInParent[row - front.pivots] * parent.columns;
                for (int column = front.pivots; column < front.columns; ++column)
                    inverse[row * front.columns + column] = source[front.columnsInParent[column - front.pivots]];
            }
            if (--parent.childrenLeft == 0) ancestors.pop_back();
        }
        factors.back().completeInverse(inverse, job);
        // Clamping turns a value far out of range into a wrong sum.
        for (const Front::Entry& entry : front.entries)
            probabilities[entry.pair][entry.side] =
                std::clamp(entry.sign * toDouble(inverse[entry.offset]), kLeastProbability, 1 - kLeastProbability);
        if (front.children > 0) ancestors.push_back({std::move(inverse), front.columns, front.children});
        done += front.work();
        if (front.children > 0) job.report(0.3 + 0.7 * std::min(1.0, done / dissection.work));
    }
    return probabilities;
}

/// Writes a zone's probabilities, and says whether they add up to 1 at each of its cells.
bool record(const Board& board, const Zone& zone, const SideProbabilities& sides, Probabilities& all) {
    for (int pair = 0; pair < zone.size(); ++pair) {
        const Index light = board.indexOf(zone.pairs[pair].light);
        for (int side = 0; side < 4; ++side) {
            const Index first = std::min(light, board.neighbor(light, kDirections[side]));
            (side % 2 == 0 ? all.right : all.down)[first] = sides[pair][side];
        }
    }
    double largestError = all.largestError;
    for (const Zone::Pair& pair : zone.pairs) {
        for (const Cell cell : {pair.light, pair.dark()}) {
            double sum = 0;
            for (const Direction direction : kDirections)
                sum += all.of(board, board.indexOf(cell), direction);
            if (std::isnan(sum) || std::abs(sum - 1) > kLargestProbabilityError) return false;
            largestError = std::max(largestError, std::abs(sum - 1));
        }
    }
    all.largestError = largestError;
    return true;
}

} // namespace

Result<Probabilities> dominoProbabilities(const Board& board, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    std::optional<Board> tiling = anyTiling(board, job.silent());
    if (!tiling) return refuseAsUntileable(board, job);
    const Zones zones(std::move(*tiling), job);
    if (const Result<void> fits = zones.checkSize(kMaxProbabilitySide, say("probabilities")); !fits)
        return failureOf(fits);

    Probabilities all;
    for (std::vector<double>* values : {&all.right, &all.down}) {
        const Square half = values == &all.right ? Square::LeftHalf : Square::UpperHalf;
        values->reserve(board.slotCount());
        for (Index at = 0; at < board.slotCount(); ++at) {
            if (at % 65536 == 0) job.poll();
            values->push_back(board[at] == half || (zones.tiling()[at] == half && !zones.contains(at)) ? 1 : 0);
        }
    }
    const auto addZone = [&]<class Real>(const Real&, const Zone& zone, const Job& part) {
        return record(board, zone, invertOnEntries<Real>(zone, part), all);
    };
    for (int zone = 0; zone < zones.count(); ++zone) {
        const Result<void> added = withEnoughPrecision(zones.matrixOf(zone, job), zones.partOf(job, zone), addZone);
        if (!added) return failureOf(added);
    }
    return all;
}

} // namespace dominoscope
