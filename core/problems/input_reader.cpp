#include "core/problems/input_reader.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"

namespace dominoscope {

namespace {

Result<int> numberInRange(const Span& word, const Phrase& what, std::int64_t least, std::int64_t most) {
    const std::optional<std::int64_t> value = parseInteger(word.text);
    if (!value)
        return refuse(say("expected %1, a whole number, but found %2", {what, asIs(quote(word.text))}), word.line,
                      word.column);
    if (*value < least)
        return refuse(say("%1 must be at least %2, but is %3", {what, asIs(least), asIs(quote(word.text))}), word.line,
                      word.column);
    if (*value > most)
        return refuseAsTooLarge(say("%1 is %2, past the limit of %3", {what, asIs(quote(word.text)), most}), word.line,
                                word.column);
    return static_cast<int>(*value);
}

} // namespace

InputReader::InputReader(std::string_view text) : lines_(text) {
    for (int titles = 0; titles < 3 && fill() && isProse(rest_.text); ++titles) {
        // A lone line of words is better reported as not being a number.
        if (LineReader ahead = lines_; !ahead.nextContent()) break;
        rest_ = {};
    }
}

bool InputReader::fill() {
    while (!rest_.empty() && isSeparator(rest_.text.front())) {
        rest_.text.remove_prefix(1);
        ++rest_.column;
    }
    if (!rest_.empty()) return true;
    const std::optional<Span> line = lines_.nextContent();
    rest_ = line.value_or(Span{});
    return line.has_value();
}

Result<int> InputReader::number(const Phrase& what, std::int64_t least, std::int64_t most) {
    if (!fill()) return refuse(say("the input ends where %1 should be", {what}), endLine(), 1);
    last_ = rest_.takeWord(kSeparators);
    return numberInRange(last_, what, least, most);
}

std::optional<Span> InputReader::row() {
    if (!fill()) return std::nullopt;
    return std::exchange(rest_, {});
}

std::optional<Span> InputReader::row(int cells) {
    if (!fill()) return std::nullopt;
    Span after = rest_;
    const Span word = after.takeWord();
    const Span following = Span(after).takeWord();
    if (std::ssize(word.text) != cells || (std::ssize(following.text) != cells && !parseInteger(following.text)))
        return row();
    rest_ = after;
    return word;
}

Result<void> InputReader::expectEnd() {
    const std::optional<Span> extra = row();
    if (!extra) return {};
    return refuse(say("unexpected %1 after the end of the input", {asIs(quote(extra->text))}), extra->line,
                  extra->column);
}

std::vector<int> numbersPerLine(std::string_view text, int lines) {
    std::vector<int> counts;
    InputReader reader(text);
    for (std::optional<Span> line = reader.row(); line && std::ssize(counts) < lines; line = reader.row()) {
        int count = 0;
        for (Span word = line->takeWord(kSeparators); !word.empty() && count < 100;
             word = line->takeWord(kSeparators)) {
            if (!parseInteger(word.text)) {
                count = 0;
                break;
            }
            ++count;
        }
        counts.push_back(count);
    }
    return counts;
}

Result<int> readSizeParameter(std::string_view parameter, const Phrase& what, int least, int most) {
    return numberInRange(Span{parameter, 0, 0}, what, least, most);
}

Result<BoardSize> readBoardSize(std::string_view parameter) {
    const std::size_t cross = parameter.find_first_of("xX");
    const std::optional<std::int64_t> rows = parseInteger(parameter.substr(0, cross));
    const std::optional<std::int64_t> columns =
        cross == std::string_view::npos ? std::nullopt : parseInteger(parameter.substr(cross + 1));
    if (!rows || !columns)
        return refuse(say("expected ROWSxCOLUMNS, such as 6x8, but found %1", {asIs(quote(parameter))}));
    return checkBoardSize(*rows, *columns).map([&] {
        return BoardSize{static_cast<int>(*rows), static_cast<int>(*columns)};
    });
}

Result<void> checkCaseNumber(int caseNumber, std::int64_t caseCount) {
    if (caseNumber >= 1 && caseNumber <= caseCount) return {};
    return refuse(say("there is no case %1; %2",
                      {asIs(caseNumber), caseCount == 1 ? say("case 1 is the only one")
                                                        : say("cases run from 1 to %1", {asIs(caseCount)})}));
}

} // namespace dominoscope
