#include "core/pieces/optima/patterns/figures.h"

#include "core/pieces/optima/bounds/checkers.h"
#include "core/pieces/optima/search/model.h"
#include "core/pieces/proofs/covered.h"
#include "core/pieces/tray/forms.h"

#include <numeric>

namespace dominoscope::pieces::optima {

int numberFor(const Tray& tray, Goal goal, const std::vector<std::optional<std::int64_t>>& sums, std::int64_t total) {
    std::vector<std::pair<std::int64_t, std::int64_t>> kinds;
    for (int piece = 0; piece < tray.count(); ++piece) {
        if (const std::optional<std::int64_t>& sum = sums[piece]) kinds.emplace_back(*sum, tray.pieces[piece].most);
    }
    std::sort(kinds.begin(), kinds.end(),
              [&](auto one, auto other) { return goal.maximizes() ? one < other : one > other; });
    std::int64_t number = 0;
    for (const auto& [sum, most] : kinds) {
        if (!goal.maximizes() && (total <= 0 || sum == 0)) break;
        const std::int64_t taken = sum == 0 ? most : std::min(most, (total + (goal.maximizes() ? 0 : sum - 1)) / sum);
        number += taken;
        total -= taken * sum;
    }
    return static_cast<int>(std::min<std::int64_t>(number, kAnyNumber));
}

Bound weighed(const Board& board, const Tray& tray, Goal goal, Weights weights, Pattern pattern, Meter& meter) {
    Weighing weighing{std::move(weights), pattern};
    weighing.total = std::reduce(weighing.weights.begin(), weighing.weights.end(), std::int64_t{0});
    std::vector<std::optional<std::int64_t>> sums;
    for (const auto& covered : coveredSums(board, tray, weighing.weights, meter.job())) {
        sums.emplace_back();
        weighing.covers.emplace_back();
        if (covered.empty()) continue;
        const auto& [sum, example] = goal.maximizes() ? *covered.begin() : *covered.rbegin();
        sums.back() = sum;
        weighing.covers.back() = CoveredSum{sum, example};
    }
    const int number = numberFor(tray, goal, sums, weighing.total);
    return {number, std::move(weighing)};
}

Bound weighedByArea(const Board& board, const Tray& tray, Goal goal, Meter& meter) {
    Weighing weighing{Weights(board.slotCount()), {}, board.count(Square::Free)};
    for (Index at = 0; at < board.slotCount(); ++at)
        weighing.weights[at] = board.isFree(at) ? 1 : 0;
    std::vector<std::optional<std::int64_t>> sizes(tray.count());
    weighing.covers.resize(tray.count());
    Tray alone = tray;
    for (int piece = 0; piece < tray.count(); ++piece) {
        alone.pieces = {tray.pieces[piece]};
        const std::optional<Placement> room = findRoom(board, alone, meter.job());
        if (!room) continue;
        sizes[piece] = tray.pieces[piece].size();
        weighing.covers[piece] = CoveredSum{tray.pieces[piece].size(), {piece, room->cells}};
    }
    const int number = numberFor(tray, goal, sizes, weighing.total);
    return {number, std::move(weighing)};
}

Weights shadingOf(const Board& board, const std::vector<Cell>& cells) {
    Weights weights(board.slotCount());
    for (const Cell cell : cells)
        weights[board.indexOf(cell)] = 1;
    return weights;
}

Bound spoiling(const Board& board, const Tray& tray, Goal goal, std::vector<Placement> placements,
               std::vector<int> weights, Meter& meter) {
    Places places{std::move(placements), std::move(weights)};
    places.total = std::reduce(places.weights.begin(), places.weights.end(), std::int64_t{0});
    Lists cells;
    std::vector<int> list;
    for (const Placement& placement : places.placements) {
        meter.spend(20 * std::ssize(placement.cells));
        list.clear();
        for (const Cell cell : placement.cells)
            list.push_back(board.indexOf(cell));
        cells.add(list);
    }
    const Lists lying = cells.inverted(board.slotCount(), false);
    places.apart = places.total == cells.count();
    for (Index at = 0; at < board.slotCount(); ++at)
        places.apart = places.apart && lying[at].size() < 2;

    const std::vector<Form> oneCell{{0, rectangleShape(1, 1)}};
    for (const Form& form : goal.aim == Aim::Jam ? formsOf(tray) : oneCell) {
        const Stencil stencil(board, form.cells);
        const auto weigh = [&](Cell corner, Index at) {
            list.clear();
            for (const Index offset : stencil.offsets())
                list.insert(list.end(), lying[at + offset].begin(), lying[at + offset].end());
            meter.spend(10 + 12 * std::ssize(list));
            std::sort(list.begin(), list.end());
            list.erase(std::unique(list.begin(), list.end()), list.end());
            std::int64_t spoiled = 0;
            for (const int place : list)
                spoiled += places.weights[place];
            if (spoiled <= places.reach) return;
            places.reach = spoiled;
            places.example = placementAt(0, form.cells, corner).cells;
        };
        for (int row = 0; row < stencil.rows(); ++row)
            stencil.forEachFitIn(row, weigh);
    }
    const int number = movesFor(places.total, places.reach);
    return {number, std::move(places)};
}

} // namespace dominoscope::pieces::optima
