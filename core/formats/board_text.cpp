#include "core/formats/board_text.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/board/editing.h"
#include "core/formats/board_lines.h"
#include "core/formats/cell_symbols.h"
#include "core/formats/foreign_forms.h"
#include "core/formats/grid_reading.h"
#include "core/formats/other_tools.h"
#include "core/formats/reading_note.h"
#include "core/formats/region.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// Stops at the first symbol too many, so that a huge text is refused without being read to its end.
Result<void> checkSymbolCount(std::string_view text) {
    constexpr std::size_t kRoomForComments = 1 << 16;
    if (text.size() <= kMaxCells + kRoomForComments || isRegion(text)) return {};
    std::array<std::uint8_t, 256> isCell{};
    // Long numbers have more digits than cells.
    const std::string_view start = text.substr(0, kRoomForComments);
    const bool hasNumbers = std::count(start.begin(), start.end(), '2') > 100 || start.find(".0") < start.size() ||
                            start.find("1. ") < start.size();
    for (const char symbol : std::string_view(hasNumbers ? "" : ".#*XxOo01LRUDlrud<>^v"))
        isCell[static_cast<unsigned char>(symbol)] = 1;
    std::size_t cells = 0;
    std::size_t rows = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        cells += isCell[static_cast<unsigned char>(text[at])];
        rows += static_cast<std::size_t>(at > 0 && text[at] == '\n' && text[at - 1] != '\n');
        if (std::max(cells, rows) <= kMaxCells + kRoomForComments) continue;
        return refuseAsTooLarge(say("the board is past the limit of %1 cells (4096 × 4096)", {kMaxCells}),
                                1 + static_cast<int>(std::count(text.begin(), text.begin() + at, '\n')));
    }
    return {};
}

Result<void> checkHeader(const Header& header, const Board& board) {
    const std::vector<std::int64_t>& numbers = header.numbers;
    if (numbers.empty() || (numbers[0] == board.rows() && (numbers.size() == 1 || numbers[1] == board.columns())))
        return {};
    // The AtCoder Library's answers start with their number of dominoes.
    if (numbers.size() == 1 && numbers[0] == board.dominoCount()) return {};
    return refuse(say("the header says %1, but the board has %2 and %3",
                      {asIs(quote(header.span.text)), sayOf(board.rows(), "%n row", "%n rows"),
                       sayOf(board.columns(), "%n column", "%n columns")}),
                  header.span.line, header.span.column);
}

Result<BoardReading> readSquares(const BoardLines& lines, const BoardOptions& options) {
    const Header& header = lines.header;
    if (header.numbers.size() > 1 || (header.numbers.size() == 1 && header.numbers[0] > kMaxCells)) {
        const Result<void> size = checkBoardSize(header.numbers[0], header.numbers[header.numbers.size() > 1 ? 1 : 0],
                                                 header.span.line, header.span.column);
        if (!size) return failureOf(size);
    }
    if (lines.rows.empty()) return refuseBareHeader(header);
    const bool guesses = options.free.empty() && options.blocked.empty();
    if (const Result<void> plain = guesses ? refuseVaxLetters(lines) : Result<void>(); !plain) return failureOf(plain);
    Result<void> upright;
    Result<BoardReading> reading = readOnGrid({lines.rows}, kSquares, options, [&](const SymbolGrid& symbols) {
        upright = refuseWidthFirst(header, symbols);
        return upright.and_then([&] { return readSymbols(symbols, options); });
    });
    if (!upright) return reading;
    if (const Result<void> fits = reading ? checkHeader(header, reading->board) : Result<void>(); !fits)
        reading = failureOf(fits);
    if (const Result<void> isGrid = guesses ? refuseCoordinates(lines, reading) : Result<void>(); !isGrid)
        return failureOf(isGrid);
    return reading;
}

Result<BoardReading> readLayers(const std::vector<Rows>& layers, const Header& header, Grid grid,
                                const BoardOptions& options) {
    Result<BoardReading> reading =
        readOnGrid(layers, grid, options, [&](const SymbolGrid& symbols) { return readSymbols(symbols, options); });
    if (reading && !header.numbers.empty()) reading->remarks.push_back(remarkOnLeftOut({header.span.line}));
    if (reading && layers.size() > 1 && layers[0].size() == 1 && layers[0].front().line != layers[1].front().line)
        reading->remarks.push_back(say("each row is a layer, since lines part them"));
    return reading;
}

