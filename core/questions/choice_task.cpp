#include "core/questions/choice_task.h"

namespace dominoscope {

TaskKind choiceTask(std::string_view name, Phrase label, TaskKind::Needs needs, const std::vector<Pick>& picks,
                    std::function<Result<Truth>(const Subject&, const Job&)> truthOf) {
    const auto findTruth = [truthOf = std::move(truthOf)](const Task&, const Subject& start, const Job& job) {
        return truthOf(start, job).map([&](const Truth& truth) {
            return Solution{{start, {}, {}, truth.pick}, truth.proof, truth.cells};
        });
    };
    const auto compare = [picks](const SolvedTask& solved, const Attempt& attempt, const Job&) -> Assessment {
        if (attempt.choice < 0 || attempt.choice >= std::ssize(picks))
            return {Grade::Unfinished, say("Pick an answer.")};
        if (attempt.choice != solved.solution.right.choice) return {Grade::Wrong, picks[attempt.choice].nudge};
        return {Grade::Right, solved.solution.why, solved.solution.marks};
    };
    TaskKind kind{name, {}, std::move(label), TaskTool::Choice, needs, findTruth, compare};
    for (const Pick& pick : picks)
        kind.choices.push_back(pick.text);
    return kind;
}

} // namespace dominoscope
