#pragma once

#include "core/pieces/optima/search/model.h"

namespace dominoscope::pieces::optima {

/// What each part of a model is worth, so that no move gains: the targets that it touches and the demand that it
/// meets are worth no more than its cost, its items and its share of the supply. None is negative.
struct Prices {
    /// A cost of 1.
    static constexpr std::int64_t kUnit = 1 << 20;

    std::vector<std::int64_t> items;
    std::vector<std::int64_t> targets;
    /// For each kind.
    std::vector<std::int64_t> supply;
    std::vector<std::int64_t> demand;

    explicit Prices(const Model& model)
        : items(model.items), targets(model.targets.count()), supply(model.kinds.size()), demand(model.kinds.size()) {}

    /// No choice of moves costs less.
    [[nodiscard]] std::int64_t floorOf(const Model& model) const;
    /// Raises the price of an item wherever a move would gain, so that rounding never makes a floor false.
    void makeSound(const Model& model, Meter& meter);
};

/// Rounded up to a whole cost.
[[nodiscard]] inline int wholeCostOf(std::int64_t price) {
    return static_cast<int>(price > 0 ? (price - 1) / Prices::kUnit + 1 : price / Prices::kUnit);
}

/// Each move's cost, spread evenly. If targets with an excuse get a share too, the prices are not sound, and can
/// only guide. O(size of the model).
[[nodiscard]] Prices evenPricesOf(const Model& model, Meter& meter, bool evenIfExcused = false);

} // namespace dominoscope::pieces::optima
