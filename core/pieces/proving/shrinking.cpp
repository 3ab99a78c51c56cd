#include "core/pieces/proving/shrinking.h"

#include <ClpSimplex.hpp>
#include <CoinPackedMatrix.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace dominoscope::pieces {

namespace {

/// The tray with the limits that the area adds for each piece, given the limits of the others.
Tray withLimitsOfArea(Tray tray, const Relaxation& classes, std::int64_t area) {
    std::vector<bool> fits(tray.count());
    for (const Relaxation::Use& use : classes.uses)
        fits[use.piece] = true;
    std::int64_t fewest = 0;
    std::int64_t most = 0;
    for (int at = 0; at < tray.count(); ++at) {
        Piece& piece = tray.pieces[at];
        if (!fits[at]) piece.least = piece.most = 0;
        fewest += std::int64_t{piece.least} * piece.size();
        most += std::int64_t{piece.most} * piece.size();
    }
    for (Piece& piece : tray.pieces) {
        const std::int64_t room = piece.least + (area - fewest) / piece.size();
        const std::int64_t needed = piece.most - (most - area) / piece.size();
        piece.least = static_cast<int>(std::max<std::int64_t>(piece.least, needed));
        piece.most = static_cast<int>(std::min<std::int64_t>(piece.most, room));
    }
    return tray;
}

/// Whole weights under which every choice of pieces covers more than the total. The columns are the weights, the
/// least that each piece covers, and the prices of the area and of each piece's two limits.
class WholeWeights {
public:
    WholeWeights(const Relaxation& classes, const Tray& given, Meter& meter)
        : sizes_(classes.classSizes), meter_(meter), weightCount_(static_cast<int>(sizes_.size())),
          wholeCount_(weightCount_ + given.count()) {
        const int area = std::reduce(sizes_.begin(), sizes_.end());
        const Tray tray = withLimitsOfArea(given, classes, area);
        program_.setLogLevel(0);
        for (const Relaxation::Use& use : classes.uses) {
            std::map<int, double> row{{weightCount_ + use.piece, -1}};
            for (const int of : use.classes)
                ++row[of];
            addRow(row, 0);
        }
        std::map<int, double> margin{{wholeCount_, area}};
        for (int of = 0; of < weightCount_; ++of)
            margin[of] = -sizes_[of];
        int unit = 0;
        int largestSize = 1;
        for (int at = 0; at < tray.count(); ++at) {
            const Piece& piece = tray.pieces[at];
            const int limits = wholeCount_ + 1 + 2 * at;
            addRow({{weightCount_ + at, 1}, {wholeCount_, -piece.size()}, {limits, -1}, {limits + 1, 1}}, 0);
            margin[limits] = piece.least;
            margin[limits + 1] = -piece.most;
            if (piece.least >= piece.most) continue;
            unit = std::gcd(unit, piece.size());
            largestSize = std::max(largestSize, piece.size());
        }
        // In the cheapest choice, only one number of pieces is a fraction.
        addRow(margin, static_cast<double>(std::max(unit, 1)) / largestSize);
        CoinPackedMatrix matrix(true, rows_.data(), columns_.data(), factors_.data(),
                                static_cast<int>(factors_.size()));
        matrix.setDimensions(static_cast<int>(floors_.size()), wholeCount_ + 1 + 2 * tray.count());
        program_.loadProblem(matrix, nullptr, nullptr, nullptr, floors_.data(), nullptr);
        for (int column = weightCount_; column <= wholeCount_; ++column)
            program_.setColumnLower(column, -COIN_DBL_MAX);
    }

    /// With the least total for `sign` 1, and the greatest for -1. Empty if `work` finds none.
    std::vector<int> find(int largest, int sign, std::int64_t work) {
        for (int of = 0; of < weightCount_; ++of) {
            program_.setColumnBounds(of, 0, largest);
            program_.setObjectiveCoefficient(of, sign * sizes_[of]);
        }
        until_ = meter_.spent() + work;
        best_.clear();
        dive();
        return best_;
    }

private:
    static constexpr double kTolerance = 1e-5;

