#include "core/formats/board_lines.h"

#include "core/basics/limits.h"
#include "core/formats/content_lines.h"
#include "core/formats/matrix_literal.h"
#include "core/formats/reading_note.h"
#include "core/formats/region.h"
#include "core/formats/title_line.h"

#include <fmt/format.h>

#include <algorithm>

namespace dominoscope {

namespace {

/// "1 0; 1 1" is a matrix without its brackets, while "1;0;1;1" is one row of a sheet.
std::vector<Span> rowsBetweenSemicolons(const Span& line) {
    std::vector<Span> rows;
    Span rest = line.trimmed();
    for (Span row = rest.takeWord(";"); !row.empty(); row = rest.takeWord(";")) {
        if (wordCount(row) < 2) return {line};
        rows.push_back(row);
    }
    return rows.size() > 1 ? rows : std::vector{line};
}

class Outliner {
public:
    Outliner(std::string_view text, const BoardOptions& options)
        : text_(text), options_(options), lines_(contentLinesOf(text, options.free + options.blocked, leftOut_)) {}

    Result<Outline> read() {
        while (at_ < lines_.size()) {
            if (std::ssize(outline_.boards) >= kMaxCases)
                return refuseAsTooLarge(say("the file is past the limit of %1 cases", {kMaxCases}), ahead(0).line);
            if (const Result<void> taken = takeBoard(); !taken) return failureOf(taken);
        }
        if (outline_.boards.empty())
            return lines_.empty() ? refuse(say("there is no board here: the text is empty"), 1, 1)
                                  : refuse(say("there is no board here: no line reads as a row of cells"),
                                           lines_.front().span.line, 1);
        settleFirstNumber();
        if (!leftOut_.empty()) outline_.notes.push_back(remarkOnLeftOut(std::move(leftOut_)));
        return std::move(outline_);
    }

private:
    enum class EmptyLine : std::uint8_t { PartsBoards, MeansNothing, IsBlockedRow };

    [[nodiscard]] Span ahead(std::size_t by) const { return at_ + by < lines_.size() ? lines_[at_ + by].span : Span{}; }
    [[nodiscard]] Header headerHere() const {
        // Rows on other grids differ in length, so that a short one of numbers looks like a size.
        const bool mayBeRow = options_.grid.value_or(kSquares) != kSquares && hasDigit(ahead(1).text);
        return mayBeRow ? Header{} : headerOn(ahead(0), ahead(1), ahead(2));
    }
    [[nodiscard]] bool isLayerHeadingHere() const { return options_.grid == kCubes && isLayerHeading(ahead(0)); }
    [[nodiscard]] bool isTitleHere() const {
        const Span neighbor = at_ + 1 == lines_.size() && at_ > 0 ? lines_[at_ - 1].span : ahead(1);
        if (!options_.blocked.empty() && isRowOfNames(ahead(0), neighbor)) return false;
        if (options_.grid.value_or(kSquares) != kSquares && isRowOfLabels(ahead(0), neighbor)) return false;
        return isTitle(ahead(0), neighbor);
    }
    [[nodiscard]] bool isLiteralHere() const {
        const Span line = ahead(0).trimmed();
        const bool isBracketedWord = line.text.size() > 1 && line.text[0] == '[' && isLetter(line.text[1]);
        return literalStartIn(line.text) && !(isBracketedWord && isTitleHere());
    }
    /// Many judges end their input with a size of zero.
    [[nodiscard]] bool isEndMarkHere() const {
        return at_ + 1 == lines_.size() && !outline_.boards.empty() && !outline_.boards.back().header.numbers.empty() &&
               holdsOnly(ahead(0).text, "0 \t");
    }

    Result<void> takeBoard() {
        BoardLines board;
        takeHeading(board);
        if (at_ == lines_.size()) {
            // One number after the last board is an answer to it.
            if (board.header.numbers.size() == 1 && !outline_.boards.empty())
                leftOut_.push_back(board.header.span.line);
            else if (!board.header.numbers.empty())
                outline_.boards.push_back(std::move(board));
            return {};
        }
        if (isLiteralHere()) return takeLiteral(std::move(board));
        if (outline_.boards.empty()) emptyLine_ = meaningOfEmptyLines(board);
        do {
            if (emptyLine_ == EmptyLine::IsBlockedRow && !board.rows.empty()) {
                const int gap = lines_[at_].emptyLinesAbove;
                if (Result<void> size = checkBoardSize(std::ssize(board.rows) + gap, 1, ahead(0).line); !size)
                    return size;
                for (int row = 0; row < gap; ++row)
                    board.rows.add({{}, ahead(0).line - 1});
            }
            board.rows.add(lines_[at_++].span);
        } while (at_ < lines_.size() && !endsHere(board));
        for (; filledLength(board.rows.back().text) == 0; board.rows.dropLast()) {
            if (!board.rows.back().trimmed().empty()) leftOut_.push_back(board.rows.back().line);
        }
        if (board.rows.size() == 1) board.rows = Rows(rowsBetweenSemicolons(board.rows.front()));
        outline_.boards.push_back(std::move(board));
        return {};
    }

