#include "core/formats/tray_file.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/board/shapes.h"
#include "core/formats/content_lines.h"
#include "core/formats/coordinate_lists.h"
#include "core/formats/foreign_forms.h"
#include "core/formats/grid_reading.h"
#include "core/formats/header_line.h"
#include "core/formats/other_tools.h"
#include "core/formats/reading_note.h"
#include "core/pieces/tray/catalog.h"
#include "core/pieces/tray/drawing.h"

#include <algorithm>
#include <utility>

namespace dominoscope {

namespace {

Result<DrawnParts> readAnyParts(std::string_view text, Grid grid) {
    if (std::optional<Result<DrawnParts>> listed = readCoordinateLists(text, grid)) return std::move(*listed);
    return refuseMarkupAndOutlines(text).and_then([&] { return readDrawnParts(text, {.grid = grid}); });
}

Phrase countOfPieces(const pieces::Tray& tray) {
    std::int64_t count = 0;
    for (const pieces::Piece& piece : tray.pieces)
        count += piece.least;
    return sayOf(count, "%n piece", "%n pieces");
}

Result<pieces::Tray> trayOfParts(std::vector<DrawnPart> parts, const pieces::Tray& like) {
    pieces::Tray tray = like.with({});
    for (DrawnPart& part : parts) {
        Result<void> added = addToTray(tray, std::move(part.cells), part.copies, part.copies);
        if (added) continue;
        added.error().line = part.line;
        return failureOf(added);
    }
    return pieces::checkTray(tray).map([&] { return tray; });
}

/// Lines of drawing are a list too, but of pieces in any number.
std::optional<Result<pieces::TrayReading>> readAsList(std::string_view text, const pieces::Tray& like) {
    std::vector<int> leftOut;
    std::string list;
    std::vector<std::pair<Span, int>> lines;
    for (const ContentLine& line : contentLinesOf(text, {}, leftOut)) {
        lines.emplace_back(line.span, Span{list}.columnAt(list.size()));
        list.append(line.span.text).push_back(',');
    }
    const std::string_view first = Span{list}.takeWord(", \t").text;
    const Result<pieces::Tray> leader = pieces::readTray(first, true, true, like.grid);
    const bool isNamed = leader && (first.find_first_of("/:") < first.size() || !pieces::isDrawing(first, like.grid));
    // A name or a size may head a drawing.
    const auto isDrawn = [&](const auto& line) {
        return pieces::isDrawing(line.first.trimmed().text, like.grid) && !isOneOf('/', line.first.text);
    };
    if (!isNamed || std::any_of(lines.begin(), lines.end(), isDrawn) || list.find_first_of("([{") < list.size())
        return std::nullopt;
    Result<pieces::TrayReading> reading = pieces::readList(list, like.flips, like.turns, like.grid);
    if (reading) {
        reading->notes.insert(reading->notes.begin(), say("read as the list %1", {shortenedListOf(reading->tray)}));
        return reading;
    }
    Error& error = reading.error();
    const auto line =
        std::find_if(lines.rbegin(), lines.rend(), [&](const auto& each) { return each.second <= error.column; });
    error.line = line->first.line;
    error.column += line->first.column - line->second;
    return reading;
}

Result<BoardAndPieces> partedAtLargest(DrawnParts drawn, const pieces::Tray& like) {
    std::vector<DrawnPart>& parts = drawn.parts;
    if (parts.size() < 2)
        return refuse(say("--pieces parts needs a board and at least one piece, drawn so that they do not touch"), 1,
                      1);
    const auto largest = std::max_element(parts.begin(), parts.end(), [](const DrawnPart& one, const DrawnPart& other) {
        return one.cells.size() < other.cells.size();
    });
    const pieces::Shape shape = pieces::shapeOf(std::move(largest->cells), drawn.grid);
    const int line = largest->line;
    const Site size = pieces::sizeOf(shape, drawn.grid);
    if (const Result<void> fits = checkBoardSize(drawn.grid, size, line); !fits) return failureOf(fits);
    parts.erase(largest);
    return trayOfParts(std::move(parts), {{}, like.flips, like.turns, drawn.grid}).map([&](pieces::Tray tray) {
        BoardReading reading{Board(drawn.grid, size, Square::Blocked)};
        for (const Cell cell : shape)
            reading.board[cell] = Square::Free;
        std::int64_t cells = 0;
        for (const pieces::Piece& piece : tray.pieces)
            cells += std::int64_t{piece.size()} * piece.least;
        reading.remarks = {say("the board is the largest part, from line %1 on, and the others are %2: %3",
                               {asIs(line), countOfPieces(tray), shortenedListOf(tray)})};
        reading.remarks.insert(reading.remarks.end(), drawn.remarks.begin(), drawn.remarks.end());
        if (cells != std::ssize(shape))
            reading.remarks.push_back(say("the pieces have %1 cells and the board has %2", {cells, shape.size()}));
        reading.notes = {english(noteOn(reading.board, reading.remarks))};
        return BoardAndPieces{std::move(reading), std::move(tray), cells == std::ssize(shape)};
    });
}

} // namespace

Result<void> checkPieceFileSize(std::int64_t bytes) {
    if (std::cmp_less_equal(bytes, kMaxPieceFileBytes)) return {};
    return refuseAsTooLarge(say("a file of pieces is past the limit of %1 MiB", {kMaxPieceFileBytes >> 20U}));
}

Result<void> addToTray(pieces::Tray& tray, std::vector<Cell> cells, int least, int most) {
    const pieces::Shape shape = pieces::shapeOf(std::move(cells), tray.grid);
    if (Result<void> checked = pieces::checkShape(shape, tray.grid); !checked) return checked;
    const std::vector<pieces::Shape> ways = pieces::orientationsIn(tray, shape);
    const auto liesAlike = [&](const pieces::Piece& piece) {
        return std::find(ways.begin(), ways.end(), piece.cells) != ways.end();
    };
    auto piece = std::find_if(tray.pieces.begin(), tray.pieces.end(), liesAlike);
    if (piece == tray.pieces.end()) {
        if (tray.count() == pieces::kMaxTrayPieces)
            return refuseAsTooLarge(say("a tray may have at most %1 different pieces", {asIs(pieces::kMaxTrayPieces)}));
        // A mirror image may be the one that has a name.
        const std::vector<pieces::Piece>& named = pieces::namedPieces(tray.grid);
        const auto known = std::find_if(named.begin(), named.end(), liesAlike);
        tray.pieces.push_back(known != named.end() ? *known
                                                   : pieces::pieceFromCells(shape, tray.turns, tray.grid).value());
        piece = tray.pieces.end() - 1;
        piece->most = 0;
    }
    const auto sum = [](std::int64_t one, int other) {
        return static_cast<int>(std::min<std::int64_t>(one + other, pieces::kAnyNumber));
    };
    piece->least = sum(piece->least, least);
    piece->most = sum(piece->most, most);
    return {};
}

Phrase shortenedListOf(const pieces::Tray& tray) {
    constexpr std::size_t kLongestList = 160;
    const std::string list = pieces::shortListOf(tray);
    if (list.size() <= kLongestList) return verbatim(list);
    return verbatim(list.substr(0, std::min(list.rfind(',', kLongestList), kLongestList)) + ",…");
}

Result<pieces::TrayReading> readTrayFile(std::string_view text, const pieces::Tray& like) {
    const Result<void> plain =
        checkPieceFileSize(std::ssize(text)).and_then([&] { return refuseOtherTools(text, true); });
    if (!plain) return failureOf(plain);
    if (const std::optional<GridLine> line = gridLineIn(text); line && line->grid != like.grid)
        return refuse(say("these pieces are on the grid of %1, and the board is on that of %2",
                          {asIs(nameOf(line->grid)), asIs(nameOf(like.grid))}),
                      line->span.line, line->span.column);
    if (std::optional<Result<pieces::TrayReading>> listed = readAsList(text, like)) return std::move(*listed);
    Result<DrawnParts> drawn = readAnyParts(text, like.grid);
    if (!drawn) return failureOf(drawn);
    if (drawn->parts.empty())
        return refuse(say("there are no pieces here; draw each in one symbol, with an empty line between them"), 1, 1);
    return trayOfParts(std::move(drawn->parts), like).map([&](pieces::Tray tray) {
        Phrase note = say("read as %1: %2", {countOfPieces(tray), shortenedListOf(tray)});
        for (const Phrase& remark : drawn->remarks)
            note = say("%1; %2", {note, remark});
        return pieces::TrayReading{std::move(tray), {note}};
    });
}

Result<BoardAndPieces> readBoardAndPieces(std::string_view text, BoardOptions options, const pieces::Tray& like) {
    const Result<void> plain =
        checkPieceFileSize(std::ssize(text)).and_then([&] { return refuseOtherTools(text); }).and_then([&] {
            return refuseMarkupAndOutlines(text);
        });
    if (!plain) return failureOf(plain);
    if (!options.grid) options.grid = gridLineIn(text).value_or(GridLine{}).grid;
    const auto readWith = [&](DottedBlocks dotted) {
        return readDrawnParts(text, options, dotted).and_then([&](DrawnParts drawn) {
            return partedAtLargest(std::move(drawn), like);
        });
    };
    // Dots are gaps among the cells of a piece, and cells among the holes of a board. The sizes tell which.
    Result<BoardAndPieces> first = readWith(DottedBlocks::None);
    for (const DottedBlocks dotted : {DottedBlocks::First, DottedBlocks::All}) {
        if (first && first->addsUp) break;
        if (Result<BoardAndPieces> other = readWith(dotted); other && other->addsUp) return other;
    }
    return first;
}

Error withAdviceOnPieces(Error error, std::string_view text, std::optional<Grid> grid) {
    if (error.pastLimit || error.line == 0 || text.size() > kMaxPieceFileBytes || !refuseOtherTools(text)) return error;
    const Result<DrawnParts> drawn = readAnyParts(text, grid.value_or(kSquares));
    if (!drawn || drawn->parts.size() < 2) return error;
    std::int64_t cells = 0;
    for (const DrawnPart& part : drawn->parts)
        cells += std::ssize(part.cells) * part.copies;
    const Span first = LineReader(text).nextContent().value_or(Span{});
    const std::vector<std::int64_t> sides = numbersOn(first, 3, " \t,;x×");
    const bool hasSize = sides.size() > 1 && checkBoardSize(sides[0], sides[1]);
    const bool addsUp = hasSize && error.line == first.line && sides[0] * sides[1] == cells;
    // Boards with a header each are cases, and dots are mostly a board's.
    if (addsUp ? drawn->blocks < 2 && sides.size() < 3 : drawn->blocks < 2 || isOneOf('.', text)) return error;
    if (hasSize)
        return refuse(say("this looks like a size and then pieces; give the board as rect:%1x%2, and this file to "
                          "--pieces",
                          {asIs(sides[0]), asIs(sides[1])}),
                      first.line, first.column)
            .value();
    return refuse(
               say("%1; if these are pieces, give a board such as rect:6x10, and this file to --pieces", {error.why()}),
               error.line, error.column)
        .value();
}

} // namespace dominoscope
