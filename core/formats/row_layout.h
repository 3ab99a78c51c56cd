#pragma once

#include "core/formats/line_list.h"

namespace dominoscope {

/// `1` for `1.0`, `1.` or `1.000e+00`, as numeric programs save a matrix. Any other word stays as it is.
[[nodiscard]] std::string_view withoutZeroFraction(std::string_view word);

/// How a row is cut into cells. By default a cell is a character, and separators mean nothing.
struct RowLayout {
    /// A cell is a word, such as `12`.
    bool hasWords = false;
    /// `|` is one more separator.
    bool hasBars = false;
    /// In a sheet, what parts the fields. An empty field is a blank cell.
    char separator = 0;
    /// In a drawing, a cell stands every `pitch` characters from `indent` on. A space there is a blank cell.
    int pitch = 0;
    int indent = 0;
    /// Rows may end early.
    bool hasShortRows = false;

    [[nodiscard]] bool mayBeRagged() const { return separator != 0 || pitch > 0 || hasShortRows; }
    [[nodiscard]] bool isGap(char symbol) const { return isSeparator(symbol) || (hasBars && symbol == '|'); }

    /// Calls `visit` with each cell's part of `row`, which is empty for a blank one.
    template <class Visit>
    void forEachCell(std::string_view row, Visit visit) const {
        if (pitch > 0) row = row.substr(0, row.find_last_not_of(kSeparators) + 1);
        bool isFilled = false;
        int column = 0;
        for (std::size_t at = 0, end = 1; at < row.size(); at = end++, ++column) {
            if (isGap(row[at])) {
                if (pitch > 0 ? column >= indent && (column - indent) % pitch == 0
                              : row[at] == separator && !std::exchange(isFilled, false))
                    visit(row.substr(at, 0));
                continue;
            }
            isFilled = true;
            while (end < row.size() && (hasWords ? !isGap(row[end]) : isContinuationByte(row[end])))
                ++end;
            const std::string_view cell(row.data() + at, end - at);
            visit(hasWords ? withoutZeroFraction(cell) : cell);
            // What only makes a character an emoji, or a key cap, is no cell.
            while (end < row.size() && static_cast<unsigned char>(row[end]) >= 0xE2 && isModifier(row.substr(end, 3)))
                end += 3;
        }
        if (separator != 0 && !isFilled) visit(row.substr(row.size()));
    }

private:
    static bool isModifier(std::string_view text) { return text == "\uFE0F" || text == "\uFE0E" || text == "\u20E3"; }
};

[[nodiscard]] RowLayout layoutOf(const Rows& rows);
/// For rows whose spaces are known to be blank cells.
[[nodiscard]] RowLayout drawingLayoutOf(const Rows& rows);
/// For rows that need not stand in columns: whether their cells are words, and whether those are numbers.
[[nodiscard]] bool hasWordsForCells(const Rows& rows);
[[nodiscard]] bool hasWordsForNumbers(const Rows& rows);

/// Whether `word` is among those of `list`.
[[nodiscard]] bool listsWord(std::string_view list, std::string_view word);

} // namespace dominoscope
