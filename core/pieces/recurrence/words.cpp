#include "core/pieces/recurrence/words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace dominoscope::pieces {

namespace {

Phrase letterOf(int end) {
    return verbatim(std::string(1, static_cast<char>('a' + end)));
}

/// How many of their first steps two beginnings share.
std::size_t stepsInCommon(const Beginning& one, const Beginning& other) {
    return std::mismatch(one.steps.begin(), one.steps.end(), other.steps.begin(), other.steps.end()).first -
           one.steps.begin();
}

/// The steps after the first at which no other beginning of the end parts from this one.
int forcedStepsOf(const RaggedEnd& end, const Beginning& beginning) {
    std::vector<bool> isChoice(beginning.steps.size() + 1);
    for (const Beginning& other : end.beginnings)
        isChoice[stepsInCommon(beginning, other)] = true;
    return static_cast<int>(std::count(isChoice.begin() + 1, isChoice.end() - 1, false));
}

/// Ends get their letters in the order in which they are met.
bool isFirstMeeting(const StripCount& count, const Beginning& beginning) {
    for (const RaggedEnd& end : count.ends) {
        for (const Beginning& each : end.beginnings) {
            if (each.end == beginning.end) return &each == &beginning;
        }
    }
    return false;
}

Phrase whatIsLeftBy(const StripCount& count, const Beginning& beginning) {
    const Phrase term = verbatim(termText(beginning.end, beginning.columns));
    if (beginning.end == 0)
        return sayOf(beginning.columns,
                     "This beginning leaves a straight strip that is %n column shorter, with %1 tilings.",
                     "This beginning leaves a straight strip that is %n columns shorter, with %1 tilings.", {term});
    if (isFirstMeeting(count, beginning))
        return say("This beginning leaves a ragged end, which gets the letter %1. Counting only the columns that are "
                   "not full, "
                   "what is left has %2 tilings.",
                   {letterOf(beginning.end), term});
    if (beginning.mirrored)
        return say("This beginning leaves the ragged end %1 upside down, which has just as many tilings: %2.",
                   {letterOf(beginning.end), term});
    return say("This beginning leaves the ragged end %1 again, with %2 tilings.", {letterOf(beginning.end), term});
}

} // namespace

std::string termText(int end, int columns) {
    const auto letter = static_cast<char>('a' + end);
    return columns == 0 ? fmt::format("{}(n)", letter) : fmt::format("{}(n − {})", letter, columns);
}

std::string equationText(const std::vector<RaggedEnd>& ends, int end) {
    const std::vector<Beginning>& all = ends[end].beginnings;
    std::vector<std::string> terms;
    for (auto each = all.begin(); each != all.end(); ++each) {
        const auto isAlike = [&](const Beginning& other) {
            return other.end == each->end && other.columns == each->columns;
        };
        if (std::any_of(all.begin(), each, isAlike)) continue;
        const auto times = std::count_if(each, all.end(), isAlike);
        terms.push_back((times > 1 ? std::to_string(times) + " " : "") + termText(each->end, each->columns));
    }
    return fmt::format("{} = {}", termText(end, 0), terms.empty() ? "0" : fmt::to_string(fmt::join(terms, " + ")));
}

std::vector<std::string> recurrenceParts(const std::vector<std::string>& coefficients) {
    std::vector<std::string> parts{"a(n) ="};
    for (int back = 1; back <= std::ssize(coefficients); ++back) {
        const std::string& number = coefficients[back - 1];
        if (number == "0") continue;
        const bool isNegative = number.starts_with('-');
        const std::string size = number.substr(isNegative ? 1 : 0);
        const char* const plus = parts.size() > 1 ? "+ " : "";
        parts.push_back((isNegative ? "− " : plus) + (size == "1" ? "" : size + " ") + termText(0, back));
    }
    if (parts.size() == 1) parts.emplace_back("0");
    return parts;
}

std::string recurrenceText(const std::vector<std::string>& coefficients) {
    return fmt::to_string(fmt::join(recurrenceParts(coefficients), " "));
}