    void takeHeading(BoardLines& board) {
        for (; at_ < lines_.size() && !isLiteralHere(); ++at_) {
            const Span line = ahead(0);
            const bool isUnderline = !board.title.empty() && holdsOnly(line.trimmed().text, "=-") &&
                                     ahead(1).text.find_first_of("=-") == std::string_view::npos &&
                                     filledLength(line.text) != filledLength(ahead(1).text);
            if (filledLength(line.text) == 0 || isUnderline || isEndMarkHere()) {
                leftOut_.push_back(line.line);
            } else if (isLayerHeadingHere()) {
                continue;
            } else if (isTitleHere()) {
                leftOut_.push_back(line.line);
                if (board.title.empty() && !isVerdict(line)) board.title = wordsOfTitle(line);
            } else {
                const bool followsCount =
                    board.header.numbers.size() == 1 && outline_.boards.empty() && outline_.caseCount.numbers.empty();
                Header header = board.header.numbers.empty() || followsCount ? headerHere() : Header{};
                if (header.numbers.empty()) return;
                if (followsCount) outline_.caseCount = board.header;
                board.header = std::move(header);
            }
        }
    }

    Result<void> takeLiteral(BoardLines board) {
        const std::vector<ContentLine> rest(lines_.from(std::exchange(at_, lines_.size())), lines_.end());
        const std::string_view start = text_.substr(rest.front().span.trimmed().text.data() - text_.data());
        outline_.isRegion = outline_.boards.empty() && start.starts_with('{') && isRegion(start);
        if (outline_.isRegion) {
            outline_.boards.push_back(std::move(board));
            return {};
        }
        return readMatrixLiterals(rest, outline_.literalRows, options_.grid == kCubes)
            .map([&](const std::vector<std::vector<Span>>& matrices) {
                for (const std::vector<Span>& rows : matrices) {
                    board.rows = Rows(rows);
                    outline_.boards.push_back(std::exchange(board, {}));
                }
            });
    }

    [[nodiscard]] bool endsHere(const BoardLines& board) const {
        const ContentLine line = lines_[at_];
        if (line.isWalledOff || isLayerHeadingHere() || isVerdict(line.span)) return true;
        if (line.emptyLinesAbove > 0 && emptyLine_ == EmptyLine::PartsBoards) return true;
        if (!board.header.numbers.empty() && std::ssize(board.rows) == board.header.numbers[0] &&
            !numbersOn(line.span, 3).empty() && (!hasDigit(board.rows.back().text) || !headerHere().numbers.empty()))
            return true;
        // Other words between two rows are likelier a fault than the heading of a second board.
        const bool mayBeCaption = at_ + 1 == lines_.size() || (!board.title.empty() && hasDigit(line.span.text));
        return mayBeCaption && isProse(line.span.trimmed().text) && wordCount(line.span) > 1 && isTitleHere();
    }

    EmptyLine meaningOfEmptyLines(const BoardLines& board) {
        if (options_.grid == kCubes) return EmptyLine::PartsBoards;
        const auto all = [&](auto test) { return std::all_of(lines_.from(at_ + 1), lines_.end(), test); };
        if (all([](const ContentLine& line) { return line.emptyLinesAbove == 0; })) return EmptyLine::PartsBoards;
        const std::string_view first = ahead(0).trimmed().text;
        const std::string drawn{first.front(), ' '};
        if (!options_.partsDrawings && options_.grid.value_or(kSquares) == kSquares && isOneOf(first.front(), "X#*") &&
            holdsOnly(first, drawn) &&
            all([&](const ContentLine& line) { return holdsOnly(line.span.trimmed().text, drawn); })) {
            outline_.notes.emplace_back(
                say("an empty line was read as a row of blocked cells (--case parts the boards there)"));
            return EmptyLine::IsBlockedRow;
        }
        // Some copies put an empty line after every row. Samples of a board of one row look much the same.
        const bool areSamples = board.header.numbers.empty() && holdsOnly(first, "LR#") &&
                                all([&](const ContentLine& line) { return line.span.trimmed().text == first; });
        if (areSamples || !all([](const ContentLine& line) { return line.emptyLinesAbove == 1; }))
            return EmptyLine::PartsBoards;
        outline_.notes.emplace_back(say("the empty line after each row was left out"));
        return EmptyLine::MeansNothing;
    }

    /// A lone number at the top counts the rows or the cases, and a second one below it may count the columns.
    void settleFirstNumber() {
        BoardLines& first = outline_.boards.front();
        std::vector<std::int64_t>& count = outline_.caseCount.numbers;
        if (first.header.numbers.size() != 1) return;
        if (count.empty() && outline_.boards.size() > 1 && first.header.numbers[0] == std::ssize(outline_.boards)) {
            first.header = {};
        } else if (!count.empty() && outline_.boards.size() == 1 && count[0] == std::ssize(first.rows)) {
            first.header.numbers.insert(first.header.numbers.begin(), count[0]);
            count.clear();
        }
    }

    std::string_view text_;
    const BoardOptions& options_;
    std::vector<int> leftOut_;
    LineList<ContentLine> lines_;
    std::size_t at_ = 0;
    EmptyLine emptyLine_ = EmptyLine::PartsBoards;
    Outline outline_;
};

} // namespace

Result<Outline> outlineOf(std::string_view text, const BoardOptions& options) {
    return Outliner(text, options).read();
}

} // namespace dominoscope
