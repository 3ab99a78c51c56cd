#include "core/questions/question.h"

#include <algorithm>

namespace dominoscope {

namespace {

Result<Solution> pickOwnChoice(const Task& task, const Subject& start, const Job& /*job*/) {
    const auto right =
        std::find_if(task.choices.begin(), task.choices.end(), [](const Choice& choice) { return choice.right; });
    return Solution{{start, {}, {}, static_cast<int>(right - task.choices.begin())}};
}

Assessment judgeOwnChoice(const SolvedTask& solved, const Attempt& attempt, const Job& /*job*/) {
    if (attempt.choice < 0 || attempt.choice >= std::ssize(solved.task.choices))
        return {Grade::Unfinished, say("Pick an answer.")};
    const Choice& choice = solved.task.choices[attempt.choice];
    const Phrase plainReply = choice.right ? say("That is right.") : say("That is not it.");
    return {choice.right ? Grade::Right : Grade::Wrong, choice.reply.empty() ? plainReply : verbatim(choice.reply)};
}

} // namespace

/// The teacher words it, and chooses its views.
const Question& ownQuestion() {
    static const Question kQuestion{.name = "own",
                                    .asked = say("Your own question"),
                                    .suits = [](const Subject&) { return true; },
                                    .tasks = {{.name = "choice",
                                               .label = say("Pick one of your own answers"),
                                               .tool = TaskTool::Choice,
                                               .needs = TaskKind::Needs::OwnChoices,
                                               .solve = pickOwnChoice,
                                               .judge = judgeOwnChoice,
                                               .sinceVersion = 1}}};
    return kQuestion;
}

} // namespace dominoscope
