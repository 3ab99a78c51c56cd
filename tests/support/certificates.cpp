#include "tests/support/certificates.h"

#include "tests/support/sketches.h"

#include <set>

namespace dominoscope::testing {

namespace {

ColorCount colorsAmong(const std::vector<Cell>& cells) {
    ColorCount colors;
    for (const Cell cell : cells)
        ++((cell.row + cell.column) % 2 == 0 ? colors.light : colors.dark);
    return colors;
}

std::vector<Cell> cellsAt(const Board& board, const std::vector<Index>& indices) {
    std::vector<Cell> cells(indices.size());
    std::transform(indices.begin(), indices.end(), cells.begin(), [&](Index at) { return board.cellAt(at); });
    return cells;
}

std::set<Cell> freeNeighborsOfAll(const Board& board, const std::vector<Cell>& cells) {
    std::set<Cell> all;
    for (const Cell cell : cells) {
        for (const Cell other : freeNeighborsOf(board, cell))
            all.insert(other);
    }
    return all;
}

QString flawInReason(const Board& board, const Analysis& analysis) {
    std::vector<Cell> free = cellsOf(board);
    std::erase_if(free, [&](Cell cell) { return board[cell] != Square::Free; });
    const ColorCount colors = colorsAmong(free);
    if (colors.light != analysis.colors.light || colors.dark != analysis.colors.dark) return "wrong color counts";
    if ((colors.total() % 2 != 0) != (analysis.reason == Impossibility::OddCellCount)) return "the parity is not told";
    if (colors.total() % 2 != 0) return {};
    if ((colors.light != colors.dark) != (analysis.reason == Impossibility::UnequalColors))
        return "colors are not told";
    if (analysis.reason == Impossibility::UnequalColorsInPiece) {
        const std::vector<Cell> piece = cellsAt(board, analysis.piece);
        const ColorCount inside = colorsAmong(piece);
        if (inside.light == inside.dark || inside.light != analysis.pieceColors.light) return "wrong piece colors";
        if (piece.size() > 1 && freeNeighborsOfAll(board, piece) != std::set(piece.begin(), piece.end()))
            return "the piece is not separate";
    }
    const bool dies = analysis.forcing.outcome == ForcingOutcome::DeadEnd;
    if (analysis.reason == (dies ? Impossibility::Hall : Impossibility::DeadEnd)) return "the dead end is mistold";
    return {};
}

QString flawInCycle(const Board& board, const Analysis& analysis) {
    const Board other = analysis.otherTiling();
    if (QString flaw = flawInTiling(board, other); !flaw.isEmpty()) return "other tiling: " + flaw;
    std::vector<Index> differing;
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (other[at] != analysis.tiling[at]) differing.push_back(at);
    }
    Cycle cycle = analysis.cycle;
    std::sort(cycle.begin(), cycle.end());
    return !cycle.empty() && cycle == differing ? "" : "the tilings do not differ exactly on the cycle";
}

} // namespace

QString flawInLayout(const Board& board, const Board& layout) {
    if (board.rows() != layout.rows() || board.columns() != layout.columns()) return "the size changed";
    for (const Cell cell : cellsOf(board)) {
        const Square square = layout[cell];
        if (board[cell] == Square::Free ? square == Square::Blocked : square != board[cell]) return "the board changed";
        if (!isHalf(square)) continue;
        const Cell other = neighborOf(cell, towardPartner(square));
        if (!board.contains(other) || !isHalf(layout[other]) || neighborOf(other, towardPartner(layout[other])) != cell)
            return "half a domino";
        if (board.grid() == kTriangles && !trianglesShareASide(cell, other)) return "a lozenge joins two tips";
    }
    return {};
}

QString flawInTiling(const Board& board, const Board& tiling) {
    return tiling.text().find('.') != std::string::npos ? "a cell is uncovered" : flawInLayout(board, tiling);
}

QString flawInForcing(const Board& board, const Forcing& forcing) {
    Board replayed = board;
    for (const Cell cell : cellsAt(board, forcing.cells)) {
        const std::vector<Cell> open = freeNeighborsOf(replayed, cell);
        if (replayed[cell] != Square::Free || open.size() != 1) return "a step is not forced";
        replayed.lay({cell, open.front()});
    }
    if (replayed != forcing.board) return "the steps do not lead to the final board";
    if (forcing.waves.stepCount() != forcing.stepCount()) return "the waves do not hold the steps";
    if (forcing.outcome == ForcingOutcome::DeadEnd)
        return replayed.isFree(forcing.deadEnd) && freeNeighborsOf(replayed, board.cellAt(forcing.deadEnd)).empty()
                   ? ""
                   : "the dead end is none";
    bool anyFree = false;
    for (const Cell cell : cellsOf(board)) {
        if (replayed[cell] != Square::Free) continue;
        anyFree = true;
        if (freeNeighborsOf(replayed, cell).size() < 2) return "forcing stopped early";
    }
    return anyFree == (forcing.outcome == ForcingOutcome::Stalled) ? "" : "wrong outcome";
}

QString flawInObstruction(const Board& board, const Obstruction& obstruction) {
    const std::vector<Cell> crowded = cellsAt(board, obstruction.crowded);
    const std::vector<Cell> partners = cellsAt(board, obstruction.partners);
    if (std::set(crowded.begin(), crowded.end()).size() != crowded.size()) return "a crowded cell is listed twice";
    if (std::any_of(crowded.begin(), crowded.end(), [&](Cell cell) { return board[cell] != Square::Free; }))
        return "a crowded cell is not free";
    if (const ColorCount colors = colorsAmong(crowded); colors.light > 0 && colors.dark > 0) return "two colors";
    if (freeNeighborsOfAll(board, crowded) != std::set(partners.begin(), partners.end())) return "wrong partners";
    return crowded.size() == partners.size() + 1 ? "" : "the partners are not exactly one too few";
}

QString flawInProof(const Board& board, const Analysis& analysis) {
    QString flaw = flawInForcing(board, analysis.forcing) + flawInLayout(board, analysis.tiling);
    if (analysis.dominoesThatFit != analysis.tiling.dominoCount() - board.dominoCount()) flaw += "wrong domino count";
    switch (analysis.verdict) {
    case Verdict::None: return flaw + flawInObstruction(board, analysis.obstruction) + flawInReason(board, analysis);
    case Verdict::Many: return flaw + flawInTiling(board, analysis.tiling) + flawInCycle(board, analysis);
    case Verdict::Unique: break;
    }
    return flaw + flawInTiling(board, analysis.forcing.board) + flawInTiling(board, analysis.tiling);
}

} // namespace dominoscope::testing
