#include "core/pieces/recurrence/words.h"
#include "core/questions/number_task.h"
#include "core/questions/question.h"
#include "core/questions/strip_practice.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dominoscope {

namespace {

Result<Reply> answerAtAnyLength(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    return stripCountOf(subject, budget, job).map([](const pieces::StripCount& count) {
        return Reply{pieces::recurrenceText(count.recurrence.coefficients),
                     sentences({pieces::statementOf(count), pieces::reasonOf(count)})};
    });
}

/// The solution keeps the recurrence for its judge, without the equations, which may be many.
Result<Solution> solutionOnStrip(const Subject& start, const Job& job) {
    Result<pieces::StripCount> count = stripCountOf(start, kTaskBudget, job);
    if (!count) return failureOf(count);
    if (count->period == 0) return refuse(say("no strip of this height has a tiling"));
    const Phrase why = pieces::reasonOf(*count);
    count->ends = {};
    return Solution{{start}, why, {}, std::move(*count)};
}

const pieces::StripCount& stripIn(const Solution& solution) {
    return std::any_cast<const pieces::StripCount&>(solution.known);
}

Assessment withReason(Assessment assessment, const Solution& solution) {
    if (assessment.grade == Grade::Right) assessment.why = sentences({assessment.why, solution.why});
    return assessment;
}

TaskKind nextTermTask() {
    const auto workOut = [](const Task&, const Subject& start, const Job& job) {
        return solutionOnStrip(start, job).map([&](Solution solution) {
            const pieces::StripCount& count = stripIn(solution);
            solution.right.number = count.recurrence.terms[lengthAsked(count, start.board().columns()) - 1];
            return solution;
        });
    };
    const auto compare = [](const SolvedTask& solved, const Attempt& attempt, const Job&) {
        const pieces::StripCount& count = stripIn(solved.solution);
        return withReason(
            judgeTerm(count, lengthAsked(count, solved.start.board().columns()), digitsOf(attempt.number)),
            solved.solution);
    };
    return {.name = "number",
            .goal = "next-term",
            .label = say("Give the next term"),
            .tool = TaskTool::Number,
            .solve = workOut,
            .judge = compare};
}

TaskKind recurrenceTask() {
    const auto workOut = [](const Task&, const Subject& start, const Job& job) {
        return solutionOnStrip(start, job).and_then([](Solution solution) -> Result<Solution> {
            const std::vector<std::string> numbers = numbersAsked(stripIn(solution));
            if (std::ssize(numbers) > kMostNumbersAsked)
                return refuseAsTooLarge(say("its recurrence has %1 numbers, and a task asks for at most %2",
                                            {numbers.size(), kMostNumbersAsked}));
            solution.right.number = fmt::to_string(fmt::join(numbers, ", "));
            return solution;
        });
    };
    const auto compare = [](const SolvedTask& solved, const Attempt& attempt, const Job&) {
        return withReason(judgeNumbers(stripIn(solved.solution), numbersIn(attempt.number)), solved.solution);
    };
    return {.name = "recurrence",
            .label = say("Give the numbers of the recurrence"),
            .tool = TaskTool::Number,
            .solve = workOut,
            .judge = compare,
            .tryView = {setting::kToFind.is("numbers")}};
}

} // namespace

const Question& anyLengthQuestion() {
    static const Question kQuestion{.name = "any-length",
                                    .asked = say("In how many ways, at any length?"),
                                    .suits = isOfSquares,
                                    .story = story::kRecurrence,
                                    .tryStory = story::kGuessRecurrence,
                                    .answer = answerAtAnyLength,
                                    .tasks = {nextTermTask(), recurrenceTask()}};
    return kQuestion;
}

} // namespace dominoscope