    void addRow(const std::map<int, double>& row, double least) {
        for (const auto& [column, factor] : row) {
            if (factor == 0) continue;
            rows_.push_back(static_cast<int>(floors_.size()));
            columns_.push_back(column);
            factors_.push_back(factor);
        }
        floors_.push_back(least);
        meter_.spend(100 * std::ssize(row));
    }

    /// What the pieces cover decides most, so it is made whole first. -1 if all is whole.
    [[nodiscard]] int fractionalColumn() const {
        int found = -1;
        double furthest = kTolerance;
        for (int column = wholeCount_ - 1; column >= 0 && (found < weightCount_); --column) {
            const double value = program_.getColSolution()[column];
            if (std::abs(value - std::round(value)) <= furthest) continue;
            furthest = std::abs(value - std::round(value));
            found = column;
        }
        return found;
    }

    void dive() {
        constexpr int kStepsToSetUp = 12;
        const std::int64_t workOfAStep = 3000 + 3 * std::int64_t{program_.getNumElements()};
        if (meter_.spent() >= until_) return;
        program_.setMaximumIterations(static_cast<int>((until_ - meter_.spent()) / workOfAStep) + 1);
        program_.dual();
        meter_.spend((kStepsToSetUp + program_.numberIterations()) * workOfAStep);
        if (!program_.isProvenOptimal() || (!best_.empty() && program_.objectiveValue() > bestCost_ - 1 + kTolerance))
            return;
        const int column = fractionalColumn();
        if (column < 0) {
            bestCost_ = program_.objectiveValue();
            best_.resize(weightCount_);
            for (int of = 0; of < weightCount_; ++of)
                best_[of] = static_cast<int>(std::lround(program_.getColSolution()[of]));
            return;
        }
        const double value = program_.getColSolution()[column];
        const double lower = program_.getColLower()[column];
        const double upper = program_.getColUpper()[column];
        const bool isNearerAbove = std::round(value) > value;
        for (const bool above : {isNearerAbove, !isNearerAbove}) {
            program_.setColumnBounds(column, above ? std::ceil(value) : lower, above ? upper : std::floor(value));
            dive();
        }
        program_.setColumnBounds(column, lower, upper);
    }

    const std::vector<int>& sizes_;
    Meter& meter_;
    int weightCount_;
    int wholeCount_;
    std::vector<int> rows_;
    std::vector<int> columns_;
    std::vector<double> factors_;
    std::vector<double> floors_;
    ClpSimplex program_;
    std::vector<int> best_;
    double bestCost_ = 0;
    std::int64_t until_ = 0;
};

} // namespace

std::optional<std::vector<int>> findSmallestWeights(const Relaxation& classes, const Tray& tray, int largest,
                                                    std::int64_t work, Meter& meter) {
    constexpr int kShares = 5;
    constexpr int kEveryWeightUpTo = 12;
    const std::int64_t until = meter.spent() + work;
    WholeWeights program(classes, tray, meter);
    Sieve sieve(tray, std::reduce(classes.classSizes.begin(), classes.classSizes.end()), meter);
    for (int most = 1; most <= largest && meter.spent() < until; most += 1 + most / kEveryWeightUpTo) {
        const std::vector<int> light = program.find(most, 1, work / kShares);
        if (light.empty()) continue;
        // Upside down, the heaviest weights are the lightest under which the pieces cover too little.
        std::vector<int> turned = program.find(most, -1, work / kShares);
        for (int& weight : turned)
            weight = most - weight;
        std::optional<std::vector<int>> best;
        std::pair<int, std::int64_t> bestRank;
        for (const std::vector<int>* weights : {&light, &std::as_const(turned)}) {
            if (weights->empty()) continue;
            const std::int64_t total = weighClasses(classes, *weights, sieve, meter);
            // Clp computes with rounding errors.
            if (!sieve.excludes(total)) continue;
            const std::pair rank(sieve.argumentAgainst(total, tray).effort(), total);
            if (best && rank >= bestRank) continue;
            best = *weights;
            bestRank = rank;
        }
        if (best) return best;
    }
    return std::nullopt;
}

} // namespace dominoscope::pieces
