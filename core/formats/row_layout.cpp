#include "core/formats/row_layout.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

namespace dominoscope {

namespace {

/// What the cells of a layout without blanks look like, and how they stand.
struct Survey {
    /// The first three that differ.
    std::vector<std::string_view> symbols;
    std::int64_t cells = 0;
    /// How many cells follow another with nothing between them.
    std::int64_t touching = 0;
    bool rowsDiffer = false;
    /// The leftmost column of a cell, and the greatest common divisor of the steps between columns.
    int indent = std::numeric_limits<int>::max();
    int step = 0;

    Survey(const Rows& rows, const RowLayout& layout) {
        std::int64_t above = 0;
        for (const Span& row : rows) {
            const std::int64_t before = cells;
            const char* end = row.text.data();
            int column = 0;
            layout.forEachCell(row.text, [&](std::string_view cell) {
                const bool hasGap = cell.data() != end && layout.isGap(cell.data()[-1]);
                if (hasGap) column += static_cast<int>(std::count_if(end, cell.data(), isSeparator));
                touching += static_cast<int>(!hasGap && cells > before);
                if (step != 1 && cells > 0) step = std::gcd(step, column - indent);
                indent = std::min(indent, column++);
                if (symbols.size() < 3 && !has(cell)) symbols.push_back(cell);
                end = cell.data() + cell.size();
                ++cells;
            });
            if (cells == before) continue;
            rowsDiffer = rowsDiffer || (above > 0 && above != cells - before);
            above = cells - before;
        }
    }

    [[nodiscard]] RowLayout drawing() const { return {.pitch = step == 2 || step == 3 ? step : 1, .indent = indent}; }

