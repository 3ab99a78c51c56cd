#include "core/document/laying.h"
#include "core/questions/coach.h"
#include "core/questions/for_lozenges.h"
#include "core/questions/places.h"
#include "core/questions/tiling_tasks.h"
#include "core/tiling/analysis.h"

namespace dominoscope {

namespace {

Result<Solution> layATiling(const Task& /*task*/, const Subject& start, const Job& job) {
    pieces::FoundTiling found = tilingOfRest(start, kTaskBudget, job);
    if (found.exists == pieces::Certainty::No) return refuse(say("the board has no tiling"));
    if (found.exists == pieces::Certainty::Unknown)
        return refuseAsTooLarge(say("no tiling was found within the work that a page may take"));
    Solution solution{{start}};
    for (pieces::Placement& placement : found.tiling)
        lay(solution.right.subject, std::move(placement));
    return solution;
}

Assessment judgeTiling(const SolvedTask& solved, const Attempt& attempt, const Job& job) {
    const pieces::Remainder rest = restOf(attempt.subject);
    const int left = rest.board.count(Square::Free);
    const bool isUntouched = left == restOf(solved.start).board.count(Square::Free);
    if (!isUntouched && tilingOfRest(attempt.subject, kMoveBudget, job).exists == pieces::Certainty::No) {
        const Outlook outlook = outlookOf(attempt.subject, kMoveBudget, job);
        return {Grade::Wrong,
                sentences({say("The rest cannot be covered."),
                           outlook.verdict == pieces::Verdict::None ? outlook.whyInBrief() : Phrase(),
                           hasTray(attempt.subject)
                               ? say("Lift a piece.")
                               : worded(solved.start.board(), say("Lift a domino."), say("Lift a lozenge."))}),
                outlook.cells};
    }
    if (left == 0) return {Grade::Right, say("Every cell is covered.")};
    return {Grade::Unfinished, sayOf(left, "%n cell left to cover.", "%n cells left to cover.")};
}

Result<Solution> layMost(const Task& /*task*/, const Subject& start, const Job& job) {
    return Solution{attemptWith(start, analyze(start.board(), job).tiling)};
}

Assessment judgeMost(const SolvedTask& solved, const Attempt& attempt, const Job& job) {
    const Board& board = attempt.subject.board();
    const int laid = board.dominoCount() - solved.start.board().dominoCount();
    const std::vector<Cell> bare = cellsWhere(board, [&](Index at) { return board.isFree(at); });
    if (analyze(board, job).dominoesThatFit > 0)
        return {Grade::Unfinished, worded(solved.start.board(), say("There is room for another domino."),
                                          say("There is room for another lozenge."))};
    if (board.dominoCount() == solved.solution.right.subject.board().dominoCount())
        return {Grade::Right,
                worded(solved.start.board(),
                       sayOf(laid, "%n domino: nobody can do better.", "%n dominoes: nobody can do better."),
                       sayOf(laid, "%n lozenge: nobody can do better.", "%n lozenges: nobody can do better.")),
                bare};
    return {Grade::Wrong,
            worded(solved.start.board(),
                   sayOf(laid, "You laid %n domino, but more fit if you move it.",
                         "You laid %n dominoes, but more fit if you move some."),
                   sayOf(laid, "You laid %n lozenge, but more fit if you move it.",
                         "You laid %n lozenges, but more fit if you move some.")),
            bare};
}

Result<Solution> layForcedMove(const Task& /*task*/, const Subject& start, const Job& /*job*/) {
    const Forcing forcing = force(start.board());
    if (forcing.stepCount() == 0)
        return refuse(
            worded(start.board(), say("no domino is forced on this board"), say("no lozenge is forced on this board")));
    Board board = start.board();
    board.lay(forcing.board.dominoAt(forcing.cells.front()));
    return Solution{attemptWith(start, board)};
}

// One forced domino is enough, but a student may go on with those that it forces.
Assessment judgeForcedMove(const SolvedTask& solved, const Attempt& attempt, const Job& /*job*/) {
    const Board& theirs = attempt.subject.board();
    Board justified = solved.start.board();
    const auto isUnjustified = [&](Index at) { return justified.isFree(at) && isHalf(theirs[at]); };
    const auto isForced = [&](Index at) { return isUnjustified(at) && freeNeighborsAt(justified, at).size() == 1; };
    const std::vector<Cell> firstForced = cellsWhere(justified, isForced);
    for (std::vector<Cell> wave = firstForced; !wave.empty(); wave = cellsWhere(justified, isForced)) {
        for (const Cell cell : wave)
            justified.lay(theirs.dominoAt(theirs.indexOf(cell)));
    }
    if (const std::vector<Cell> guessed = cellsWhere(justified, isUnjustified); !guessed.empty()) {
        const Domino domino = theirs.dominoAt(theirs.indexOf(guessed.front()));
        return {Grade::Wrong,
                worded(solved.start.board(),
                       say("The domino on %1 and %2 is a guess: each of its cells has another free neighbor.",
                           {named(domino.first), named(domino.second)}),
                       say("The lozenge on %1 and %2 is a guess: each of its cells has another free neighbor.",
                           {named(domino.first), named(domino.second)})),
                {domino.first, domino.second}};
    }
    if (firstForced.empty())
        return {Grade::Unfinished, worded(solved.start.board(), say("Lay a domino that is forced."),
                                          say("Lay a lozenge that is forced."))};
    return {
        Grade::Right, say("Cell %1 had only one free neighbor.", {named(firstForced.front())}), {firstForced.front()}};
}

} // namespace

TaskKind tileTask() {
    return {.name = "tile",
            .label = say("Cover the board"),
            .tool = TaskTool::Lay,
            .solve = layATiling,
            .judge = judgeTiling,
            .sinceVersion = 1,
            .nameWithTray = "tile-pieces"};
}

TaskKind layMostTask() {
    return {.name = "lay-most",
            .label = say("Lay as many dominoes as fit"),
            .tool = TaskTool::Lay,
            .needs = TaskKind::Needs::Pairs,
            .solve = layMost,
            .judge = judgeMost,
            .sinceVersion = 1,
            .labelOnTriangles = say("Lay as many lozenges as fit")};
}

TaskKind forcedMoveTask() {
    return {.name = "forced-move",
            .label = say("Lay a forced domino"),
            .tool = TaskTool::Lay,
            .needs = TaskKind::Needs::Pairs,
            .solve = layForcedMove,
            .judge = judgeForcedMove,
            .sinceVersion = 1,
            .keyShowsReason = true,
            .labelOnTriangles = say("Lay a forced lozenge")};
}

} // namespace dominoscope
