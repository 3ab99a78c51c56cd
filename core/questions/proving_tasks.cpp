#include "core/document/settings.h"
#include "core/document/story_names.h"
#include "core/pieces/judging.h"
#include "core/pieces/words/verdict_words.h"
#include "core/questions/for_lozenges.h"
#include "core/questions/places.h"
#include "core/questions/tiling_tasks.h"

#include <set>

namespace dominoscope {

namespace {

Result<Solution> findColors(const Task& /*task*/, const Subject& start, const Job& job) {
    const pieces::Remainder rest = restOf(start);
    const std::optional<pieces::WeightProof> proof =
        pieces::findProvingColoring(rest.board, rest.tray, kTaskBudget, job);
    if (!proof) return refuse(say("no coloring was found that proves the board impossible"));
    if (proof->pattern.kind == pieces::PatternKind::Plain)
        return refuse(say("the area alone is a proof, with no coloring"));
    Solution solution{{start}};
    solution.right.subject.drawing()->colors = proof->coloring;
    return solution;
}

Assessment judgeColors(const SolvedTask& solved, const Attempt& attempt, const Job& job) {
    const pieces::Remainder rest = restOf(solved.start);
    const pieces::Judgement found =
        pieces::judgeColoring(rest.board, rest.tray, colorsOf(attempt.subject), kTaskBudget, job);
    if (std::count(found.counts.begin(), found.counts.end(), 0) >= pieces::kMaxColors - 1)
        return {Grade::Unfinished, say("Color some cells, or pick a pattern.")};
    return {std::array{Grade::Unfinished, Grade::Wrong, Grade::Right}[static_cast<int>(found.proves)],
            tell(found, rest.tray)};
}

Result<Solution> markCrowded(const Task& /*task*/, const Subject& start, const Job& job) {
    const Analysis analysis = analyze(start.board(), job);
    if (analysis.verdict != Verdict::None) return refuse(say("the board can be tiled, so no cells are crowded"));
    return Solution{{start, cellsAt(start.board(), analysis.obstruction.crowded)}};
}

Assessment judgeCrowded(const SolvedTask& solved, const Attempt& attempt, const Job& /*job*/) {
    const Board& board = solved.start.board();
    const std::set<Cell> marked(attempt.marked.begin(), attempt.marked.end());
    if (marked.empty())
        return {Grade::Unfinished, worded(board, say("Mark cells of one color that have too few neighbors."),
                                          say("Mark triangles that point the same way and have too few neighbors."))};
    std::set<Index> partners;
    for (const Cell cell : marked) {
        if (!board.contains(cell) || board[cell] != Square::Free)
            return {Grade::Wrong, say("Cell %1 is not free, so it needs no partner.", {named(cell)}), {cell}};
        if (Board::isDark(board.indexOf(cell)) != Board::isDark(board.indexOf(*marked.begin())))
            return {Grade::Wrong,
                    worded(board,
                           say("Cells %1 and %2 differ in color. Mark cells of one color only.",
                               {named(*marked.begin()), named(cell)}),
                           say("Of the triangles %1 and %2, one points up and one down. Mark only one kind.",
                               {named(*marked.begin()), named(cell)})),
                    {*marked.begin(), cell}};
        for (const Index neighbor : freeNeighborsAt(board, board.indexOf(cell)))
            partners.insert(neighbor);
    }
    const std::vector tally{sayOf(std::ssize(marked), "%n marked cell", "%n marked cells"),
                            sayOf(std::ssize(partners), "%n free neighbor", "%n free neighbors")};
    const std::vector<Cell> shown = cellsAt(board, {partners.begin(), partners.end()});
    if (partners.size() < marked.size())
        return {Grade::Right, say("%1 and %2: one cell must go without.", tally), shown};
    return {Grade::Unfinished,
            say("%1 and %2: that is still enough for all. Add cells that share these neighbors, or start elsewhere.",
                tally),
            shown};
}

} // namespace

TaskKind colorProofTask() {
    return {.name = "color-proof",
            .label = say("Prove it impossible by a coloring"),
            .tool = TaskTool::ColorCells,
            .solve = findColors,
            .judge = judgeColors,
            .sinceVersion = 2,
            .reasonView = {setting::kStory.is(story::kColors)},
            .makesTheBoard = true};
}

TaskKind markCrowdedTask() {
    return {.name = "mark-crowded",
            .label = say("Mark cells with too few neighbors"),
            .tool = TaskTool::MarkCells,
            .needs = TaskKind::Needs::Pairs,
            .solve = markCrowded,
            .judge = judgeCrowded,
            .sinceVersion = 1,
            .speaksOfColors = true};
}

} // namespace dominoscope