    [[nodiscard]] bool has(std::string_view cell) const {
        return std::any_of(symbols.begin(), symbols.end(), [&](std::string_view symbol) {
            return symbol[0] == cell[0] && (cell.size() == 1 || symbol == cell);
        });
    }
};

bool anyRowHolds(const Rows& rows, std::string_view characters) {
    return std::any_of(rows.begin(), rows.end(), [&](const Span& row) {
        return std::any_of(characters.begin(), characters.end(),
                           [&](char each) { return row.trimmed().text.find(each) != std::string_view::npos; });
    });
}

/// The usual case, which is told far faster than a survey is made.
bool isSolidRectangle(const Rows& rows) {
    const std::string_view first = rows.front().text;
    const auto isAsLong = [&](const Span& row) { return row.text.size() == first.size(); };
    const auto isTight = [](const Span& row) {
        int gaps = 0;
        for (const char symbol : row.text)
            gaps |= static_cast<int>(isSeparator(symbol)) | static_cast<int>(symbol == '|');
        return gaps == 0;
    };
    return withoutZeroFraction(first) == first && std::all_of(rows.begin(), rows.end(), isAsLong) &&
           std::all_of(rows.begin(), rows.end(), isTight);
}

/// `.|#|.` has bars between its cells, while `..|.` has one for a cell.
bool hasBarsBetweenCells(const Rows& rows) {
    return std::all_of(rows.begin(), rows.end(), [](const Span& row) {
        const auto bars = std::count(row.text.begin(), row.text.end(), '|');
        return bars > 0 && row.text.find("||") == std::string_view::npos && 3 * (bars + 1) >= filledLength(row.text) &&
               bars + 1 >= wordCount(row) / 2;
    });
}

/// Long words are cells if they are numbers, or if they stand in columns and no other reading is likely.
bool areWordsCells(const Rows& rows, RowLayout layout, const Survey& characters) {
    if (characters.touching == 0) return false;
    layout.hasWords = true;
    bool areNumbers = true;
    bool areUsual = true;
    bool hasFractions = false;
    bool inColumns = rows.size() > 1;
    int above = 0;
    for (const Span& row : rows) {
        int words = 0;
        layout.forEachCell(row.text, [&](std::string_view word) {
            ++words;
            const auto end = static_cast<std::size_t>(word.data() - row.text.data()) + word.size();
            hasFractions = hasFractions || (end < row.text.size() && !layout.isGap(row.text[end]));
            areNumbers = areNumbers && (parseInteger(word) || (word.size() == 1 && !hasFractions));
            areUsual = areUsual && holdsOnly(word, "01.#*XxLRUDlrud<>^v");
        });
        if (words < 2 && !hasFractions && row.text.find_first_of(",;\t") == std::string_view::npos) return false;
        inColumns = inColumns && words > 1 && (above == 0 || above == words);
        above = words;
    }
    if (areNumbers && hasFractions) return true;
    return !areUsual && ((areNumbers && anyRowHolds(rows, " \t,;|")) || (inColumns && characters.symbols.size() > 2));
}

/// Empty fields count if they lie where no stray separator would, or if the rows are equal only with them.
bool hasEmptyFields(const Rows& rows, RowLayout layout, char separator, const Survey& survey) {
    const bool hasOneSymbol = survey.symbols.size() == 1;
    const bool isLabeled = anyRowHolds(rows, "23456789abcefghijkmnpqstwyzABCEFGHIJKMNPQSTWYZ");
    const bool mayBeIndent = separator == '\t' && !hasOneSymbol;
    layout.separator = separator;
    bool hasGap = false;
    bool fieldsDiffer = false;
    int above = 0;
    for (const Span& row : rows) {
        int fields = 0;
        int filled = 0;
        int blanks = 0;
        layout.forEachCell(row.text, [&](std::string_view cell) {
            ++fields;
            if (cell.empty() && (filled > 0 || !mayBeIndent)) ++blanks;
            if (cell.empty()) return;
            ++filled;
            hasGap = hasGap || blanks > 0;
        });
        hasGap = hasGap || (filled == 0 && (hasOneSymbol || isLabeled));
        fieldsDiffer = fieldsDiffer || (above > 0 && above != fields);
        above = fields;
    }
    return hasGap || (survey.rowsDiffer && (!fieldsDiffer || hasOneSymbol));
}

/// A paste often loses the indent of its first line.
bool doSpacesDiffer(const Rows& rows, bool countsIndents) {
    const std::string_view first = rows.front().trimmed().text;
    const auto areAlike = [](char one, char other) { return (one == ' ') == (other == ' '); };
    return std::any_of(rows.from(1), rows.end(), [&](const Span& row) {
        const Span filled = row.trimmed();
        if (countsIndents && filled.column - row.column != rows[1].trimmed().column - rows[1].column) return true;
        return (isOneOf(' ', first) || filled.text.find(' ') != std::string_view::npos) &&
               !std::equal(first.begin(), first.end(), filled.text.begin(), filled.text.end(), areAlike);
    });
}

bool hasBlankCell(const Rows& rows, const RowLayout& layout) {
    bool found = false;
    for (const Span& row : rows)
        layout.forEachCell(row.text, [&](std::string_view cell) { found = found || cell.empty(); });
    return found;
}

} // namespace

std::string_view withoutZeroFraction(std::string_view word) {
    const std::size_t end = word.find_first_not_of("0123456789", word.starts_with('-') ? 1 : 0);
    if (end == std::string_view::npos || end == 0 || !isDigit(word[end - 1])) return word;
    std::string_view rest = word.substr(end);
    if (rest.starts_with('.')) rest.remove_prefix(std::min(rest.find_first_not_of('0', 1), rest.size()));
    const bool hasZeroExponent =
        rest.size() > 1 && isOneOf(rest[0], "eE") && rest.ends_with('0') && holdsOnly(rest.substr(1), "+-0");
    return rest.empty() || hasZeroExponent ? word.substr(0, end) : word;
}

RowLayout layoutOf(const Rows& rows) {
    if (isSolidRectangle(rows)) return {};
    RowLayout layout{.hasBars = hasBarsBetweenCells(rows)};
    Survey survey(rows, layout);
    if (survey.cells == 0) return layout;
    layout.hasWords = areWordsCells(rows, layout, survey);
    if (layout.hasWords) survey = Survey(rows, layout);

    // Tabs beside commas or semicolons only indent.
    const char separator = anyRowHolds(rows, ",") ? ',' : (anyRowHolds(rows, ";") ? ';' : '\t');
    const auto hasSeparator = [&](const Span& row) { return isOneOf(separator, row.text); };
    const bool isSheet = survey.touching == 0 && !layout.hasBars &&
                         std::any_of(rows.begin(), rows.end(), hasSeparator) &&
                         (anyRowHolds(rows, {&separator, 1}) || !anyRowHolds(rows, " "));
    const bool hasLabels = survey.symbols.size() > 2 && anyRowHolds(rows, "23456789abcABCFINP");
    if (isSheet &&
        (hasLabels || !survey.has(".") || (survey.symbols.size() > 2 && anyRowHolds(rows, "efghijkmnpqstwyz"))) &&
        hasEmptyFields(rows, layout, separator, survey))
        layout.separator = separator;
    if (layout.hasWords || layout.hasBars || layout.separator != 0 ||
        (survey.touching == 0 && anyRowHolds(rows, ",;\t")))
        return layout;

    const RowLayout drawing = survey.drawing();
    if (survey.symbols.size() == 1 && !isOneOf(survey.symbols[0][0], ".01")) return drawing;
    // Other rows are uneven on purpose only if spaces stand for cells, and nothing else does.
    const bool isDense = 3 * survey.touching >= survey.cells;
    const bool isUneven = survey.rowsDiffer || ((isDense || hasLabels) && doSpacesDiffer(rows, hasLabels));
    const bool isDrawn =
        isUneven && (isDense || drawing.pitch > 1) && !anyRowHolds(rows, "#0,;\t") && hasBlankCell(rows, drawing);
    return isDrawn ? drawing : layout;
}

RowLayout drawingLayoutOf(const Rows& rows) {
    const Survey survey(rows, {});
    return survey.cells == 0 ? RowLayout{} : survey.drawing();
}

bool hasWordsForCells(const Rows& rows) {
    return hasWordsForNumbers(rows) || layoutOf(rows).hasWords;
}

bool hasWordsForNumbers(const Rows& rows) {
    bool hasLong = false;
    bool hasSeveral = false;
    for (Span row : rows) {
        hasSeveral = hasSeveral || wordCount(row) > 1;
        for (Span word = row.takeWord(kSeparators); !word.empty(); word = row.takeWord(kSeparators)) {
            if (word.text.size() == 1) continue;
            if (word.text.size() > 3 || !parseInteger(word.text)) return false;
            hasLong = true;
        }
    }
    return hasLong && hasSeveral && anyRowHolds(rows, "23456789");
}

bool listsWord(std::string_view list, std::string_view word) {
    for (Span rest{list}; !rest.empty();) {
        if (rest.takeWord(kSeparators).text == word) return true;
    }
    return false;
}

} // namespace dominoscope
