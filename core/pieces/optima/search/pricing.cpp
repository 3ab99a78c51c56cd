#include "core/pieces/optima/search/pricing.h"

#include <ClpSimplex.hpp>
#include <CoinPackedMatrix.hpp>

#include <cmath>
#include <map>
#include <set>

namespace dominoscope::pieces::optima {

namespace {

constexpr double kHighestPrice = 1000;
constexpr double kSlack = 1e-6;

} // namespace

Pricing::Pricing(const Model& model, const Orbits& orbits, bool tellable, Meter& meter)
    : model_(model), meter_(meter), program_(std::make_unique<ClpSimplex>()) {
    const bool gains = std::any_of(model.kinds.begin(), model.kinds.end(), [](auto& kind) { return kind.cost < 0; });
    // Clp minimizes, so this is what a price takes from the floor.
    std::vector<double> losses;
    std::map<int, int> columnOfOrbit;
    const auto columnFor = [&](int orbit, double loss) {
        const int column = columnOfOrbit.try_emplace(orbit, losses.size()).first->second;
        losses.resize(columnOfOrbit.size());
        losses[column] += loss;
        return column;
    };
    for (const int orbit : orbits.items)
        itemColumns_.push_back(!tellable || gains ? columnFor(orbit, 1) : -1);
    for (int target = 0; target < model.targets.count(); ++target) {
        const bool priced = (!tellable || !gains) && model.excuseOf[target] == Model::kNoExcuse;
        targetColumns_.push_back(priced ? columnFor(model.items + orbits.targets[target], -1) : -1);
    }
    weightColumns_ = static_cast<int>(losses.size());
    int others = 0;
    for (const Model::Kind& kind : model.kinds) {
        const bool supplies = kind.most != kAnyNumber && (!tellable || gains);
        supplyColumns_.push_back(supplies ? columnFor(--others, kind.most) : -1);
        demandColumns_.push_back(kind.least > 0 && !tellable ? columnFor(--others, -kind.least) : -1);
    }

    std::set<std::pair<int, std::map<int, int>>> rows;
    std::vector<int> touched;
    for (int move = 0; move < model.moves.count(); ++move) {
        std::map<int, int> row;
        model.listTouched(move, touched, meter);
        meter.spend(100 * std::ssize(touched) + 100 * std::ssize(model.moves[move]));
        for (const int target : touched)
            ++row[targetColumns_[target]];
        for (const int item : model.moves[move])
            --row[itemColumns_[item]];
        row[supplyColumns_[model.kindOf[move]]] -= model.copiesOf[move];
        row[demandColumns_[model.kindOf[move]]] += model.copiesOf[move];
        row.erase(-1);
        rows.emplace(model.costOf(move), std::move(row));
    }
    std::vector<CoinBigIndex> starts{0};
    std::vector<int> columns;
    std::vector<double> factors;
    for (const auto& [cost, row] : rows) {
        for (const auto& [column, factor] : row) {
            columns.push_back(column);
            factors.push_back(factor);
        }
        starts.push_back(static_cast<CoinBigIndex>(columns.size()));
        costs_.push_back(cost);
    }
    const CoinPackedMatrix matrix(false, static_cast<int>(losses.size()), static_cast<int>(rows.size()), starts.back(),
                                  factors.data(), columns.data(), starts.data(), nullptr);
    const std::vector<double> highest(losses.size(), kHighestPrice);
    program_->setLogLevel(0);
    program_->loadProblem(matrix, nullptr, highest.data(), losses.data(), nullptr, costs_.data());
}

Pricing::~Pricing() = default;

bool Pricing::optimize(bool fromScratch) {
    constexpr int kStepsAtATime = 200;
    constexpr int kOutOfSteps = 3;
    constexpr std::int64_t kStepsToSetUp = 12;
    const std::int64_t workOfAStep = 3000 + 3 * program_->getNumElements() + std::int64_t{60} * program_->numberRows();
    const bool startsSound = std::all_of(costs_.begin(), costs_.end(), [](double cost) { return cost >= 0; });
    program_->setMaximumIterations(kStepsAtATime);
    do {
        if (meter_.spent() > until_) return false;
        fromScratch&& startsSound ? program_->primal() : program_->dual();
        meter_.spend((kStepsToSetUp + program_->numberIterations()) * workOfAStep);
    } while (program_->status() == kOutOfSteps);
    return program_->isProvenOptimal();
}

Prices Pricing::pricesOf(const double* values, double scale) const {
    Prices prices(model_);
    const auto fill = [&](std::vector<std::int64_t>& each, const std::vector<int>& columns) {
        for (std::size_t at = 0; at < each.size(); ++at)
            each[at] = columns[at] < 0 ? 0 : std::llround(std::max(0.0, values[columns[at]]) * scale);
    };
    fill(prices.items, itemColumns_);
    fill(prices.targets, targetColumns_);
    fill(prices.supply, supplyColumns_);
    fill(prices.demand, demandColumns_);
    return prices;
}

std::optional<Prices> Pricing::solve(std::int64_t work) {
    until_ = meter_.spent() + work;
    if (weightColumns_ == 0 || costs_.empty() || !optimize(true)) return std::nullopt;
    best_.assign(program_->getColSolution(), program_->getColSolution() + program_->numberColumns());
    Prices prices = pricesOf(best_.data(), Prices::kUnit);
    prices.makeSound(model_, meter_);
    return prices;
}

void Pricing::round(const Accepts& accepts) const {
    constexpr int kEveryScaleUpTo = 24;
    constexpr int kLargestScale = 1 << 17;
    for (int scale = 1; scale <= kLargestScale; scale += scale < kEveryScaleUpTo ? 1 : scale / 2) {
        if (accepts(pricesOf(best_.data(), scale))) return;
    }
}

bool Pricing::dive(double needed, int& branchesLeft, const Accepts& accepts) {
    if (branchesLeft-- <= 0 || !optimize(false) || -program_->objectiveValue() < needed - kSlack) return false;
    const double* values = program_->getColSolution();
    int column = -1;
    double stake = 0;
    for (int at = 0; at < program_->numberColumns(); ++at) {
        const double off = std::abs(values[at] - std::round(values[at]));
        const double its = off * std::abs(program_->getObjCoefficients()[at]);
        if (off > kSlack && its > stake) std::tie(column, stake) = std::pair(at, its);
    }
    if (column < 0) return accepts(pricesOf(values, 1));
    const double value = values[column];
    const double lower = program_->getColLower()[column];
    const double upper = program_->getColUpper()[column];
    const bool upFirst = std::round(value) > value;
    for (const bool up : {upFirst, !upFirst}) {
        program_->setColumnBounds(column, up ? std::ceil(value) : lower, up ? upper : std::floor(value));
        const bool found = dive(needed, branchesLeft, accepts);
        program_->setColumnBounds(column, lower, upper);
        if (found) return true;
    }
    return false;
}

bool Pricing::shrink(int floor, int heaviest, std::int64_t work, const Accepts& accepts) {
    constexpr int kBranches = 150;
    until_ = meter_.spent() + work;
    double bestFloor = 0;
    for (int column = 0; column < program_->numberColumns(); ++column)
        bestFloor -= best_[column] * program_->getObjCoefficients()[column];
    for (int column = 0; column < weightColumns_; ++column)
        program_->setColumnUpper(column, heaviest);
    for (int unit = heaviest; unit <= 3 * heaviest + 2; ++unit) {
        const double needed = static_cast<double>(unit) * (floor - 1) + 1;
        if (unit * bestFloor < needed - kSlack) continue;
        for (int row = 0; row < program_->numberRows(); ++row)
            program_->setRowUpper(row, costs_[row] * unit);
        int branchesLeft = kBranches;
        if (dive(needed, branchesLeft, accepts)) return true;
    }
    return false;
}

} // namespace dominoscope::pieces::optima
