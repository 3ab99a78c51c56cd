#include "core/pieces/proofs/case_window.h"

namespace dominoscope::pieces {

Box windowOn(const CaseTree& tree, const Board& board) {
    constexpr int kMargin = 2;
    Box played;
    for (const CaseStep& step : tree.steps) {
        played.include(step.cell);
        for (const Cell cell : step.placement.cells)
            played.include(cell);
    }
    const auto before = [](int first) { return first <= 2 * kMargin ? 0 : first - kMargin; };
    const auto after = [](int last, int count) { return last + 2 * kMargin >= count - 1 ? count - 1 : last + kMargin; };
    return Box::between({before(played.corner.row), before(played.corner.column)},
                        {after(played.last().row, board.rows()), after(played.last().column, board.columns())});
}

} // namespace dominoscope::pieces