bool isShortToTell(const StripCount& count) {
    constexpr std::size_t kMostRaggedEnds = 6;
    constexpr std::size_t kMostBeginnings = 24;
    if (count.ends.size() > 1 + kMostRaggedEnds) return false;
    std::size_t beginnings = 0;
    for (const RaggedEnd& end : count.ends)
        beginnings += end.beginnings.size();
    return beginnings <= kMostBeginnings;
}

std::vector<Beginning> firstSplitOf(const StripCount& count) {
    std::vector<Beginning> split;
    for (const Beginning& beginning : count.ends[0].beginnings) {
        const std::size_t common = split.empty() ? 0 : stepsInCommon(split.back(), beginning);
        if (common == 0) {
            split.push_back(beginning);
        } else {
            split.back().steps.resize(common);
            split.back().end = -1;
        }
    }
    return split;
}

Phrase definitionWords(const StripCount& count) {
    return say("Let a(n) be the number of tilings of the %1 × n strip.", {count.height});
}

Phrase openingWords(const StripCount& count, int end) {
    if (end == 0) return sentences({definitionWords(count), say("Split on how the cell with the dot is covered.")});
    return say("The ragged end %1 needs an equation too. Split on its cell with the dot.", {letterOf(end)});
}

Phrase beginningWords(const StripCount& count, int end, int beginning) {
    const std::vector<Beginning>& all = count.ends[end].beginnings;
    const int forced = forcedStepsOf(count.ends[end], all[beginning]);
    return sentences(
        {whatIsLeftBy(count, all[beginning]),
         forced == 0 ? Phrase() : sayOf(forced, "%n of its pieces is forced.", "%n of its pieces are forced."),
         beginning + 1 < std::ssize(all)
             ? Phrase()
             : say("No other beginning leads to a tiling, so %1.", {verbatim(equationText(count.ends, end))})});
}

Phrase firstSplitWords(const StripCount& count) {
    return sentences({sayOf(std::ssize(firstSplitOf(count)), "%n way to cover that cell leads to tilings.",
                            "%n ways to cover that cell lead to tilings."),
                      reasonOf(count)});
}

Phrase periodWords(const StripCount& count) {
    return count.period > 1 ? say("Only lengths that are multiples of %1 have tilings.", {count.period}) : Phrase();
}

Phrase valuesWords(const StripCount& count) {
    return sentences(
        {count.ends.size() == 1
             ? say("The empty strip has one tiling, so a(0) = 1. From there, the equation gives one value after the "
                   "other.")
             : say("The empty strip has one tiling, so a(0) = 1, and a ragged end with no columns has none. From "
                   "there, the equations give one value after the other."),
         periodWords(count)});
}

Phrase statementOf(const StripCount& count) {
    constexpr std::size_t kMostParts = 7;
    const Recurrence& recurrence = count.recurrence;
    if (count.period == 0) return say("These pieces tile no %1 × n strip, whatever its length.", {count.height});
    if (recurrenceParts(recurrence.coefficients).size() > kMostParts)
        return say("The %1 × n strip has a(n) tilings, where each value from n = %2 on follows from the %3 before it. "
                   "No shorter recurrence holds.",
                   {count.height, recurrence.from, recurrence.coefficients.size()});
    return say("The %1 × n strip has a(n) tilings, where %2 from n = %3 on. No shorter recurrence holds.",
               {count.height, verbatim(recurrenceText(recurrence.coefficients)), recurrence.from});
}

Phrase reasonOf(const StripCount& count) {
    if (count.period == 0) return say("However the pieces are laid from the left, they never end on a straight line.");
    if (!isShortToTell(count)) {
        if (count.ends.size() == 1)
            return say("Splitting on the left end gives one equation, with %1 terms.",
                       {count.ends[0].beginnings.size()});
        return sayOf(std::ssize(count.ends) - 1,
                     "Splitting on the left end gives %n ragged end, with an equation of its own.",
                     "Splitting on the left end gives %n ragged ends, each with an equation of its own.");
    }
    std::vector<Phrase> equations;
    equations.reserve(count.ends.size());
    for (int end = 0; end < std::ssize(count.ends); ++end)
        equations.push_back(verbatim(equationText(count.ends, end)));
    return say("Splitting on the left end gives %1.", {allOf(std::move(equations))});
}

} // namespace dominoscope::pieces