/// What does not read as squares, and is plainly drawn on another grid, is read on that one.
Result<BoardReading> readRows(const BoardLines& lines, const BoardOptions& options) {
    if (options.grid.value_or(kSquares) != kSquares)
        return readLayers({lines.rows}, lines.header, *options.grid, options);
    Result<BoardReading> reading = readSquares(lines, options);
    const std::optional<Grid> likely =
        options.grid || !lines.header.numbers.empty() ? std::nullopt : likelyGridOf(lines.rows);
    if (!likely || (reading && reading->board.count(Square::UpperHalf) > 0 && reading->labelLines.empty()))
        return reading;
    if (reading) {
        reading->likelyGrid = likely;
        reading->remarks.push_back(
            *likely == kHexagons ? say("the rows are staggered, and --grid hexagons reads them as hexagons")
                                 : say("the symbols point up and down, and --grid triangles reads them as triangles"));
        return reading;
    }
    Result<BoardReading> other = readLayers({lines.rows}, {}, *likely, options);
    if (!other) return reading;
    other->remarks.push_back(
        say("it is no board of squares, so it was read as with --grid %1", {asIs(nameOf(*likely))}));
    return other;
}

/// Boards one below the other are the layers of one box, unless each has its layers side by side.
std::vector<std::vector<Rows>> boxesIn(const Outline& outline) {
    std::vector<std::vector<Rows>> boxes;
    std::vector<Rows> stacked;
    for (const BoardLines& lines : outline.boards) {
        boxes.push_back(layersIn(lines.rows));
        stacked.push_back(lines.rows);
    }
    const bool areWhole = std::all_of(boxes.begin(), boxes.end(), [&](const std::vector<Rows>& layers) {
        return layers.size() > 1 && layers.size() == boxes.front().size();
    });
    return areWhole ? boxes : std::vector(1, stacked);
}

} // namespace

Result<std::vector<BoardReading>> readBoards(std::string_view text, const BoardOptions& given) {
    BoardOptions options = given;
    if (const std::optional<GridLine> line = gridLineIn(text)) {
        if (options.grid.value_or(line->grid) != line->grid)
            return refuse(say("this line says that the grid is %1, and --grid says %2",
                              {asIs(nameOf(line->grid)), asIs(nameOf(*options.grid))}),
                          line->span.line, line->span.column);
        options.grid = line->grid;
    }
    const Result<Outline> outline = checkSymbolCount(text)
                                        .and_then([&] { return refuseOtherTools(text); })
                                        .and_then([&] { return refuseMarkupAndOutlines(text); })
                                        .and_then([&] { return outlineOf(text, options); });
    if (!outline) return failureOf(outline);
    std::vector<BoardReading> readings;
    std::int64_t cells = 0;
    if (outline->isRegion && (options.grid.value_or(kSquares) != kSquares || !options.blocked.empty()))
        return refuse(say("a region in JSON lists free squares, so it takes no --blocked and no other grid"), 1, 1);
    if (const BoardLines& last = outline->boards.back();
        last.rows.empty() && options.grid.value_or(kSquares) != kSquares)
        return refuseBareHeader(last.header);
    const auto boxes = options.grid == kCubes ? boxesIn(*outline) : std::vector<std::vector<Rows>>();
    for (std::size_t at = 0; at < (boxes.empty() ? outline->boards.size() : boxes.size()); ++at) {
        const BoardLines& lines = outline->boards[at];
        Result<BoardReading> reading = outline->isRegion ? readRegion(text)
                                       : boxes.empty()   ? readRows(lines, options)
                                                         : readLayers(boxes[at], lines.header, kCubes, options);
        if (!reading) return failureOf(reading);
        if (outline->isRegion && options.invert) reading->board = inverted(std::move(reading->board));
        if ((cells += reading->board.cellCount()) > kMaxCells)
            return refuseAsTooLarge(say("the cases together are past the limit of %1 cells", {kMaxCells}),
                                    lines.rows.front().line);
        reading->title = lines.title;
        reading->remarks.insert(reading->remarks.begin(), outline->notes.begin(), outline->notes.end());
        if (!reading->remarks.empty()) reading->notes = {english(noteOn(reading->board, reading->remarks))};
        readings.push_back(std::move(*reading));
    }
    if (const Header& count = outline->caseCount; !count.numbers.empty() && count.numbers[0] != std::ssize(readings))
        return refuse(say("the file ends after %1, but line %2 gives the number of cases as %3",
                          {sayOf(std::ssize(readings), "%n board", "%n boards"), asIs(count.span.line),
                           asIs(quote(count.span.text))}),
                      outline->isRegion ? count.span.line : outline->boards.back().rows.back().line, 1);
    return readings;
}

Result<BoardReading> readBoard(std::string_view text, bool invert) {
    return readBoards(text, {invert}).map([](std::vector<BoardReading> all) {
        BoardReading& first = all.front();
        if (all.size() > 1)
            first.notes.push_back(english(noteOn(first.board, {say("it is case 1 of %1", {asIs(all.size())})})));
        return std::move(first);
    });
}

} // namespace dominoscope
