#include "core/formats/foreign_forms.h"

#include "core/basics/as_is.h"

#include <algorithm>

namespace dominoscope {

namespace {

constexpr std::string_view kAroundCoordinates = " \t,;()";

bool isBoxLine(std::string_view line) {
    // The box-drawing block, U+2500 to U+257F.
    const bool hasBox =
        line.find("\xE2\x94") != std::string_view::npos || line.find("\xE2\x95") != std::string_view::npos;
    return hasBox && std::none_of(line.begin(), line.end(), isLetter);
}

bool isRuleLine(std::string_view line) {
    return holdsOnly(line, "+-|_: ") &&
           (line.find("--") < line.size() || line.find("+-") < line.size() || line.find("|_") < line.size());
}

bool holdsPairInParentheses(const Span& row) {
    const std::size_t open = row.text.find('(');
    const std::size_t close = row.text.find(')', open);
    return close != std::string_view::npos && numbersOn({row.text.substr(open + 1, close - open - 1)}, 2).size() == 2;
}

/// Each is a cell, or the two cells of a domino.
bool isCoordinates(const std::vector<std::int64_t>& numbers) {
    const auto apart = [&](int axis) { return std::abs(static_cast<double>(numbers[axis] - numbers[axis + 2])); };
    return numbers.size() == 2 || (numbers.size() == 4 && apart(0) + apart(1) == 1);
}

} // namespace

Result<void> refuseMarkupAndOutlines(std::string_view text) {
    const std::string_view start = text.substr(0, 1 << 16);
    const Span first = LineReader(start).nextContent().value_or(Span{});
    if (first.text.starts_with("<?xml") ||
        (first.text.starts_with('<') && (start.find("</") < start.size() || start.find("/>") < start.size())))
        return refuse(
            say("this looks like XML, of which only an SVG figure from Dominoscope is read; give rows of . and #"),
            first.line, first.column);
    const bool hasBars = start.find('|') != std::string_view::npos;
    LineReader lines(start);
    while (const std::optional<Span> line = lines.nextFilled()) {
        if (!line->text.starts_with('%') && (isBoxLine(line->text) || (hasBars && isRuleLine(line->text))))
            return refuse(say("this looks like a picture drawn with lines, which is not read; give one symbol for each "
                              "cell: . and # for a board, or a letter for each piece of a tiling"),
                          line->line, line->column);
    }
    return {};
}

Failure refuseBareHeader(const Header& header) {
    return refuse(say("%1 looks like a size with no board below it; add rows of . and #, or give rect:%2x%3",
                      {asIs(quote(header.span.text)), asIs(header.numbers[0]),
                       asIs(header.numbers[header.numbers.size() > 1 ? 1 : 0])}),
                  header.span.line, header.span.column);
}

Result<void> refuseWidthFirst(const Header& header, const SymbolGrid& grid) {
    if (header.numbers.size() < 2 || grid.rows() == grid.columns() || header.numbers[0] != grid.columns() ||
        header.numbers[1] != grid.rows())
        return {};
    return refuse(
        say(R"(the header %1 looks like the width before the height; write "%2 %3", rows first, or leave the line out)",
            {asIs(quote(header.span.text)), asIs(grid.rows()), asIs(grid.columns())}),
        header.span.line, header.span.column);
}

Result<void> refuseVaxLetters(const BoardLines& lines) {
    const auto isVax = [](const Span& row) { return holdsOnly(row.text, "XAV<> \t"); };
    const auto hasX = [](const Span& row) { return isOneOf('X', row.text); };
    if (!std::all_of(lines.rows.begin(), lines.rows.end(), isVax) ||
        std::none_of(lines.rows.begin(), lines.rows.end(), hasX))
        return {};
    for (const Span& row : lines.rows) {
        if (const std::size_t at = row.text.find_first_of("AV<>"); at != std::string_view::npos)
            return refuse(
                say(R"(the VAX letter "%1" forbids a pairing, which Dominoscope's boards cannot do; only X and space are read)",
                    {asIs(row.text[at])}),
                row.line, row.columnAt(at));
    }
    return {};
}

Result<void> refuseCoordinates(const BoardLines& lines, const Result<BoardReading>& reading) {
    if (reading ? reading->isBits : reading.error().pastLimit) return {};
    const auto refuseAt = [](const Span& row) {
        return refuse(say("this looks like a list of holes or coordinates, which is not read; give the board as rows, "
                          "with . for a free cell and # for a hole"),
                      row.line, row.trimmed().column);
    };
    const auto bracketed = std::find_if(lines.rows.begin(), lines.rows.end(), holdsPairInParentheses);
    if (bracketed != lines.rows.end()) return refuseAt(*bracketed);

    // A size and a count, or the names of the columns, may come first.
    std::size_t start = 0;
    std::int64_t largest = 0;
    for (std::size_t row = 0; row < lines.rows.size(); ++row) {
        const std::vector<std::int64_t> numbers = numbersOn(lines.rows[row], 4, kAroundCoordinates);
        if (!isCoordinates(numbers) && (row > 1 || numbers.size() == 4 || (row > 0 && numbers.empty()))) return {};
        if (!isCoordinates(numbers)) start = row + 1;
        for (const std::int64_t number : numbers)
            largest = std::max(largest, number);
    }
    if (start == lines.rows.size() || (reading && numbersOn(lines.rows[0], 4).empty()) ||
        (largest <= 1 && lines.header.numbers.empty()))
        return {};
    const bool isNumberedTiling = reading && !reading->labelLines.empty() && reading->otherPieces.empty() &&
                                  largest <= reading->board.dominoCount();
    return isNumberedTiling ? Result<void>() : refuseAt(lines.rows[start]);
}

} // namespace dominoscope
