#include "core/document/story_names.h"
#include "core/pieces/removal.h"
#include "core/pieces/words/left_cell_words.h"
#include "core/questions/coach.h"
#include "core/questions/places.h"
#include "core/questions/question.h"
#include "core/questions/single_cell.h"

#include <algorithm>
#include <set>

namespace dominoscope {

namespace {

using CellAnswers = std::vector<pieces::Certainty>;

CellAnswers cellsThatCanBeLeft(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    const pieces::Remainder rest = restOf(withoutSingleCell(subject));
    return pieces::removableCells(rest.board, rest.tray, budget, job);
}

Result<Reply> answerWhichCell(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    const CellAnswers answers = cellsThatCanBeLeft(subject, budget, job);
    const std::vector<Cell> cells =
        cellsWhere(subject.board(), [&](Index at) { return answers[at] == pieces::Certainty::Yes; });
    const bool isOpen = std::find(answers.begin(), answers.end(), pieces::Certainty::Unknown) != answers.end();
    return Reply{isOpen ? "unknown" : std::to_string(cells.size()),
                 pieces::tell(pieces::LeftCells{answers}, subject.board()), cells};
}

Result<Solution> leaveOneCell(const Task& /*task*/, const Subject& start, const Job& job) {
    CellAnswers answers = cellsThatCanBeLeft(start, kTaskBudget, job);
    const auto found = std::find(answers.begin(), answers.end(), pieces::Certainty::Yes);
    if (found == answers.end()) return refuse(say("no cell was found that can be left"));
    Board board = start.board();
    board[static_cast<Index>(found - answers.begin())] = Square::Blocked;
    return Solution{.right = attemptWith(start, std::move(board)), .known = std::move(answers)};
}

Assessment judgeLeftCell(const SolvedTask& solved, const Attempt& attempt, const Job& job) {
    const Board& board = solved.start.board();
    const std::vector<Cell> gone =
        cellsWhere(board, [&](Index at) { return board[at] != attempt.subject.board()[at]; });
    if (gone.empty()) return {Grade::Unfinished, say("Block one cell.")};
    if (gone.size() > 1) return {Grade::Wrong, say("Only one cell can be left. Click the others to free them."), gone};
    Assessment right{Grade::Right, say("Without cell %1, the rest can be tiled.",
                                       {named(gone.front(), solved.start.board().grid())})};
    const pieces::Certainty known =
        std::any_cast<const CellAnswers&>(solved.solution.known)[board.indexOf(gone.front())];
    if (known == pieces::Certainty::Yes) return right;
    const Outlook rest = outlookOf(
        hasTray(solved.start) ? withTray(attempt.subject, trayOf(withoutSingleCell(solved.start))) : attempt.subject,
        kMoveBudget, job);
    const bool isProved = rest.verdict == pieces::Verdict::None;
    if (known == pieces::Certainty::Unknown && !isProved)
        return rest.hasTiling() ? right : Assessment{Grade::Unfinished, rest.why};
    return {Grade::Wrong,
            sentences({say("Without cell %1 there is no tiling.", {named(gone.front(), solved.start.board().grid())}),
                       isProved ? rest.whyInBrief() : Phrase()}),
            gone};
}

Result<Solution> markAllLeft(const Task& /*task*/, const Subject& start, const Job& job) {
    const CellAnswers answers = cellsThatCanBeLeft(start, kTaskBudget, job);
    if (std::find(answers.begin(), answers.end(), pieces::Certainty::Unknown) != answers.end())
        return refuse(say("for some cells it was not found out whether they can be left"));
    const std::vector<Cell> cells =
        cellsWhere(start.board(), [&](Index at) { return answers[at] == pieces::Certainty::Yes; });
    if (cells.empty()) return refuse(say("no cell was found that can be left"));
    return Solution{{start, cells}};
}

Assessment judgeAllLeft(const SolvedTask& solved, const Attempt& attempt, const Job& /*job*/) {
    const std::vector<Cell>& right = solved.solution.right.marked;
    const std::set<Cell> marked(attempt.marked.begin(), attempt.marked.end());
    if (marked.empty()) return {Grade::Unfinished, say("Mark each cell without which the rest can be tiled.")};
    // Saying which mark is wrong would let anyone find the answer by marking every cell.
    if (!std::includes(right.begin(), right.end(), marked.begin(), marked.end()))
        return {Grade::Wrong, sayOf(std::ssize(marked), "Without the marked cell there is no tiling.",
                                    "Not all of the %n marked cells can be left.")};
    if (marked.size() < right.size())
        return {Grade::Unfinished, say("Each marked cell can be left, but there are more.")};
    return {Grade::Right,
            sayOf(std::ssize(right), "This cell can be left, and no other.",
                  "Each of these %n cells can be left, and no other."),
            right};
}

} // namespace

const Question& leftCellQuestion() {
    static const Question kQuestion{.name = "cell-left",
                                    .asked = say("Which cell can be left?"),
                                    .suits = isToBeTiled,
                                    .story = story::kRemoval,
                                    .tryStory = story::kTry,
                                    .answer = answerWhichCell,
                                    .tasks = {{.name = "block-one",
                                               .label = say("Block one cell, leaving a tiling"),
                                               .tool = TaskTool::BlockCells,
                                               .solve = leaveOneCell,
                                               .judge = judgeLeftCell,
                                               .sinceVersion = 2},
                                              {.name = "mark-left",
                                               .label = say("Mark all the cells that can be left"),
                                               .tool = TaskTool::MarkCells,
                                               .solve = markAllLeft,
                                               .judge = judgeAllLeft,
                                               .keyShowsReason = true}}};
    return kQuestion;
}

} // namespace dominoscope
