#include "core/pieces/optima/search/prices.h"

#include <numeric>

namespace dominoscope::pieces::optima {

std::int64_t Prices::floorOf(const Model& model) const {
    std::int64_t floor = std::reduce(targets.begin(), targets.end()) - std::reduce(items.begin(), items.end());
    for (std::size_t kind = 0; kind < model.kinds.size(); ++kind)
        floor += demand[kind] * model.kinds[kind].least - supply[kind] * model.kinds[kind].most;
    return floor;
}

void Prices::makeSound(const Model& model, Meter& meter) {
    std::vector<int> touched;
    for (int move = 0; move < model.moves.count(); ++move) {
        const int kind = model.kindOf[move];
        std::int64_t gain = (demand[kind] - supply[kind]) * model.copiesOf[move] - model.costOf(move) * kUnit;
        model.listTouched(move, touched, meter);
        for (const int target : touched)
            gain += targets[target];
        for (const int item : model.moves[move])
            gain -= items[item];
        if (gain > 0) items[model.moves[move][0]] += gain;
    }
}

Prices evenPricesOf(const Model& model, Meter& meter, bool evenIfExcused) {
    constexpr std::int64_t kUntouched = std::numeric_limits<std::int64_t>::max();
    Prices prices(model);
    std::fill(prices.targets.begin(), prices.targets.end(), kUntouched);
    std::vector<int> touched;
    for (int move = 0; move < model.moves.count(); ++move) {
        const std::int64_t cost = model.costOf(move) * Prices::kUnit;
        const std::int64_t size = std::ssize(model.moves[move]);
        for (const int item : model.moves[move])
            prices.items[item] = std::max(prices.items[item], (size - 1 - cost) / size);
        model.listTouched(move, touched, meter);
        for (const int target : touched)
            prices.targets[target] = std::clamp<std::int64_t>(cost / std::ssize(touched), 0, prices.targets[target]);
    }
    for (int target = 0; target < model.targets.count(); ++target) {
        if (prices.targets[target] == kUntouched || (!evenIfExcused && model.excuseOf[target] != Model::kNoExcuse))
            prices.targets[target] = 0;
    }
    return prices;
}

} // namespace dominoscope::pieces::optima
