#include "core/problems/crazy/crazy.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/tiling/verdict_words.h"

namespace dominoscope::crazy {

Board construct(int n) {
    Board board(n, n);
    const auto put = [&](int row, int column) { board[Cell{row, column}] = Square::Blocked; };
    if (n == 3) { // The odd pattern would do too, but this is the contest's own sample.
        put(1, 0);
        put(1, 1);
        put(2, 0);
        return board;
    }
    for (int row = 0; row < n; ++row) {
        if (row % 2 == 0) put(row, 0);
        if (row % 2 == n % 2) put(row, n - 1);
    }
    return board;
}

void check(const CheckeredBoard& answer, const Analysis& analysis, Faults& faults) {
    const Board& board = answer.board;
    const auto placeOf = [&](Index index) {
        const Cell cell = board.cellAt(index);
        return Place{cell.row < std::ssize(answer.rowLines) ? answer.rowLines[cell.row] : 0, cell.row, cell.column};
    };
    const int allowed = board.rows();
    if (const int checkers = board.count(Square::Blocked); checkers > allowed) {
        Index extra = board.firstIndex() - 1;
        for (int seen = 0; seen <= allowed;) {
            ++extra;
            if (board[extra] == Square::Blocked && board.contains(board.cellAt(extra))) ++seen;
        }
        faults.add(kTooManyCheckers, placeOf(extra), [&] {
            return say(
                "%1, but only %2 allowed; the first too many is at %3",
                {sayOf(checkers, "%n checker", "%n checkers"), asIs(allowed), asIs(nameOf(board.cellAt(extra)))});
        });
    }
    if (analysis.verdict == Verdict::None) {
        Index where = analysis.obstruction.crowded.front();
        if (analysis.reason == Impossibility::DeadEnd) where = analysis.forcing.deadEnd;
        if (analysis.reason == Impossibility::UnequalColorsInPiece) where = analysis.piece.front();
        faults.add(kNoTiling, placeOf(where), [&] { return say("no tiling: %1", {asClause(tell(analysis))}); });
    }
    if (analysis.verdict == Verdict::Many)
        faults.add(kSeveralTilings, placeOf(analysis.cycle.front()),
                   [&] { return say("several tilings: %1", {asClause(tell(analysis))}); });
}

} // namespace dominoscope::crazy
