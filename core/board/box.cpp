#include "core/board/box.h"

namespace dominoscope {

Box boxOf(const Board& board) {
    Box box;
    for (int row = 0; row < board.rows(); ++row) {
        const Index start = board.indexOf({row, 0});
        int first = 0;
        int last = board.columns() - 1;
        while (first <= last && !board.isFree(start + first))
            ++first;
        if (first > last) continue;
        while (!board.isFree(start + last))
            --last;
        box.include({row, first});
        box.include({row, last});
    }
    return box;
}

} // namespace dominoscope
