#include "core/pieces/coaching.h"

#include "core/pieces/inquiry.h"
#include "core/pieces/tray/forms.h"

namespace dominoscope::pieces {

std::optional<Hint> findHint(const Board& board, const Tray& tray, const Analysis& analysis) {
    if (!analysis.hasTiling() || analysis.tiling.empty()) return std::nullopt;
    const std::vector<Form> forms = affordableFormsOf(withTwinsMerged(tray), board.count(Square::Free));
    for (const Placement& placement : analysis.tiling) {
        for (const Cell cell : placement.cells) {
            if (placementsOver(board, forms, cell, 2).size() == 1) return Hint{placement, cell, true};
        }
    }
    return Hint{analysis.tiling[0], analysis.tiling[0].cells[0], false};
}

FatalMove firstFatalMove(const Board& board, const Tray& tray, const std::vector<Placement>& moves,
                         const Budget& budget, const Job& job) {
    Meter meter(budget, job);
    const auto tilesAfter = [&](int count) {
        const Result<Remainder> left = remainderAfter(board, tray, {moves.begin(), moves.begin() + count});
        try {
            return left ? decide(left->board, left->tray, kAnyNumber, meter).hasTiling : Certainty::No;
        } catch (const OutOfBudget&) {
            return Certainty::Unknown;
        }
    };
    int stuckAfter = static_cast<int>(moves.size());
    const Certainty atTheEnd = tilesAfter(stuckAfter);
    if (atTheEnd != Certainty::No) return {atTheEnd == Certainty::Yes ? Certainty::No : Certainty::Unknown};
    for (int safeAfter = -1; stuckAfter - safeAfter > 1;) {
        const int middle = safeAfter + (stuckAfter - safeAfter) / 2;
        const Certainty tiles = tilesAfter(middle);
        if (tiles == Certainty::Unknown) return {Certainty::Yes, stuckAfter, false};
        (tiles == Certainty::Yes ? safeAfter : stuckAfter) = middle;
    }
    return {Certainty::Yes, stuckAfter, true};
}

} // namespace dominoscope::pieces
