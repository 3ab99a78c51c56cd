#include "core/problems/answer_reader.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace dominoscope {

namespace {

Phrase listOfSymbols(std::string_view symbols) {
    std::vector<Phrase> each;
    for (const char symbol : symbols)
        each.push_back(verbatim(fmt::format("\"{}\"", symbol)));
    return oneOf(std::move(each));
}

Error warning(const Phrase& cause, int line) {
    return refuse(cause, line).value();
}

/// Gives the number of cells in the row, which may differ from `columns`.
int readAnswerRow(const Span& text, int row, int columns, std::string_view symbols, Faults& faults,
                  const std::function<void(Cell, char)>& store) {
    int column = 0;
    for (std::size_t at = 0; at < text.text.size();) {
        const char symbol = text.text[at];
        const std::string_view whole = characterAt(text.text, at);
        at += whole.size();
        if (isBlank(symbol)) continue;
        const bool inside = column < columns;
        if (!isOneOf(symbol, symbols)) {
            faults.add(kBadSymbol, {text.line, row, inside ? column : -1}, [&] {
                return say("unexpected %1 in row %2; a cell is %3",
                           {asIs(quote(whole)), asIs(row + 1), listOfSymbols(symbols)});
            });
            if (isSeparator(symbol)) continue;
        }
        if (inside) store({row, column}, upperCase(symbol));
        ++column;
    }
    return column;
}

} // namespace

Span* AnswerReader::line() {
    rest_ = rest_.trimmed();
    if (rest_.empty()) rest_ = lines_.nextFilled().value_or(Span{});
    if (rest_.empty()) return nullptr;
    lastLine_ = rest_.line;
    return &rest_;
}

void AnswerReader::skipStrayLines(int columns, std::string_view symbols, Faults& faults) {
    const auto isCell = [&](char symbol) { return isOneOf(upperCase(symbol), symbols); };
    const auto mayBeRow = [&](std::string_view text) {
        return !isProse(text) && !isWrapping(text) &&
               (std::ssize(text) == columns || std::any_of(text.begin(), text.end(), isCell));
    };
    while (line() != nullptr && !atMinusOne() && !mayBeRow(rest_.text))
        rejectLine(faults);
}

void AnswerReader::rejectLine(Faults& faults) {
    faults.add(kStrayText, {rest_.line}, [&] {
        return say("%1 is not part of an answer; a judge would refuse this line", {asIs(quote(rest_.text))});
    });
    dropLine();
}

bool AnswerReader::take(std::string_view word) {
    if (line() == nullptr) return false;
    Span after = rest_;
    if (after.takeWord().text != word) return false;
    rest_ = after;
    return true;
}

// A row is one word of the right length, where several share a line; else it is the whole line.
Span AnswerReader::takeRow(int columns) {
    Span after = rest_;
    const Span word = after.takeWord();
    if (std::ssize(word.text) != columns) return std::exchange(rest_, {});
    rest_ = after;
    return word;
}

std::vector<int> AnswerReader::grid(int rows, int columns, std::string_view symbols, Faults& faults,
                                    const std::function<void(Cell, char)>& store) {
    std::vector<int> rowLines;
    while (std::ssize(rowLines) < rows) {
        skipStrayLines(columns, symbols, faults);
        const auto row = static_cast<int>(rowLines.size());
        if (line() == nullptr) {
            reportShort(faults, say("row %1 of %2", {asIs(row + 1), asIs(rows)}));
            break;
        }
        if (row > 0 && atMinusOne()) {
            faults.add(kWrongShape, {rest_.line, row}, [&] {
                return say("only %1 of %2 came before this -1", {sayOf(row, "%n row", "%n rows"), asIs(rows)});
            });
            break;
        }
        const Span text = takeRow(columns);
        rowLines.push_back(text.line);
        const int found = readAnswerRow(text, row, columns, symbols, faults, store);
        if (found == columns && warnings_.empty() && text.text.find_first_of(" \t") != std::string_view::npos)
            warnings_.push_back(
                warning(say("a judge would refuse this file: it has spaces between the cells of a row"), text.line));
        if (found != columns)
            faults.add(kWrongShape, {text.line, row}, [&] {
                return say("row %1 has %2, but needs %3",
                           {asIs(row + 1), sayOf(found, "%n cell", "%n cells"), asIs(columns)});
            });
    }
    return rowLines;
}

void AnswerReader::reportShort(Faults& faults, const Phrase& missing) const {
    faults.add(kShortAnswer, {lastLine_ + 1}, [&] { return say("the answer ends before %1", {missing}); });
}

void AnswerReader::expectEnd(Faults& faults) {
    if (line() == nullptr) return;
    faults.add(kTextAfterEnd, {rest_.line},
               [&] { return say("unexpected %1 after the end of the answer", {asIs(quote(rest_.text))}); });
}

std::optional<Error> encodingWarningOf(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[1] == 0))
        return warning(say("a judge would refuse this file: it is UTF-16, and must be plain ASCII"), 1);
    const bool isMarked = bytes.starts_with("\uFEFF");
    if (isMarked) bytes.remove_prefix(3);
    const auto* odd = std::find_if(bytes.begin(), bytes.end(), [](char byte) {
        return static_cast<signed char>(byte) < ' ' && !isOneOf(byte, "\n\r\t");
    });
    if (odd == bytes.end() && !isMarked) return std::nullopt;
    if (odd == bytes.end()) return warning(say("a judge may refuse this file: it starts with a byte order mark"), 1);
    const std::string_view rest(odd, bytes.end());
    const bool isDash = rest.starts_with("−") || rest.starts_with("–");
    return warning(isDash ? say(R"(a judge would refuse this file: it has a Unicode minus or dash in place of "-")")
                          : say("a judge would refuse this file: it has a character that is not plain ASCII"),
                   1 + static_cast<int>(std::count(bytes.begin(), odd, '\n')));
}

} // namespace dominoscope
