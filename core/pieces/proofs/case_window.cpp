#include "core/pieces/proofs/case_window.h"

namespace dominoscope::pieces {

Box windowOn(const CaseTree& tree, const Board& board) {
    constexpr int kMargin = 2;
    if (board.grid() == kCubes) return {{0, 0}, board.rows(), board.columns()};
    Box played;
    for (const CaseStep& step : tree.steps) {
        played.include(step.cell);
        for (const Cell cell : step.placement.cells)
            played.include(cell);
    }
    const auto before = [](int first) { return first <= 2 * kMargin ? 0 : first - kMargin; };
    const auto after = [](int last, int count) { return last + 2 * kMargin >= count - 1 ? count - 1 : last + kMargin; };
    Cell corner{before(played.corner.row), before(played.corner.column)};
    if (!board.grid().allowsShift(corner)) --(corner.column > 0 ? corner.column : corner.row);
    return Box::between(corner, {after(played.last().row, board.rows()), after(played.last().column, board.columns())});
}

} // namespace dominoscope::pieces
