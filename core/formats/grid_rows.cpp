#include "core/formats/grid_rows.h"

#include "core/basics/as_is.h"
#include "core/board/shapes.h"
#include "core/formats/triangle_symbols.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace dominoscope {

namespace {

/// Where the cells of some rows stand, in characters.
struct Stagger {
    /// Of each row: the place of its first cell, and its number of cells.
    std::vector<int> firsts;
    std::vector<int> counts;
    /// Of the steps between the cells of a row: the least, and their greatest common divisor.
    int leastStep = 0;
    int step = 0;

    Stagger(const Rows& rows, const RowLayout& layout) {
        for (const Span& row : rows) {
            Span rest = row;
            int last = 0;
            firsts.push_back(0);
            counts.push_back(0);
            layout.forEachCell(row.text, [&](std::string_view cell) {
                const auto skipped = static_cast<std::size_t>(cell.data() - rest.text.data());
                rest = {rest.text.substr(skipped), row.line, rest.columnAt(skipped)};
                // Numbers stand to the right of their place.
                const int place = rest.columnAt(cell.size()) - 1;
                if (counts.back()++ == 0) {
                    firsts.back() = place;
                } else {
                    leastStep = leastStep == 0 ? place - last : std::min(leastStep, place - last);
                    step = std::gcd(step, place - last);
                }
                last = place;
            });
        }
    }

    /// The width of half a cell.
    [[nodiscard]] double half(bool hasWords) const {
        if (hasWords) return std::max(leastStep / 2.0, 1.0);
        int width = step % 2 == 0 ? step / 2 : 1;
        for (std::size_t row = 0; row < firsts.size(); ++row)
            width = counts[row] > 0 ? std::gcd(width, firsts[row] - firsts[0]) : width;
        return std::max(width, 1);
    }

    /// How many half cells each row starts right of the first.
    [[nodiscard]] std::vector<int> offsets(double half) const {
        std::vector<int> all;
        for (std::size_t row = 0; row < firsts.size(); ++row) {
            const auto offset = static_cast<int>(std::lround((firsts[row] - firsts[0]) / half));
            all.push_back(counts[row] > 0 ? offset : static_cast<int>(row));
        }
        return all;
    }
};

/// The first row that is not half a cell off the one above, or their number.
std::size_t firstInLine(const std::vector<int>& offsets) {
    std::size_t row = 0;
    while (row < offsets.size() && (offsets[row] - static_cast<int>(row)) % 2 == 0)
        ++row;
    return row;
}

Rows trimmedRows(const Rows& rows) {
    Rows trimmed;
    for (const Span& row : rows)
        trimmed.add(row.trimmed());
    return trimmed;
}

std::vector<int> fromZero(std::vector<int> starts) {
    const int least = *std::min_element(starts.begin(), starts.end());
    for (int& start : starts)
        start -= least;
    return starts;
}

bool isSheet(const Rows& rows) {
    return std::any_of(rows.begin(), rows.end(),
                       [](const Span& row) { return row.trimmed().text.find_first_of(",;\t|") < row.text.size(); });
}

bool namesAWord(const Rows& rows, std::string_view chosen) {
    bool isNamed = false;
    bool hasName = false;
    std::size_t lone = 0;
    for (Span row : rows) {
        lone += wordCount(row) == 1 ? 1 : 0;
        for (Span word = row.takeWord(kSeparators); !word.empty(); word = row.takeWord(kSeparators)) {
            isNamed = isNamed || listsWord(chosen, word.text);
            const auto isAlphanumeric = [](char symbol) { return isLetter(symbol) || isDigit(symbol); };
            hasName = hasName || (std::all_of(word.text.begin(), word.text.end(), isAlphanumeric) &&
                                  !holdsOnly(word.text, word.text.substr(0, 1)));
        }
    }
    return isNamed && hasName && 2 * lone < rows.size();
}

} // namespace

RowLayout raggedLayoutOf(const Rows& rows) {
    const RowLayout usual = layoutOf(rows);
    return usual.hasWords || isSheet(rows) ? usual : drawingLayoutOf(rows);
}

GridRows squareRowsOf(const Rows& rows, std::string_view chosen) {
    GridRows placed{kSquares, rows, layoutOf(rows)};
    if (chosen.empty() || placed.layout.separator != 0 || !namesAWord(rows, chosen)) return placed;
    placed.layout = {.hasWords = true, .hasBars = true, .hasShortRows = true};
    const Stagger stagger(rows, placed.layout);
    const int widest = *std::max_element(stagger.counts.begin(), stagger.counts.end());
    placed.starts = fromZero(stagger.offsets(std::max(stagger.leastStep, 1)));
    for (std::size_t row = 0; row < rows.size(); ++row)
        placed.starts[row] = std::min(placed.starts[row], widest - stagger.counts[row]);
    return placed;
}

GridRows triangleRowsOf(const Rows& rows, bool startsDown) {
    return {kTriangles, rows, raggedLayoutOf(rows), std::vector(startsDown ? rows.size() : 0, 1)};
}

