#include "core/formats/matrix_literal.h"

#include "core/basics/as_is.h"

#include <algorithm>

namespace dominoscope {

namespace {

class LiteralReader {
public:
    /// With only one pair of brackets, nothing but line ends, `;` and quotes can part the rows.
    LiteralReader(std::deque<std::string>& store, bool isFlat, bool hasLayers)
        : store_(store), isFlat_(isFlat), hasLayers_(hasLayers) {}

    Result<void> read(const Span& line) {
        std::size_t at = 0;
        if (depth_ == 0 && !isInBox_) {
            const std::optional<std::size_t> start = literalStartIn(line.text);
            if (!start && holdsOnly(line.text, ") \t,;")) return {};
            if (!start)
                return refuse(say("unexpected %1 after the end of the list", {asIs(quote(line.trimmed().text))}),
                              line.line, line.trimmed().column);
            at = *start;
        }
        Span place{{}, line.line, line.columnAt(at)};
        for (; at < line.text.size(); ++place.column) {
            const std::string_view rest = line.text.substr(at);
            if (quote_ == 0 && continuesBelow(rest)) return {};
            if (quote_ == 0 && startsComment(rest)) break;
            const std::string_view character = characterAt(line.text, at);
            if (const std::optional<Phrase> complaint = take(character, rest, place))
                return depth_ > kDeepest ? refuseAsTooLarge(*complaint, line.line, place.column)
                                         : refuse(*complaint, line.line, place.column);
            at += character.size();
        }
        if (isFlat_) endRow();
        row_ += row_.empty() ? "" : " ";
        return {};
    }

    Result<std::vector<std::vector<Span>>> finish(int lastLine) {
        if (depth_ > 0 || isInBox_ || quote_ != 0)
            return refuse(say("the list ends before its closing bracket"), lastLine, 1);
        if (matrices_.back().empty()) matrices_.pop_back();
        if (matrices_.empty()) return refuse(say("the list has no cells"), lastLine, 1);
        return std::move(matrices_);
    }

private:
    static constexpr int kDeepest = 2;

    /// Three dots in a row of dots are cells.
    [[nodiscard]] bool continuesBelow(std::string_view rest) const {
        const bool isMark = rest[0] == '\\' || (rest.starts_with("...") && (hasDigits_ || previous_ == '['));
        return isMark && holdsOnly(rest.substr(rest[0] == '\\' ? 1 : 3), " \t");
    }
    [[nodiscard]] bool startsComment(std::string_view rest) const {
        return rest.starts_with("//") || (rest.starts_with("# ") && (hasDigits_ || hasQuotes_) && isProse(rest));
    }

    std::optional<Phrase> take(std::string_view character, std::string_view rest, const Span& place) {
        const char symbol = character[0];
        if (quote_ != 0 && symbol != quote_) {
            append(character, place);
        } else if (depth_ > 0 && isOneOf(symbol, "\"'")) {
            // A quoted string is a row, unless it is one cell among the others of a row.
            const bool closes = quote_ != 0;
            if (!closes) isQuotedRow_ = isFlat_ || (depth_ == 1 && rest.find(symbol, 1) > 2);
            quote_ = closes ? '\0' : symbol;
            hasQuotes_ = rowHasQuotes_ = true;
            isQuotedRow_ ? endRow(closes) : append(" ", place);
        } else if (depth_ == 0 && (isInBox_ ? isOneOf(symbol, "]}") : hasLayers_ && isOneOf(symbol, "[{"))) {
            isInBox_ = !isInBox_;
            return std::nullopt;
        } else if (symbol == '[' || symbol == '{') {
            if (++depth_ > kDeepest) return say("brackets nest past the limit of 2 levels: a board is a list of rows");
            endRow();
            if (depth_ == 1) rowsBefore_ = matrices_.back().size();
        } else if (symbol == ']' || symbol == '}') {
            if (--depth_ < 0) return say("this bracket closes nothing");
            if (depth_ == 0 && rest.substr(1).starts_with('\''))
                return say("this matrix is transposed by the mark after it; give its rows as they are to lie");
            if (depth_ == 0 && filledLength(row_) <= 1 && Span{rest.substr(1, 4)}.trimmed().text.starts_with('['))
                return say(
                    "this looks like a pair of brackets for each cell; give one symbol for each, such as . and #");
            endRow(rowHasQuotes_);
            // Lists of one row each, as a loop prints them, add up to one matrix.
            if (depth_ == 0 && (isInBox_ || matrices_.back().size() > rowsBefore_ + 1)) matrices_.emplace_back();
        } else if (symbol == ';' && depth_ == 1) {
            endRow();
        } else if (depth_ > 0) {
            hasDigits_ = hasDigits_ || isDigit(symbol);
            append(character, place);
        }
        if (!isBlank(symbol)) previous_ = symbol;
        return std::nullopt;
    }

    void append(std::string_view character, const Span& place) {
        if (row_.empty()) rowStart_ = place;
        row_ += character;
    }

    void endRow(bool mayBeBlank = false) {
        if (mayBeBlank ? !row_.empty() : filledLength(row_) > 0)
            matrices_.back().push_back({store_.emplace_back(row_), rowStart_.line, rowStart_.column});
        row_.clear();
        rowHasQuotes_ = false;
    }

    std::deque<std::string>& store_;
    bool isFlat_;
    /// The matrices stand in one more pair of brackets.
    bool hasLayers_;
    bool isInBox_ = false;
    std::vector<std::vector<Span>> matrices_{1};
    std::string row_;
    Span rowStart_;
    std::size_t rowsBefore_ = 0;
    int depth_ = 0;
    char quote_ = 0;
    char previous_ = 0;
    bool isQuotedRow_ = false;
    bool hasDigits_ = false;
    bool hasQuotes_ = false;
    bool rowHasQuotes_ = false;
};

} // namespace

std::optional<std::size_t> literalStartIn(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t");
    if (first == std::string_view::npos) return std::nullopt;
    if (isOneOf(line[first], "[{")) return first;
    if (!isLetter(line[first])) return std::nullopt;
    const std::size_t start = line.find_first_of("[{", std::min(line.find('='), line.find('(')));
    if (start == std::string_view::npos || !isOneOf(line[line.find_last_not_of(" \t", start - 1)], "=("))
        return std::nullopt;
    return start;
}

Result<std::vector<std::vector<Span>>> readMatrixLiterals(std::span<const ContentLine> lines,
                                                          std::deque<std::string>& store, bool mayHaveLayers) {
    std::int64_t brackets = 0;
    std::string start;
    for (const ContentLine& line : lines) {
        const std::string_view text = line.span.text.substr(literalStartIn(line.span.text).value_or(0));
        brackets += std::count_if(text.begin(), text.end(), [](char symbol) { return isOneOf(symbol, "[{"); });
        for (std::size_t at = 0; at < text.size() && start.size() < 3; ++at)
            start.append(isBlank(text[at]) ? 0 : 1, text[at]);
    }
    LiteralReader reader(store, brackets == 1, mayHaveLayers && holdsOnly(start, "[{\"'") && isOneOf(start[1], "[{"));
    for (const ContentLine& line : lines) {
        if (const Result<void> read = reader.read(line.span); !read) return failureOf(read);
    }
    return reader.finish(lines.back().span.line);
}

} // namespace dominoscope
