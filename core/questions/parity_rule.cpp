#include "core/questions/parity_rule.h"

#include "core/problems/coloring/coloring_checker.h"

namespace dominoscope {

Painting parityPainting(const Board& board) {
    Painting painting(board.slotCount(), Paint::None);
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
        if (!isFirstHalf(board[at])) continue;
        const Cell cell = board.cellAt(at);
        painting[at] = (board[at] == Square::LeftHalf ? cell.row : cell.column) % 2 == 0 ? Paint::White : Paint::Black;
        painting[board.partner(at)] = opposite(painting[at]);
    }
    return painting;
}

bool parityRuleWorksOn(const Board& board) {
    Faults faults;
    coloring::check({board, parityPainting(board), {}}, faults);
    return faults.empty();
}

} // namespace dominoscope