Result<GridRows> hexagonRowsOf(const Rows& rows) {
    const bool hasWords = hasWordsForCells(rows);
    const Stagger stagger(rows, {.hasWords = hasWords});
    const double half = stagger.half(hasWords);
    std::vector<int> offsets = stagger.offsets(half);
    std::vector<Phrase> notes;
    const bool isFlush = std::all_of(offsets.begin(), offsets.end(), [](int offset) { return offset == 0; });
    if (isFlush && rows.size() > 1) {
        for (std::size_t row = 0; row < rows.size(); ++row)
            offsets[row] = stagger.counts[0] - stagger.counts[row];
        notes.push_back(say("the rows were centered"));
    }
    const std::size_t straight = firstInLine(offsets);
    if (isSheet(rows) || (straight < rows.size() && (isFlush || stagger.step % 2 == 1)))
        return GridRows{kHexagons,
                        rows,
                        raggedLayoutOf(rows),
                        {},
                        {say("the rows are not staggered, so each was set half a cell right of the one above")}};
    if (straight < rows.size())
        return refuse(say("each row of hexagons must stand half a cell left or right of the one above, and this one "
                          "does not"),
                      rows[straight].line, rows[straight].trimmed().column);
    for (std::size_t row = 0; row < rows.size(); ++row)
        offsets[row] = (offsets[row] - static_cast<int>(row)) / 2;
    const int pitch = stagger.step % 2 == 1 ? 1 : 2 * static_cast<int>(half);
    const RowLayout layout = hasWords ? RowLayout{.hasWords = true, .hasShortRows = true} : RowLayout{.pitch = pitch};
    return GridRows{kHexagons, trimmedRows(rows), layout, fromZero(std::move(offsets)), std::move(notes)};
}

std::vector<Rows> layersIn(const Rows& rows) {
    // For each byte of a row: what any row has there.
    std::string columns;
    for (const Span& row : rows) {
        columns.resize(std::max(columns.size(), row.text.size()), ' ');
        for (std::size_t at = 0; at < row.text.size(); ++at) {
            if (!isBlank(row.text[at]) && columns[at] != '#') columns[at] = row.text[at] == '|' ? '|' : '#';
        }
    }
    const auto gapAt = [&](std::size_t at) { return columns.substr(at, columns.find('#', at) - at); };
    const auto rankOf = [](const std::string& gap) { return isOneOf('|', gap) ? std::string::npos : gap.size(); };
    const std::size_t first = columns.find('#');
    const std::size_t last = columns.rfind('#');
    std::vector<std::size_t> gaps;
    std::size_t widest = 0;
    for (std::size_t at = first; at < last; ++at) {
        if (columns[at] != '#' || columns[at + 1] == '#') continue;
        gaps.push_back(at + 1);
        widest = std::max(widest, rankOf(gapAt(at + 1)));
    }
    std::vector<std::pair<std::size_t, std::size_t>> slabs{{first, last + 1}};
    for (const std::size_t gap : gaps) {
        if (rankOf(gapAt(gap)) < widest) continue;
        slabs.back().second = gap;
        slabs.emplace_back(gap + gapAt(gap).size(), last + 1);
    }
    const bool partsCells = slabs.size() == gaps.size() + 1 && widest != 2 &&
                            (slabs[0].second - slabs[0].first == characterAt(rows.front().trimmed().text, 0).size() ||
                             hasWordsForNumbers(rows));
    const bool areEven = std::all_of(slabs.begin(), slabs.end(), [&](const auto& slab) {
        return slab.second - slab.first == slabs[0].second - slabs[0].first;
    });
    if (gaps.empty() || partsCells || (widest == 1 && !areEven)) return {rows};
    std::vector<Rows> layers;
    for (const auto& [start, end] : slabs) {
        Rows& layer = layers.emplace_back();
        for (const Span& row : rows)
            layer.add({row.text.substr(std::min(start, row.text.size()), end - start), row.line, row.columnAt(start)});
    }
    return layers;
}

Result<GridRows> boxRowsOf(const std::vector<Rows>& layers) {
    const auto height = static_cast<int>(layers.front().size());
    const Result<void> fits =
        checkBoardSize(kCubes, {static_cast<int>(layers.size()), height, 1}, layers.back().back().line, 1);
    if (!fits) return failureOf(fits);
    GridRows placed{kCubes};
    Rows filled;
    for (const Rows& layer : layers) {
        if (layer.size() != layers.front().size())
            return refuse(
                say("this layer has %1, but the first has %2", {sayOf(std::ssize(layer), "%n row", "%n rows"), height}),
                layer.front().line, 1);
        while (placed.rows.size() % kLayerPitch != 0)
            placed.rows.add({{}, layer.front().line});
        for (const Span& row : layer) {
            placed.rows.add(row);
            filled.add(row);
        }
    }
    placed.layout = layoutOf(filled);
    return placed;
}

std::optional<Grid> likelyGridOf(const Rows& rows) {
    // The first rows tell, and a large board is not read twice for it.
    constexpr std::size_t kJudgedRows = 200;
    Rows start;
    for (auto row = rows.begin(); row != rows.end() && start.size() < kJudgedRows; ++row)
        start.add({(*row).text.substr(0, 2 * kJudgedRows), (*row).line, (*row).column});
    if (drawsTriangles(start)) return kTriangles;
    // The rows of a matrix literal start wherever its brackets leave them.
    const auto startsItsLine = [](const Span& row) { return row.column == 1; };
    if (start.size() < 2 || isSheet(start) || !std::all_of(start.begin(), start.end(), startsItsLine))
        return std::nullopt;
    const Stagger stagger(start, {});
    const bool isSpaced = stagger.step > 0 && stagger.step % 2 == 0;
    const bool isFull = std::find(stagger.counts.begin(), stagger.counts.end(), 0) == stagger.counts.end();
    if (isSpaced && isFull && firstInLine(stagger.offsets(stagger.half(false))) == start.size()) return kHexagons;
    return std::nullopt;
}

} // namespace dominoscope
