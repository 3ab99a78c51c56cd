#include "core/tiling/analysis.h"

#include "core/board/parts.h"
#include "core/tiling/color_census.h"
#include "core/tiling/matching.h"
#include "core/tiling/sides.h"

#include <algorithm>

namespace dominoscope {

namespace {

ColorCount countColors(const Board& board) {
    const std::array<int, 2> counts = freeCellsByColor(board);
    return {counts[0], counts[1]};
}

void findUnequalPiece(const Board& board, Analysis& analysis) {
    forEachPart(board, [&](const std::vector<Index>& piece) {
        const auto dark = static_cast<int>(std::count_if(piece.begin(), piece.end(), Board::isDark));
        const int light = static_cast<int>(piece.size()) - dark;
        if (light == dark || (!analysis.piece.empty() && analysis.piece.size() <= piece.size())) return;
        analysis.piece = piece;
        analysis.pieceColors = {light, dark};
    });
}

Impossibility simplestReason(const Board& board, Analysis& analysis) {
    if (analysis.colors.total() % 2 != 0) return Impossibility::OddCellCount;
    if (analysis.colors.light != analysis.colors.dark) return Impossibility::UnequalColors;
    findUnequalPiece(board, analysis);
    if (!analysis.piece.empty()) return Impossibility::UnequalColorsInPiece;
    return analysis.forcing.outcome == ForcingOutcome::DeadEnd ? Impossibility::DeadEnd : Impossibility::Hall;
}

} // namespace

Board Analysis::certainDominoes() const {
    Board certain = tiling;
    for (Index at = certain.firstIndex(), end = certain.endIndex(); at < end; ++at) {
        if (!inEveryTiling(at)) certain[at] = Square::Free;
    }
    return certain;
}

Analysis analyze(const Board& board, const Job& job) {
    requireDominoGrid(board);
    Analysis analysis;
    analysis.colors = countColors(board);
    analysis.forcing = force(board, job);
    if (analysis.forcing.outcome == ForcingOutcome::Complete) {
        analysis.tiling = analysis.forcing.board;
        analysis.dominoesThatFit = analysis.forcing.stepCount();
        return analysis;
    }
    // A forced domino is part of some largest matching, even on a board with no tiling.
    const Board rest = maximumMatching(analysis.forcing.board, job.part(0.1, 0.8));
    analysis.tiling = withDominoesOf(analysis.forcing.board, rest);
    const int uncovered = rest.count(Square::Free);
    analysis.dominoesThatFit = (analysis.colors.total() - uncovered) / 2;
    if (uncovered > 0) {
        analysis.verdict = Verdict::None;
        analysis.obstruction = findObstruction(withDominoesOf(freeCellsOf(board), analysis.tiling), job).value();
        analysis.reason = simplestReason(board, analysis);
    } else {
        analysis.verdict = Verdict::Many;
        analysis.freedom = Freedom(rest, job);
        analysis.cycle = findShortCycle(rest, analysis.freedom);
    }
    return analysis;
}

bool hasTiling(const Board& board, const Job& job) {
    requireDominoGrid(board);
    const ColorCount colors = countColors(board);
    return colors.light == colors.dark && maximumMatching(board, job).count(Square::Free) == 0;
}

} // namespace dominoscope
