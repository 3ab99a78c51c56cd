#include "core/formats/grid_reading.h"

#include "core/formats/triangle_symbols.h"

#include <algorithm>

namespace dominoscope {

namespace {

struct TriangleReading {
    Result<BoardReading> reading;
    /// Its symbols, or its lozenges, fit no other way.
    bool isCertain = false;
};

Result<BoardReading> readPlaced(GridRows rows, const SymbolReader& read) {
    return SymbolGrid::of(std::move(rows)).and_then([&](SymbolGrid symbols) { return read(symbols); });
}

TriangleReading readTriangles(GridRows rows, const BoardOptions& options, const SymbolReader& read) {
    bool points = false;
    Result<BoardReading> reading = readPlaced(std::move(rows), [&](SymbolGrid& symbols) {
        symbols.settleListed(options.blocked, Square::Blocked);
        const Result<bool> settled = options.free.empty() ? settlePointingSymbols(symbols) : false;
        points = settled.value_or(true);
        return settled.and_then([&](bool) { return read(symbols); });
    });
    const bool isCertain =
        points || (reading && reading->labelLines.empty() && reading->board.count(Square::UpperHalf) > 0);
    return {std::move(reading), isCertain};
}

/// Fewer pieces are better, and then more sides that cells share.
std::pair<std::int64_t, std::int64_t> meritOf(const BoardReading& reading) {
    const Board& board = reading.board;
    std::int64_t sides = 0;
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
        if (board[at] != Square::Blocked && board.touches(at, Direction::Down))
            sides += board[board.neighbor(at, Direction::Down)] != Square::Blocked ? 1 : 0;
    }
    return {-board.dominoCount() - std::ssize(reading.otherPieces), sides};
}

Result<BoardReading> readEitherWay(const Rows& rows, const BoardOptions& options, const SymbolReader& read) {
    for (const Span& row : rows) {
        if (const std::size_t line = row.text.find_first_of("/\\");
            line != std::string_view::npos && options.free.empty())
            return refuse(
                say("this looks like a picture drawn with lines, which is not read; give ^ or v for each triangle"),
                row.line, row.columnAt(line));
    }
    TriangleReading up = readTriangles(triangleRowsOf(rows, false), options, read);
    if (up.reading && up.isCertain) return std::move(up.reading);
    TriangleReading down = readTriangles(triangleRowsOf(rows, true), options, read);
    if (!up.reading && !down.reading) {
        const auto placeOf = [](const Error& error) { return std::pair(error.line, error.column); };
        return failureOf(placeOf(down.reading.error()) > placeOf(up.reading.error()) ? down.reading : up.reading);
    }
    const bool startsDown = !up.reading || (down.reading && meritOf(*down.reading) > meritOf(*up.reading));
    TriangleReading& chosen = startsDown ? down : up;
    const Board& board = chosen.reading->board;
    Index first = board.firstIndex();
    while (first < board.endIndex() && board[first] == Square::Blocked)
        ++first;
    if (!chosen.isCertain && first < board.endIndex())
        chosen.reading->remarks.push_back(
            pointsUp(board.cellAt(first))
                ? say("the first triangle was read as pointing up (^ and v say which way)")
                : say("the first triangle was read as pointing down (^ and v say which way)"));
    return std::move(chosen.reading);
}

} // namespace

Result<BoardReading> readOnGrid(const std::vector<Rows>& layers, Grid grid, const BoardOptions& options,
                                const SymbolReader& read, bool mayBeRagged) {
    if (grid == kTriangles) return readEitherWay(layers.front(), options, read);
    Result<GridRows> rows = grid == kCubes      ? boxRowsOf(layers)
                            : grid == kHexagons ? hexagonRowsOf(layers.front())
                                                : squareRowsOf(layers.front(), options.blocked);
    if (!rows) return failureOf(rows);
    if (mayBeRagged && grid == kSquares && options.blocked.empty()) rows->layout = raggedLayoutOf(rows->rows);
    rows->layout.hasShortRows = rows->layout.hasShortRows || mayBeRagged;
    return readPlaced(std::move(*rows), [&](SymbolGrid& symbols) {
        symbols.settleListed(options.blocked, Square::Blocked);
        return read(symbols);
    });
}

std::optional<GridLine> gridLineIn(std::string_view text) {
    constexpr int kLastLine = 12;
    LineReader lines(text.substr(0, 1 << 12));
    for (std::optional<Span> line = lines.nextFilled(); line && line->line <= kLastLine; line = lines.nextFilled()) {
        Span rest = *line;
        const auto word = [&] { return rest.takeWord("%/#:=,;\" \t").text; };
        if (!equalsIgnoringCase(word(), "grid")) continue;
        const std::string_view name = word();
        const auto* grid = std::find_if(kGrids.begin(), kGrids.end(),
                                        [&](Grid each) { return equalsIgnoringCase(name, nameOf(each)); });
        if (grid != kGrids.end() && word().empty()) return GridLine{*grid, *line};
    }
    return std::nullopt;
}

} // namespace dominoscope
