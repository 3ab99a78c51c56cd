#include "core/document/story_names.h"
#include "core/problems/coloring/coloring_checker.h"
#include "core/questions/choice_task.h"
#include "core/questions/parity_rule.h"
#include "core/questions/places.h"
#include "core/questions/question.h"

#include <algorithm>

namespace dominoscope {

namespace {

std::vector<Cell> cellsOfFault(const Board& board, const Fault& fault) {
    if (fault.place.column < 0) return coveredCellsIn(board, {coloring::Axis::Row, fault.place.row});
    if (fault.place.row < 0) return coveredCellsIn(board, {coloring::Axis::Column, fault.place.column});
    const Cell cell{fault.place.row, fault.place.column};
    if (!isHalf(board[cell])) return {cell};
    return {cell, neighborOf(cell, towardPartner(board[cell]))};
}

Result<Solution> paintInBalance(const Task& /*task*/, const Subject& start, const Job& /*job*/) {
    Solution solution{{start}};
    Painting& painting = solution.right.subject.as<ColoringBoard>()->painting;
    painting = coloring::solve(start.board()).painting;
    if (painting.empty()) return refuse(say("the board cannot be painted in balance"));
    return solution;
}

Assessment judgePainting(const SolvedTask& solved, const Attempt& attempt, const Job& /*job*/) {
    const Board& board = solved.start.board();
    const auto* painted = attempt.subject.as<ColoringBoard>();
    Painting painting = painted != nullptr ? painted->painting : Painting();
    painting.resize(board.slotCount(), Paint::None);
    Faults faults;
    coloring::check({board, painting, {}}, faults);
    const std::vector<Cell> bare =
        cellsWhere(board, [&](Index at) { return isHalf(board[at]) && painting[at] == Paint::None; });
    for (const Fault& fault : faults.kept()) {
        // Until all is painted, a line that is out of balance may yet be put right.
        if (bare.empty() || fault.kind == coloring::kOneColorDomino || fault.kind == coloring::kPaintedEmptyCell)
            return {Grade::Wrong, say("Not yet: %1.", {fault.why()}), cellsOfFault(board, fault)};
    }
    if (!bare.empty())
        return {Grade::Unfinished, sayOf(std::ssize(bare), "%n cell left to paint.", "%n cells left to paint.")};
    return {Grade::Right, say("Every row and every column is in balance.")};
}

Result<Truth> truthOfPaintable(const Subject& start, const Job& /*job*/) {
    const std::optional<coloring::OddLine> odd = coloring::solve(start.board()).oddLine;
    if (!odd) return Truth{0, say("It can be painted: every row and column has an even number of covered cells.")};
    return Truth{1,
                 sayOf(std::ssize(odd->covered), "It cannot be painted: %1 has %n covered cell, an odd number.",
                       "It cannot be painted: %1 has %n covered cells, an odd number.", {named(odd->line)}),
                 cellsAt(start.board(), odd->covered)};
}

Result<Solution> markOddLine(const Task& /*task*/, const Subject& start, const Job& /*job*/) {
    const std::optional<coloring::OddLine> odd = coloring::solve(start.board()).oddLine;
    if (!odd) return refuse(say("the board can be painted, so no row or column is odd"));
    return Solution{{start, cellsAt(start.board(), odd->covered)}};
}

// Empty cells of the line may be marked too: a student who sweeps the whole row means the same.
Assessment judgeOddLine(const SolvedTask& solved, const Attempt& attempt, const Job& /*job*/) {
    const std::vector<Cell>& marked = attempt.marked;
    if (marked.empty()) return {Grade::Unfinished, say("Mark the covered cells of one row or column.")};
    std::optional<Assessment> best;
    for (const coloring::Line line : {coloring::Line{coloring::Axis::Row, marked.front().row},
                                      coloring::Line{coloring::Axis::Column, marked.front().column}}) {
        const auto isInLine = [&](Cell cell) {
            return (line.axis == coloring::Axis::Row ? cell.row : cell.column) == line.number;
        };
        if (!std::all_of(marked.begin(), marked.end(), isInLine)) continue;
        const std::vector<Cell> covered = coveredCellsIn(solved.start.board(), line);
        const Phrase tally = sayOf(std::ssize(covered), "Dominoes cover %n cell of %1.",
                                   "Dominoes cover %n cells of %1.", {named(line)});
        const auto isMarked = [&](Cell cell) { return std::find(marked.begin(), marked.end(), cell) != marked.end(); };
        Assessment found{Grade::Wrong,
                         sentences({tally, say("That is even, so they can be half white and half black.")}), covered};
        if (covered.size() % 2 == 1 && std::all_of(covered.begin(), covered.end(), isMarked))
            found = {Grade::Right, sentences({tally, say("That is odd, so they cannot be half white and half black.")}),
                     covered};
        else if (covered.size() % 2 == 1 || marked.size() == 1)
            found = {Grade::Unfinished, say("Mark the other covered cells of the row or column too.")};
        if (!best || found.grade < best->grade) best = found;
    }
    return best.value_or(
        Assessment{Grade::Wrong, say("The marks must all lie in one row, or all in one column."), marked});
}

Result<Solution> layAgainstParity(const Task& /*task*/, const Subject& start, const Job& /*job*/) {
    Board board = start.board();
    if (board.dominoCount() > 0 || std::min(board.rows(), board.columns()) < 2 || board.area() < 6)
        return refuse(say("it needs an empty board of at least 2 × 3"));
    const bool isTall = board.rows() > 2;
    for (const int line : {0, 2})
        board.lay(isTall ? Domino{{line, 0}, {line, 1}} : Domino{{0, line}, {1, line}});
    return Solution{attemptWith(start, board)};
}

Assessment judgeAgainstParity(const SolvedTask& /*solved*/, const Attempt& attempt, const Job& /*job*/) {
    const Board& board = attempt.subject.board();
    if (board.dominoCount() == 0) return {Grade::Unfinished, say("Lay a few dominoes.")};
    if (const std::optional<coloring::OddLine> odd = coloring::solve(board).oddLine)
        return {Grade::Unfinished,
                say("No rule can paint this yet: %1 has an odd number of covered cells.", {named(odd->line)}),
                cellsAt(board, odd->covered)};
    Faults faults;
    coloring::check({board, parityPainting(board), {}}, faults);
    if (faults.empty()) return {Grade::Wrong, say("The rule paints this board in balance. Move a domino.")};
    const Fault& fault = faults.kept().front();
    return {Grade::Right, say("Broken! This board can be painted, but by the rule %1.", {fault.why()}),
            cellsOfFault(board, fault)};
}

} // namespace

const Question& paintingQuestion() {
    constexpr TaskKind::Needs kNeeds = TaskKind::Needs::AColoringBoard;
    static const Question kQuestion{
        .name = "painted",
        .asked = say("Can it be painted in balance?"),
        .suits = [](const Subject& subject) { return subject.is<ColoringBoard>(); },
        .story = story::kSolution,
        .tryStory = story::kHand,
        .tasks = {{.name = "paint",
                   .label = say("Paint it in balance"),
                   .tool = TaskTool::PaintHalves,
                   .needs = kNeeds,
                   .solve = paintInBalance,
                   .judge = judgePainting,
                   .sinceVersion = 1},
                  choiceTask(
                      "paintable", say("Can it be painted in balance?"), kNeeds,
                      {{say("Yes"),
                        say("Then show it: paint a row or a column at a time, and watch for one that cannot balance.")},
                       {say("No"), say("Which row or column would be at fault? Count the covered cells of each.")}},
                      truthOfPaintable)
                      .since(1),
                  {.name = "mark-odd-line",
                   .label = say("Mark a line that cannot balance"),
                   .tool = TaskTool::MarkCells,
                   .needs = kNeeds,
                   .solve = markOddLine,
                   .judge = judgeOddLine,
                   .sinceVersion = 1},
                  {.name = "break-parity",
                   .label = say("Lay dominoes that beat the parity rule"),
                   .tool = TaskTool::Lay,
                   .needs = kNeeds,
                   .solve = layAgainstParity,
                   .judge = judgeAgainstParity,
                   .sinceVersion = 1,
                   .makesTheBoard = true}}};
    return kQuestion;
}

} // namespace dominoscope
