#include "core/formats/content_lines.h"

#include "core/formats/grid_reading.h"

#include <algorithm>
#include <set>

namespace dominoscope {

namespace {

/// In a grid of `%` and one other symbol, it starts no comment.
bool isPercentACell(std::string_view text) {
    std::set<char> others;
    bool otherFollows = false;
    LineReader lines(text.substr(0, 1 << 16));
    while (const std::optional<Span> line = lines.next()) {
        const std::size_t first = line->text.find('%');
        for (std::size_t at = 0; at < line->text.size() && first != std::string_view::npos; ++at) {
            if (line->text[at] == '%' || isSeparator(line->text[at])) continue;
            others.insert(line->text[at]);
            otherFollows = otherFollows || at > first;
        }
    }
    return others.size() == 1 && otherFollows && isOneOf(*others.begin(), ".oO0_");
}

/// `following` reads the lines below it.
std::string_view withoutComment(std::string_view line, LineReader following) {
    if (const std::size_t slashes = line.find("// "); slashes < line.size() && !holdsOnly(line, "/.#o "))
        line = line.substr(0, slashes);
    const std::string_view before = line.substr(0, line.find('%'));
    if (before.size() == line.size() || before.empty() || !isDigit(before.back())) return before;
    // "50%" in a title is a share, but "110% top" above "011" is a row.
    const std::string_view next = following.nextFilled().value_or(Span{before}).text;
    return filledLength(before) == filledLength(next.substr(0, next.find('%'))) && holdsOnly(before, "01 \t,;") ? before
                                                                                                                : line;
}

/// A fence may be glued to the first row or to the last. Letters after an opening one name a language.
Span withoutFence(Span line) {
    const Span filled = line.trimmed();
    if (filled.text.starts_with("```") || filled.text.starts_with("~~~")) {
        const std::size_t length = std::min(filled.text.find_first_not_of(filled.text[0]), filled.text.size());
        const Span rest{filled.text.substr(length), line.line, filled.columnAt(length)};
        const std::string_view tag = rest.trimmed().text;
        const bool isTag = !tag.empty() && isLetter(tag[0]) && tag.find_first_of(".#LRUDX") == std::string_view::npos &&
                           tag.find_first_not_of("xo") != std::string_view::npos && !tag.starts_with("aa");
        if (tag.empty() || isTag) return {{}, line.line};
        if (filled.text[0] == '`') line = rest;
    }
    if (filled.text.ends_with("```")) line.text = line.text.substr(0, line.text.find("```"));
    return line;
}

/// How many tabs part the fields of a sheet's row; 0 for any other line, and for a lone indented symbol.
std::ptrdiff_t tabsOfSheetRow(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const auto touch = [](char left, char right) { return left != '\t' && right != '\t'; };
    if (std::adjacent_find(line.begin(), line.end(), touch) != line.end()) return 0;
    return line.size() == 2 && line[0] == '\t' && line[1] != '\t' ? 0 : std::count(line.begin(), line.end(), '\t');
}

} // namespace

LineList<ContentLine> contentLinesOf(std::string_view text, std::string_view chosen, std::vector<int>& leftOut) {
    const bool hasComments = !isOneOf('%', chosen) && !isPercentACell(text);
    LineList<ContentLine> lines;
    ContentLine next;
    std::ptrdiff_t sheetTabs = 0;
    const std::optional<GridLine> gridLine = gridLineIn(text);
    LineReader reader(text);
    while (const std::optional<Span> line = reader.next()) {
        if (gridLine && line->line == gridLine->span.line) continue;
        const bool isEmpty = line->trimmed().empty();
        const std::ptrdiff_t tabs = tabsOfSheetRow(line->text);
        if (!isEmpty && tabs > 0) sheetTabs = tabs;
        // A sheet's row of empty fields is not an empty line, even if tabs part them.
        if (isEmpty && (tabs == 0 || tabs != sheetTabs)) {
            ++next.emptyLinesAbove;
            continue;
        }
        const Span bare{hasComments ? withoutComment(line->text, reader) : line->text, line->line};
        next.span = withoutFence(bare);
        const std::string_view content = next.span.trimmed().text;
        if (isEmpty || content.starts_with('~') || (!content.empty() && !isWrapping(content))) {
            lines.add(std::exchange(next, {}));
        } else {
            leftOut.push_back(line->line);
            next.isWalledOff = next.isWalledOff || !bare.trimmed().empty();
        }
    }
    return lines;
}

} // namespace dominoscope
