#include "core/questions/number_task.h"

#include "core/text/text.h"

namespace dominoscope {

std::string digitsOf(const std::string& typed) {
    const std::string decoded = decodeText(typed).value_or("");
    const std::string_view text = Span{decoded}.trimmed().text;
    std::string digits;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t groupEnd = std::min(text.find_first_not_of("0123456789", at + 1), text.size());
        if (isDigit(text[at]))
            digits += text[at];
        else if (digits.empty() || !isOneOf(text[at], " ,.'_") || groupEnd - at != 4)
            return {};
    }
    return digits.empty() ? digits : digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

TaskKind numberTask(std::string_view goal, Phrase label, Phrase quantity, TaskKind::Needs needs, Reckoning reckon) {
    const auto workOut = [reckon = std::move(reckon)](const Task&, const Subject& start, const Job& job) {
        return reckon(start, job).map([&](const std::string& digits) { return Solution{{start, {}, digits}}; });
    };
    const auto compare = [quantity = std::move(quantity)](const SolvedTask& solved, const Attempt& attempt,
                                                          const Job&) -> Assessment {
        const std::string typed = digitsOf(attempt.number);
        const std::string& right = solved.solution.right.number;
        if (typed.empty()) return {Grade::Unfinished, say("Type a whole number.")};
        if (typed == right) return {Grade::Right, say("Yes, %1 is %2.", {quantity, verbatim(right)})};
        const bool tooFew = std::pair(typed.size(), typed) < std::pair(right.size(), right);
        return {Grade::Wrong, tooFew ? say("No, %1 is larger than that.", {quantity})
                                     : say("No, %1 is smaller than that.", {quantity})};
    };
    return {"number", goal, std::move(label), TaskTool::Number, needs, workOut, compare};
}

} // namespace dominoscope
