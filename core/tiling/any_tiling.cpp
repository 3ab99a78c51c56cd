#include "core/tiling/any_tiling.h"

#include "core/tiling/analysis.h"
#include "core/tiling/even_sweep.h"
#include "core/tiling/forcing.h"
#include "core/tiling/matching.h"
#include "core/tiling/push_relabel.h"
#include "core/tiling/sides.h"
#include "core/tiling/verdict_words.h"

namespace dominoscope {

std::optional<Board> anyTiling(const Board& board, const Job& job) {
    Forcing forcing = force(freeCellsOf(board), job);
    if (forcing.outcome == ForcingOutcome::DeadEnd) return std::nullopt;
    if (forcing.outcome == ForcingOutcome::Complete) return std::move(forcing.board);
    // `maximumMatching` may give the highest tiling. That is the least likely one, and so the worst for pivots.
    Board rest = freeCellsOf(forcing.board);
    // Greedy lozenges are such an extreme too.
    if (rest.grid() == kTriangles)
        layEvenly(rest, job);
    else
        layGreedily(rest);
    growToMaximum(rest, job);
    if (rest.count(Square::Free) > 0) return std::nullopt;
    return withDominoesOf(std::move(forcing.board), rest);
}

Failure refuseAsUntileable(const Board& board, const Job& job) {
    return refuse(say("the board has no tiling: %1", {asClause(tell(analyze(board, job)))}));
}

} // namespace dominoscope
