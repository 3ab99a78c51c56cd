#include "core/questions/solving.h"

#include "core/questions/means.h"
#include "core/questions/places.h"
#include "core/questions/question.h"

#include <algorithm>

namespace dominoscope {

namespace {

std::optional<Assessment> objectionToEdits(const SolvedTask& solved, const Subject& theirs) {
    const auto mayChange = meansOf(solved.task).mayChange;
    if (mayChange == nullptr) return std::nullopt;
    const Board& before = solved.start.board();
    const Board& after = theirs.board();
    if (before.grid() != after.grid() || before.rows() != after.rows() || before.columns() != after.columns())
        return Assessment{Grade::Wrong, say("The board has changed its size. Undo that, and try again.")};
    // With a tray, a domino is no piece.
    const std::vector<Cell> changed = cellsWhere(before, [&](Index at) {
        return !mayChange(before[at], after[at]) || (hasTray(solved.start) && before.isFree(at) && isHalf(after[at]));
    });
    if (!changed.empty())
        return Assessment{
            Grade::Wrong,
            say("Cell %1 is part of the question. Put it back as it was.", {named(changed.front(), before.grid())}),
            changed};
    const std::vector<pieces::Placement>& laid = piecesOn(theirs);
    for (const pieces::Placement& given : piecesOn(solved.start)) {
        if (std::none_of(laid.begin(), laid.end(),
                         [&](const pieces::Placement& each) { return each.cells == given.cells; }))
            return Assessment{Grade::Wrong, say("A piece that was part of the question is gone. Put it back."),
                              given.cells};
    }
    return std::nullopt;
}

} // namespace

Result<SolvedTask> solve(const Task& task, const Subject& start, const Job& job) {
    return checkSuits(task, start)
        .and_then([&] { return kindOf(task)->solve(task, start, job); })
        .map([&](Solution solution) {
            return SolvedTask{task, start, std::move(solution)};
        });
}

Assessment judge(const SolvedTask& solved, const Attempt& attempt, const Job& job) {
    if (const std::optional<Assessment> objection = objectionToEdits(solved, attempt.subject)) return *objection;
    return kindOf(solved.task)->judge(solved, attempt, job);
}

Assessment judge(const Result<SolvedTask>& solved, const Attempt& attempt, const Job& job) {
    return solved ? judge(*solved, attempt, job)
                  : Assessment{Grade::Unfinished, say("This task cannot be done: %1.", {solved.error().why()})};
}

} // namespace dominoscope
