#include "core/pieces/faults.h"

#include "core/pieces/cut_count.h"
#include "core/pieces/inquiry.h"

namespace dominoscope::pieces {

namespace {

void addFaultLines(const Tiling& tiling, bool horizontal, std::vector<FaultLine>& lines) {
    // For each row or column, the furthest one of any piece that begins there.
    std::vector<int> reachFrom;
    for (const Placement& placement : tiling) {
        if (placement.cells.empty()) continue;
        int first = kAnyNumber;
        int last = 0;
        for (const Cell cell : placement.cells) {
            first = std::min(first, horizontal ? cell.row : cell.column);
            last = std::max(last, horizontal ? cell.row : cell.column);
        }
        if (first >= std::ssize(reachFrom)) reachFrom.resize(first + 1, -1);
        reachFrom[first] = std::max(reachFrom[first], last);
    }
    int reach = -1;
    for (int line = 0; line < std::ssize(reachFrom); ++line) {
        if (reach >= 0 && reach < line) lines.push_back({horizontal, line});
        reach = std::max(reach, reachFrom[line]);
    }
}

} // namespace

std::vector<FaultLine> faultLinesOf(const Tiling& tiling) {
    std::vector<FaultLine> lines;
    addFaultLines(tiling, true, lines);
    addFaultLines(tiling, false, lines);
    return lines;
}

Tiling dominoesOn(const Board& board) {
    Tiling tiling;
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (isFirstHalf(board[at])) tiling.push_back({0, {board.cellAt(at), board.cellAt(board.partner(at))}});
    }
    return tiling;
}

FoundTiling findFaultFreeTiling(const Board& board, const Tray& tray, const Budget& budget, const Job& job) {
    if (findCutCount(board, tray)) return {Certainty::No};
    Meter meter(budget, job);
    try {
        std::optional<Tiling> tiling = findTiling(board, tray, true, meter);
        if (!tiling) return {Certainty::No};
        return {Certainty::Yes, std::move(*tiling)};
    } catch (const OutOfBudget&) {
        return {};
    }
}

} // namespace dominoscope::pieces
