#include "core/questions/strip_practice.h"

#include "core/document/tray_edits.h"
#include "core/pieces/recurrence/words.h"
#include "core/text/text.h"

#include <gmpxx.h>

#include <algorithm>

namespace dominoscope {

Result<pieces::StripCount> stripCountOf(const Subject& subject, const pieces::Budget& budget, const Job& job) {
    constexpr int kMostTermsForABoard = 256;
    const Board& board = subject.board();
    if (board.count(Square::Blocked) > 0)
        return refuse(say("a count at any length needs a rectangle with no blocked cell, whose height it keeps"));
    return pieces::countAtAnyLength(board.rows(), trayOf(subject), std::min(board.columns(), kMostTermsForABoard),
                                    budget, job);
}

int lengthAsked(const pieces::StripCount& count, int boardLength) {
    constexpr std::size_t kMostDigits = 9;
    const std::vector<std::string>& terms = count.recurrence.terms;
    int length = std::max(1, std::min(boardLength, static_cast<int>(terms.size())) / count.period) * count.period;
    while (length > count.period && terms[length - 1].size() > kMostDigits)
        length -= count.period;
    return length;
}

Assessment judgeTerm(const pieces::StripCount& count, int length, const std::string& digits) {
    const std::string& right = count.recurrence.terms[length - 1];
    if (digits.empty()) return {Grade::Unfinished, say("Give a(%1) as a whole number.", {length})};
    if (digits == right) return {Grade::Right, say("Yes, a(%1) = %2.", {length, verbatim(right)})};
    return {Grade::Wrong, mpz_class(digits, 10) < mpz_class(right, 10)
                              ? say("No, a(%1) is larger than that.", {length})
                              : say("No, a(%1) is smaller than that.", {length})};
}

std::vector<std::string> numbersAsked(const pieces::StripCount& count) {
    const std::vector<std::string>& all = count.recurrence.coefficients;
    std::vector<std::string> numbers;
    for (int back = count.period; back > 0 && back <= std::ssize(all); back += count.period)
        numbers.push_back(all[back - 1]);
    return numbers;
}

std::string valueByNumbers(const pieces::StripCount& count, const std::vector<std::string>& numbers, int length) {
    if (length < count.recurrence.from) return {};
    mpz_class value;
    for (const std::string& number : numbers) {
        length -= count.period;
        value += mpz_class(number, 10) * mpz_class(count.recurrence.terms[length - 1], 10);
    }
    return value.get_str();
}

Assessment judgeNumbers(const pieces::StripCount& count, const std::vector<std::string>& numbers) {
    const pieces::Recurrence& recurrence = count.recurrence;
    const std::vector<std::string> right = numbersAsked(count);
    if (numbers == right || numbers == recurrence.coefficients)
        return {Grade::Right, say("Yes, %1.", {verbatim(pieces::recurrenceText(recurrence.coefficients))})};
    if (numbers.size() != right.size())
        return {Grade::Unfinished, sayOf(std::ssize(right), "Give %n whole number, for the box.",
                                         "Give %n whole numbers, one for each box, with commas between them.")};
    for (int length = recurrence.from; length <= std::ssize(recurrence.terms); ++length) {
        const std::string& term = recurrence.terms[length - 1];
        if (const std::string theirs = valueByNumbers(count, numbers, length); theirs != term)
            return {Grade::Wrong, say("No, these numbers make a(%1) = %2, but it is %3.",
                                      {length, verbatim(theirs), verbatim(term)})};
    }
    return {Grade::Wrong, say("No, these numbers fail for a longer strip.")};
}

std::vector<std::string> numbersIn(const std::string& typed) {
    constexpr std::string_view kMinus = "−";
    constexpr std::string_view kParting = " ,;";
    std::string text = decodeText(typed).value_or("");
    for (std::size_t at = text.find(kMinus); at != std::string::npos; at = text.find(kMinus))
        text.replace(at, kMinus.size(), "-");
    std::vector<std::string> numbers;
    for (std::size_t start = text.find_first_not_of(kParting); start != std::string::npos;) {
        const std::size_t end = std::min(text.find_first_of(kParting, start), text.size());
        const bool isNegative = text[start] == '-';
        start += isNegative || text[start] == '+' ? 1 : 0;
        const std::string digits = text.substr(start, end - start);
        if (digits.empty() || !std::all_of(digits.begin(), digits.end(), isDigit)) return {};
        numbers.push_back(mpz_class((isNegative ? "-" : "") + digits, 10).get_str());
        start = text.find_first_not_of(kParting, end);
    }
    return numbers;
}

} // namespace dominoscope
