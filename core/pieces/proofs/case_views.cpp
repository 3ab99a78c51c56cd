#include "core/pieces/proofs/case_views.h"

#include <algorithm>

namespace dominoscope::pieces {

BoardWindow windowOn(const CaseTree& tree, const Board& board) {
    constexpr int kMargin = 2;
    BoardWindow window{tree.steps.at(0).cell, tree.steps.at(0).cell};
    const auto takeIn = [&](Cell cell) {
        window.first = {std::min(window.first.row, cell.row), std::min(window.first.column, cell.column)};
        window.last = {std::max(window.last.row, cell.row), std::max(window.last.column, cell.column)};
    };
    for (const CaseStep& step : tree.steps) {
        takeIn(step.cell);
        std::for_each(step.placement.cells.begin(), step.placement.cells.end(), takeIn);
    }
    const auto before = [](int first) { return first <= 2 * kMargin ? 0 : first - kMargin; };
    const auto after = [](int last, int count) { return last + 2 * kMargin >= count - 1 ? count - 1 : last + kMargin; };
    return {{before(window.first.row), before(window.first.column)},
            {after(window.last.row, board.rows()), after(window.last.column, board.columns())}};
}

} // namespace dominoscope::pieces
