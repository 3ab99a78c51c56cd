#include "core/basics/limits.h"
#include "core/pieces/proofs/checkers.h"
#include "core/pieces/proofs/totals.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

/// With `left`, for the board without any one cell of that weight.
Result<void> checkTotal(const Board& board, const Tray& tray, const Weights& weights, std::optional<int> left,
                        const Job& job) {
    if (std::ssize(weights) != board.slotCount()) return refuse("the weights are for a board of another size");
    std::int64_t total = -left.value_or(0);
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (!board.isFree(at) && weights[at] != 0) return refuse("a cell that is not free has a weight");
        total += weights[at];
    }
    const Totals totals(suppliesOf(tray, coveredSums(board, tray, weights, job)),
                        board.count(Square::Free) - (left ? 1 : 0), job);
    const std::optional<Extremes> range = totals.extremes();
    if (!range || total < range->lowest || total > range->highest || totals.modulusAgainst(total)) return {};
    const std::optional<std::vector<std::int64_t>> all = totals.all();
    if (!all) return refuseAsTooLarge("no bound or modulus rules out the total, and there are too many totals to list");
    if (std::binary_search(all->begin(), all->end(), total))
        return refuse("some choice of pieces has the board's area and its total weight of " + withCommas(total));
    return {};
}

} // namespace

Result<void> checkWeights(const Board& board, const Tray& tray, const Weights& weights, const Job& job) {
    return checkTotal(board, tray, weights, std::nullopt, job);
}

Result<void> checkWeightsWithout(const Board& board, const Tray& tray, const Weights& weights, int weight,
                                 const Job& job) {
    if (board.count(Square::Free) == 0) return refuse("there is no cell to leave");
    return checkTotal(board, tray, weights, weight, job);
}

} // namespace dominoscope::pieces
