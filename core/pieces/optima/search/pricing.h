#pragma once

#include "core/pieces/optima/search/prices.h"

#include <functional>
#include <memory>

class ClpSimplex;

namespace dominoscope::pieces::optima {

/// Items and targets with the same number here share a price. The mean of sound prices and their images under a
/// symmetry is sound, so its orbits lose nothing.
struct Orbits {
    std::vector<int> items;
    std::vector<int> targets;
};

/// The prices with the highest floor, from a linear program.
class Pricing {
public:
    /// Whether these whole prices make a proof, in whatever unit.
    using Accepts = std::function<bool(const Prices&)>;

    /// A proof that can be told prices either the items or the targets. `model` and `meter` must outlive it.
    Pricing(const Model& model, const Orbits& orbits, bool tellable, Meter& meter);
    ~Pricing();

    /// Sound prices, unless Clp takes more than `work`. The others need this to have succeeded.
    [[nodiscard]] std::optional<Prices> solve(std::int64_t work);
    /// Offers ever finer roundings of the best prices.
    void round(const Accepts& accepts) const;
    /// Offers whole prices of at most `heaviest` whose floor is `floor`, for about `work`. True once some are taken.
    [[nodiscard]] bool shrink(int floor, int heaviest, std::int64_t work, const Accepts& accepts);

private:
    [[nodiscard]] bool optimize(bool fromScratch);
    [[nodiscard]] bool dive(double needed, int& branchesLeft, const Accepts& accepts);
    [[nodiscard]] Prices pricesOf(const double* values, double scale) const;

    const Model& model_;
    Meter& meter_;
    std::unique_ptr<ClpSimplex> program_;
    /// The columns of the prices, or -1 for those that stay 0.
    std::vector<int> itemColumns_;
    std::vector<int> targetColumns_;
    std::vector<int> supplyColumns_;
    std::vector<int> demandColumns_;
    int weightColumns_ = 0;
    std::vector<double> costs_;
    std::vector<double> best_;
    std::int64_t until_ = 0;
};

} // namespace dominoscope::pieces::optima
