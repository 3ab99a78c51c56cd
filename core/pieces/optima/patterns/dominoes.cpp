#include "core/pieces/optima/patterns/dominoes.h"

#include "core/pieces/faults.h"
#include "core/pieces/search/retiling.h"
#include "core/pieces/tray/forms.h"
#include "core/tiling/matching.h"

namespace dominoscope::pieces::optima {

std::optional<DominoPair> pairDominoes(const Board& board, const Tray& tray, Meter& meter) {
    const std::vector<Form> forms = formsOf(tray);
    const auto isPair = [](const Form& form) { return form.cells.size() == 2; };
    if (!board.grid().hasDominoes() || forms.size() != formsOf(defaultTray(board.grid())).size() ||
        !std::all_of(forms.begin(), forms.end(), isPair))
        return std::nullopt;
    meter.require(bytesOfTiling(tray, board.count(Square::Free)));
    meter.spend(60 * std::int64_t{board.area()});
    const Board matching = maximumMatching(board, meter.job());
    DominoPair pair{dominoesOn(matching)};
    for (Placement& domino : pair.dominoes) {
        while (!hasForm(forms, domino))
            ++domino.piece;
    }

    std::array<std::vector<Index>, 2> uncovered;
    for (Index at = 0; at < matching.slotCount(); ++at) {
        if (matching.isFree(at)) uncovered[Board::isDark(at) ? 1 : 0].push_back(at);
    }
    // Each domino gives its cell of the rarer color, unless an alternating path from a gap leads to the other.
    const bool dark = uncovered[1].size() <= uncovered[0].size();
    std::vector<Index>& reached = uncovered[dark ? 1 : 0];
    pair.pattern = reached.empty() ? Pattern{PatternKind::Chessboard, 2, 1, board.grid()} : Pattern{PatternKind::Free};
    std::vector<bool> swapped(matching.slotCount());
    while (!reached.empty()) {
        const Index from = reached.back();
        reached.pop_back();
        matching.forEachNeighbor(from, [&](Index next) {
            if (!isHalf(matching[next]) || swapped[next]) return;
            swapped[next] = swapped[matching.partner(next)] = true;
            reached.push_back(matching.partner(next));
        });
    }
    for (Index at = 0; at < matching.slotCount(); ++at) {
        if (isHalf(matching[at]) && (Board::isDark(at) == dark) != swapped[at])
            pair.cells.push_back(matching.cellAt(at));
    }
    return pair;
}

} // namespace dominoscope::pieces::optima
