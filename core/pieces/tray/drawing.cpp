#include "core/pieces/tray/drawing.h"

#include "core/basics/as_is.h"
#include "core/pieces/tray/tray.h"
#include "core/text/text.h"

#include <algorithm>
#include <set>

namespace dominoscope::pieces {

namespace {

constexpr std::string_view kGaps = "._-0 ";

/// One that points up or down stands for all that do.
std::string_view cellSymbolOf(std::string_view character, Grid grid) {
    if (grid != kTriangles) return character;
    if (character == "△" || character == "▲") return "^";
    return character == "V" || character == "▽" || character == "▼" ? "v" : character;
}

bool isPointing(std::string_view symbol, Grid grid) {
    return grid == kTriangles && (symbol == "^" || symbol == "v");
}

/// Spaces between all cells of a row, and each row half a cell off the one above.
bool isStaggered(const std::vector<Cell>& cells, std::string_view drawing) {
    return isOneOf(' ', drawing) && std::all_of(cells.begin(), cells.end(),
                                                [&](Cell cell) { return pointsUp(shiftBetween(cells.front(), cell)); });
}

Shape movedRight(std::vector<Cell> cells) {
    for (Cell& cell : cells)
        ++cell.column;
    return shapeOf(std::move(cells), kTriangles);
}

} // namespace

bool isDrawing(std::string_view text, Grid grid) {
    std::string_view drawn;
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size()) {
        if (isOneOf(text[at], kGaps) || isOneOf(text[at], "/|\n")) continue;
        std::string_view symbol = cellSymbolOf(characterAt(text, at), grid);
        if (isPointing(symbol, grid)) symbol = "#";
        if (!drawn.empty() && symbol != drawn) return false;
        drawn = symbol;
    }
    if (drawn.empty() || isOneOf(drawn[0], ":,\t\r")) return false;
    // A lone letter is likelier a name, and a number a size.
    const bool hasRows = text.find_first_of("/\n") != std::string_view::npos;
    if (isLetter(drawn[0])) return hasRows || (isOneOf(drawn[0], "xXoO") && filledLength(text) > 1);
    return hasRows || !isDigit(drawn[0]);
}

Result<Shape> shapeOfDrawing(std::string_view drawing, Grid grid) {
    std::vector<Cell> cells;
    Site next;
    std::string_view drawn;
    std::optional<bool> isOffset;
    for (std::size_t at = 0; at < drawing.size(); at += characterAt(drawing, at).size()) {
        const int place = static_cast<int>(at) + 1;
        const std::string_view symbol = cellSymbolOf(characterAt(drawing, at), grid);
        if (grid == kCubes && (symbol == "|" || drawing.substr(at).starts_with("//"))) {
            at += symbol == "|" ? 0 : 1;
            next = {next.layer + 1, 0, 0};
            continue;
        }
        if (symbol == "/" || symbol == "\n") {
            next = {next.layer, next.row + 1, 0};
            continue;
        }
        const Site site{next.layer, next.row, next.column++};
        if (isOneOf(symbol[0], kGaps)) continue;
        if (isPointing(symbol, grid)) {
            const bool differs = pointsUp(cellOf(site)) != (symbol == "^");
            if (differs != isOffset.value_or(differs))
                return refuse(say("triangles point up and down in turn, along a row and down a column"), 1, place);
            isOffset = differs;
        } else if (symbol == "|" || symbol != (drawn.empty() ? drawn = symbol : drawn)) {
            return refuse(say("a drawing has # for a cell, . for a gap and / between its rows"), 1, place);
        }
        if (grid == kCubes && std::max(site.layer, site.row) >= kMaxBoxSide)
            return refuseAsTooLarge(say("a piece may be at most %1 cells high and wide", {asIs(kMaxBoxSide)}), 1, 1);
        if (std::ssize(cells) == kMaxPieceCells)
            return refuseAsTooLarge(say("a piece may have at most %1 cells", {asIs(kMaxPieceCells)}), 1, 1);
        cells.push_back(cellOf(site));
    }
    if (grid == kHexagons && isStaggered(cells, drawing)) {
        for (Cell& cell : cells)
            cell.column = (cell.column - cell.row) >> 1;
    }
    if (grid != kTriangles) return shapeOf(std::move(cells), grid);
    const Shape plain = shapeOf(cells, grid);
    const Shape other = movedRight(std::move(cells));
    return isOffset.value_or(partsOf(other, grid).size() < partsOf(plain, grid).size()) ? other : plain;
}

std::string drawingOf(const Shape& shape, Grid grid) {
    const Site size = sizeOf(shape, grid);
    const auto isInFirstColumn = [](Cell cell) { return cell.column == 0; };
    const int left = std::any_of(shape.begin(), shape.end(), isInFirstColumn) ? 0 : 1;
    std::string drawing;
    for (int layer = 0; layer < size.layer; ++layer) {
        for (int row = 0; row < size.row; ++row) {
            drawing += row > 0 ? "/" : layer > 0 ? "//" : "";
            for (int column = left; column < size.column; ++column) {
                const Cell cell = cellOf({layer, row, column});
                const char symbol = grid != kTriangles ? '#' : pointsUp(cell) ? '^' : 'v';
                drawing += std::binary_search(shape.begin(), shape.end(), cell) ? symbol : '.';
            }
        }
    }
    return drawing;
}

std::vector<Shape> partsOf(const Shape& shape, Grid grid) {
    std::set<Cell> left(shape.begin(), shape.end());
    std::vector<Shape> parts;
    while (!left.empty()) {
        std::vector<Cell> reached{left.extract(left.begin()).value()};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Cell step : grid.stepsFrom(reached[next])) {
                if (const Cell neighbor = shifted(reached[next], step); left.erase(neighbor) > 0)
                    reached.push_back(neighbor);
            }
        }
        parts.push_back(shapeOf(std::move(reached), grid));
    }
    return parts;
}

} // namespace dominoscope::pieces
