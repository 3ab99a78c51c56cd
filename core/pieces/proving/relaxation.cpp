#include "core/pieces/proving/relaxation.h"

#include <ClpEventHandler.hpp>
#include <ClpSimplex.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace dominoscope::pieces {

namespace {

/// A board that can be covered this many times over, but for one on each cell, is taken to have a fractional tiling.
constexpr double kManyTimes = 1e5;

class MeterEvents : public ClpEventHandler {
public:
    explicit MeterEvents(Meter& meter) : meter_(&meter) {}
    int event(Event what) override { return what == endOfIteration && meter_->mustStop() ? 0 : -1; }
    [[nodiscard]] ClpEventHandler* clone() const override { return new MeterEvents(*this); }

private:
    Meter* meter_;
};

/// The dual of "the weights with the least absolute sum that miss the board's total by 1": cover each cell t times,
/// give or take one, for the largest t. It has a row for each class, and not one for each placement.
void loadProgram(ClpSimplex& model, const Relaxation& relaxation, const Tray& tray) {
    std::vector<double> lower;
    std::vector<double> upper;
    std::vector<int> rows;
    std::vector<double> values;
    const auto addRow = [&](double from, double to, double timesT) {
        rows.push_back(static_cast<int>(lower.size()));
        values.push_back(-timesT);
        lower.push_back(from);
        upper.push_back(to);
        return rows.back();
    };
    for (const int size : relaxation.classSizes)
        addRow(-size, size, size);
    std::vector<std::vector<int>> limitRows(tray.count());
    for (int at = 0; at < tray.count(); ++at) {
        const Piece& piece = tray.pieces[at];
        if (piece.least > 0) limitRows[at].push_back(addRow(0, COIN_DBL_MAX, piece.least));
        if (piece.most > 0 && piece.most != kAnyNumber) limitRows[at].push_back(addRow(-COIN_DBL_MAX, 0, piece.most));
    }
    std::vector<CoinBigIndex> starts{0, static_cast<CoinBigIndex>(rows.size())};
    for (const Relaxation::Use& use : relaxation.uses) {
        std::map<int, int> column;
        for (const std::vector<int>* held : {&use.classes, &std::as_const(limitRows[use.piece])}) {
            for (const int row : *held)
                ++column[row];
        }
        for (const auto& [row, times] : column) {
            rows.push_back(row);
            values.push_back(times);
        }
        starts.push_back(static_cast<CoinBigIndex>(rows.size()));
    }
    model.loadProblem(static_cast<int>(starts.size()) - 1, static_cast<int>(lower.size()), starts.data(), rows.data(),
                      values.data(), nullptr, nullptr, nullptr, lower.data(), upper.data());
    model.setColumnUpper(0, kManyTimes);
    model.setObjectiveCoefficient(0, -1);
}

/// The first proof among ever finer roundings of `exact`.
std::vector<int> smallestRounding(const std::vector<double>& exact, const Relaxation& relaxation, const Tray& tray,
                                  Meter& meter) {
    constexpr int kEveryScaleUpTo = 32;
    constexpr int kLargestScale = 1 << 20;
    constexpr double kNothing = 1e-7;
    double largest = 0;
    for (const double weight : exact)
        largest = std::max(largest, std::abs(weight));
    if (largest == 0) return {};
    Sieve sieve(tray, std::reduce(relaxation.classSizes.begin(), relaxation.classSizes.end()), meter);
    std::vector<int> weights(exact.size());
    const auto proves = [&](auto round) {
        for (std::size_t at = 0; at < exact.size(); ++at)
            weights[at] = static_cast<int>(round(exact[at] / largest));
        return sieve.excludes(weighClasses(relaxation, weights, sieve, meter));
    };
    if (proves([](double weight) { return weight > kNothing; }) ||
        proves([](double weight) { return weight < -kNothing; }) ||
        proves([](double weight) { return std::abs(weight) > kNothing ? std::copysign(1, weight) : 0; }))
        return weights;
    for (int scale = 1; scale <= kLargestScale; scale += scale < kEveryScaleUpTo ? 1 : scale / 2) {
        if (proves([&](double weight) { return std::round(weight * scale); })) return weights;
    }
    return {};
}

} // namespace

std::int64_t weighClasses(const Relaxation& relaxation, const std::vector<int>& weights, Sieve& sieve, Meter& meter) {
    sieve.clear();
    for (const Relaxation::Use& use : relaxation.uses) {
        meter.spend(16 + std::ssize(use.classes));
        std::int64_t sum = 0;
        for (const int of : use.classes)
            sum += weights[of];
        sieve.addSum(use.piece, sum);
    }
    std::int64_t total = 0;
    for (std::size_t of = 0; of < weights.size(); ++of)
        total += std::int64_t{weights[of]} * relaxation.classSizes[of];
    return total;
}

RelaxedSolution solveRelaxation(const Relaxation& relaxation, const Tray& tray, std::int64_t work, Meter& meter) {
    ClpSimplex model;
    model.setLogLevel(0);
    loadProgram(model, relaxation, tray);
    const MeterEvents events(meter);
    model.passInEventHandler(&events);
    const std::int64_t workOfAStep = 1000 + model.getNumElements() + std::int64_t{200} * model.numberRows();
    model.setMaximumIterations(static_cast<int>(std::min<std::int64_t>(work / workOfAStep, kAnyNumber)));
    model.primal();
    constexpr std::int64_t kWorkToSetUp = 200'000;
    meter.spend(kWorkToSetUp + model.numberIterations() * workOfAStep);
    meter.check();
    if (!model.isProvenOptimal()) return {};
    const double* columns = model.getColSolution();
    RelaxedSolution solution;
    if (columns[0] > kManyTimes / 2) {
        for (int column = 1; column < model.numberColumns(); ++column)
            solution.amounts.push_back(columns[column] / columns[0]);
    } else {
        const double* prices = model.getRowPrice();
        solution.weights = smallestRounding({prices, prices + relaxation.classSizes.size()}, relaxation, tray, meter);
    }
    return solution;
}

} // namespace dominoscope::pieces
