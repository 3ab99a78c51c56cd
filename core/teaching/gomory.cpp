#include "core/teaching/gomory.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// A comb: it snakes through an even number of lines, and returns along the first cell of each.
std::vector<Index> closedTourOf(const Board& board) {
    const bool byRows = board.rows() % 2 == 0;
    const int lines = byRows ? board.rows() : board.columns();
    const int length = byRows ? board.columns() : board.rows();
    std::vector<Index> tour;
    const auto visit = [&](int line, int along) {
        tour.push_back(board.indexOf(byRows ? Cell{line, along} : Cell{along, line}));
    };
    for (int line = 0; line < lines; ++line) {
        for (int done = 1; done < length; ++done)
            visit(line, line % 2 == 0 ? done : length - done);
    }
    for (int line = lines - 1; line >= 0; --line)
        visit(line, 0);
    return tour;
}

} // namespace

Result<GomoryTiling> gomoryTiling(const Board& board) {
    if (board.rows() < 2 || board.columns() < 2 || board.area() % 2 != 0)
        return refuse(say("a closed tour needs a rectangle of at least 2 × 2 with an even number of cells"));
    if (board.dominoCount() > 0) return refuse(say("Gomory's tour needs a board with no domino on it"));
    GomoryTiling result{closedTourOf(board), {}, {}};
    std::vector<Index>& tour = result.tour;
    const auto isBlocked = [&](Index cell) { return !board.isFree(cell); };
    const int blocked = board.count(Square::Blocked);
    const auto dark =
        std::count_if(tour.begin(), tour.end(), [&](Index cell) { return isBlocked(cell) && Board::isDark(cell); });
    if (blocked > 2 || blocked != 2 * dark)
        return refuse(say("Gomory's tour needs exactly one dark and one light cell blocked"));
    std::rotate(tour.begin(), std::find_if(tour.begin(), tour.end(), isBlocked), tour.end());
    for (std::size_t at = 0; at < tour.size(); ++at) {
        if (isBlocked(tour[at])) {
            result.arcs.closeAt(static_cast<int>(result.dominoes.size()));
        } else {
            result.dominoes.push_back({board.cellAt(tour[at]), board.cellAt(tour[at + 1])});
            ++at;
        }
    }
    result.arcs.closeAt(static_cast<int>(result.dominoes.size()));
    return result;
}

} // namespace dominoscope
