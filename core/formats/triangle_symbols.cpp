#include "core/formats/triangle_symbols.h"

#include "core/basics/as_is.h"
#include "core/formats/symbol_looks.h"

#include <algorithm>

namespace dominoscope {

namespace {

bool isUpward(std::string_view symbol) {
    return symbol == "^" || symbol == "A" || symbol == "△" || symbol == "▲" || symbol == "∆" || symbol == "Δ";
}

bool isDownward(std::string_view symbol) {
    return symbol == "v" || symbol == "V" || symbol == "▽" || symbol == "▼" || symbol == "∇";
}

} // namespace

bool drawsTriangles(const Rows& rows) {
    bool alternates = false;
    for (const Span& row : rows) {
        std::string_view left;
        bool fits = true;
        RowLayout().forEachCell(row.text, [&](std::string_view symbol) {
            const bool points = isUpward(symbol) || isDownward(symbol);
            alternates = alternates || (isUpward(left) && isDownward(symbol)) || (isDownward(left) && isUpward(symbol));
            fits = fits && (points ? symbol != left : isOneOf(symbol[0], ".#LRUD"));
            left = symbol;
        });
        if (!fits) return false;
    }
    return alternates;
}

Result<bool> settlePointingSymbols(SymbolGrid& grid) {
    const std::vector<SymbolGrid::Symbol>& symbols = grid.symbols();
    // A letter may be a label. It is a triangle only if it always stands where those of one direction do.
    std::vector<bool> points(symbols.size());
    for (std::size_t at = 0; at < symbols.size(); ++at)
        points[at] = !symbols[at].settled && (isUpward(symbols[at].text) || isDownward(symbols[at].text));
    if (std::find(points.begin(), points.end(), true) == points.end()) return false;
    const bool hasCaret = grid.countOf("^") > 0;
    grid.forEachCell([&](Cell cell, int symbol) {
        const std::string_view text = symbols[symbol].text;
        if (points[symbol] && isLetter(text[0]) && !(hasCaret && text != "A") &&
            pointsUp(cell) != pointsUp(symbols[symbol].first))
            points[symbol] = false;
    });
    std::optional<Cell> wrong;
    grid.forEachCell([&](Cell cell, int symbol) {
        if (!wrong && points[symbol] && pointsUp(cell) != isUpward(symbols[symbol].text)) wrong = cell;
    });
    if (wrong)
        return Failure(grid.errorAt(*wrong, say("triangles point up and down in turn, along a row and down a column")));
    if (std::find(points.begin(), points.end(), true) == points.end()) return false;

    const auto isOutlined = [](const SymbolGrid::Symbol& symbol) { return symbol.text == "△" || symbol.text == "▽"; };
    const bool hasOutlines = std::any_of(symbols.begin(), symbols.end(), isOutlined);
    for (int at = 1; at < std::ssize(symbols); ++at) {
        const std::string_view text = symbols[at].text;
        if (points[at])
            grid.settle(at, hasOutlines && (text == "▲" || text == "▼") ? Square::Blocked : Square::Free);
        else if (!symbols[at].settled && lookOf(text) == Look::Empty)
            grid.settle(at, Square::Blocked);
    }
    return true;
}

} // namespace dominoscope
