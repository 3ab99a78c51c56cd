#include "core/problems/crazy/crazy.h"
#include "core/questions/places.h"
#include "core/questions/tiling_tasks.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/verdict_words.h"

namespace dominoscope {

namespace {

std::vector<Cell> newlyBlocked(const Subject& start, const Attempt& attempt) {
    return cellsWhere(start.board(), [&](Index at) { return attempt.subject.board()[at] != start.board()[at]; });
}

std::vector<Cell> freeCellsIn(const Board& board) {
    return cellsWhere(board, [&](Index at) { return board.isFree(at); });
}

Result<Solution> blockPair(const Task& /*task*/, const Subject& start, const Job& /*job*/) {
    const std::vector<Cell> cells = freeCellsIn(start.board());
    if (cells.empty() || !hasTiling(start.board())) return refuse(say("it needs free cells that can be tiled"));
    // The two cells of any domino would do, but cells far apart make the better picture.
    for (std::size_t tried = 0;; ++tried) {
        Board board = start.board();
        board[cells[cells.size() / 6]] = Square::Blocked;
        board[cells[(cells.size() * 3 / 4 + tried) % cells.size()]] = Square::Blocked;
        if (hasTiling(board)) return Solution{attemptWith(start, board)};
    }
}

Assessment judgePair(const SolvedTask& solved, const Attempt& attempt, const Job& job) {
    const Board& start = solved.start.board();
    const std::vector<Cell> blocked = newlyBlocked(solved.start, attempt);
    if (blocked.size() < 2)
        return {Grade::Unfinished, blocked.empty() ? say("Block two cells.") : say("Block one more cell.")};
    if (blocked.size() > 2)
        return {
            Grade::Wrong,
            sayOf(std::ssize(blocked), "You blocked %n cell. Keep only two.", "You blocked %n cells. Keep only two."),
            blocked};
    if (Board::isDark(start.indexOf(blocked[0])) == Board::isDark(start.indexOf(blocked[1])))
        return {Grade::Wrong, say("These two have the same color. Block one light cell and one dark cell."), blocked};
    const Analysis analysis = analyze(attempt.subject.board(), job);
    if (analysis.verdict == Verdict::None)
        return {Grade::Wrong, sentences({say("Now there is no tiling."), tell(analysis)}), blocked};
    return {Grade::Right, say("One light and one dark cell are gone, and the rest can still be tiled.")};
}

Result<Solution> blockForOneTiling(const Task& /*task*/, const Subject& start, const Job& /*job*/) {
    const int side = start.board().rows();
    if (start.board() != Board(side, side)) return refuse(say("it needs an empty square board"));
    return Solution{attemptWith(start, crazy::construct(side))};
}

Assessment judgeOneTiling(const SolvedTask& solved, const Attempt& attempt, const Job& job) {
    const std::vector<Cell> blocked = newlyBlocked(solved.start, attempt);
    const int allowed = solved.start.board().rows();
    const auto spare = allowed - std::ssize(blocked);
    if (spare < 0)
        return {Grade::Wrong,
                sayOf(std::ssize(blocked), "You blocked %n cell, but may block only %1.",
                      "You blocked %n cells, but may block only %1.", {allowed}),
                blocked};
    const Analysis analysis = analyze(attempt.subject.board(), job);
    if (analysis.verdict == Verdict::Unique)
        return {Grade::Right, sentences({say("Exactly one tiling."), tell(analysis)})};
    const bool none = analysis.verdict == Verdict::None;
    if (spare > 0)
        return {Grade::Unfinished,
                sentences({none ? say("So far there is no tiling.") : say("So far there is more than one tiling."),
                           sayOf(spare, "You may block %n more cell.", "You may block %n more cells.")})};
    return {Grade::Wrong,
            sentences({none ? say("There is no tiling.") : say("There is more than one tiling."), tell(analysis)}),
            cellsOfProof(analysis)};
}

bool isEvenButImpossible(const Analysis& analysis) {
    return analysis.verdict == Verdict::None && analysis.colors.light == analysis.colors.dark;
}

/// Walls in one cell, and blocks cells of its color from the far end until the colors are even again.
Result<Solution> blockForNoTiling(const Task& /*task*/, const Subject& start, const Job& job) {
    std::vector<Cell> cells = freeCellsIn(start.board());
    if (cells.empty()) return refuse(say("it needs free cells"));
    Board board = start.board();
    const Index prisoner = board.indexOf(cells.front());
    int owed = 0;
    for (const Index wall : freeNeighborsAt(start.board(), prisoner)) {
        board[wall] = Square::Blocked;
        ++owed;
    }
    for (; owed > 0 && cells.size() > 1; cells.pop_back()) {
        if (Board::isDark(board.indexOf(cells.back())) != Board::isDark(prisoner)) continue;
        board[cells.back()] = Square::Blocked;
        --owed;
    }
    if (!isEvenButImpossible(analyze(board, job)))
        return refuse(say("it needs a larger board with as many light cells as dark ones"));
    return Solution{attemptWith(start, board)};
}

Assessment judgeNoTiling(const SolvedTask& solved, const Attempt& attempt, const Job& job) {
    const Analysis analysis = analyze(attempt.subject.board(), job);
    if (isEvenButImpossible(analysis))
        return {Grade::Right, sentences({say("The colors are balanced, yet there is no tiling."), tell(analysis)}),
                cellsOfProof(analysis)};
    if (newlyBlocked(solved.start, attempt).empty())
        return {Grade::Unfinished, say("Block as many light cells as dark ones.")};
    if (analysis.verdict == Verdict::None)
        return {Grade::Unfinished, say("%1 light and %2 dark cells are left. Make the two numbers equal.",
                                       {analysis.colors.light, analysis.colors.dark})};
    return {Grade::Wrong,
            say("The colors are balanced, but this board can still be tiled. Block more, or other cells.")};
}

TaskKind onTheirBoard(TaskKind kind) {
    kind.tool = TaskTool::BlockCells;
    kind.needs = TaskKind::Needs::Dominoes;
    kind.makesTheBoard = true;
    return std::move(kind).since(1);
}

} // namespace

TaskKind blockPairTask() {
    return onTheirBoard({.name = "block-pair",
                         .label = say("Block two cells, leaving a tiling"),
                         .solve = blockPair,
                         .judge = judgePair,
                         .speaksOfColors = true});
}

TaskKind blockUniqueTask() {
    return onTheirBoard({.name = "block-unique",
                         .label = say("Block n cells, leaving one tiling"),
                         .solve = blockForOneTiling,
                         .judge = judgeOneTiling});
}

TaskKind blockImpossibleTask() {
    return onTheirBoard({.name = "block-impossible",
                         .label = say("Leave even colors but no tiling"),
                         .solve = blockForNoTiling,
                         .judge = judgeNoTiling,
                         .speaksOfColors = true});
}

} // namespace dominoscope
