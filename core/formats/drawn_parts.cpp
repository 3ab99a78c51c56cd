#include "core/formats/drawn_parts.h"

#include "core/basics/limits.h"
#include "core/board/parts.h"
#include "core/board/shapes.h"
#include "core/formats/cell_symbols.h"
#include "core/formats/content_lines.h"
#include "core/formats/grid_reading.h"
#include "core/formats/header_line.h"
#include "core/formats/matrix_literal.h"
#include "core/formats/reading_note.h"
#include "core/formats/symbol_looks.h"
#include "core/formats/title_line.h"

#include <algorithm>
#include <set>

namespace dominoscope {

namespace {

bool isGapSymbol(std::string_view symbol) {
    return lookOf(symbol) == Look::Empty || symbol == "0" || symbol == "|" || equalsIgnoringCase(symbol, "false");
}

bool isAlphanumeric(char symbol) {
    return isLetter(symbol) || isDigit(symbol);
}

/// The characters of a line that are no gaps, each once.
std::set<std::string_view> inkOf(std::string_view line) {
    std::set<std::string_view> ink;
    RowLayout().forEachCell(line, [&](std::string_view symbol) {
        if (!isGapSymbol(symbol)) ink.insert(symbol);
    });
    return ink;
}

/// The 2 of a heading such as "L x2" or "2× L"; else 1.
int copiesIn(Span heading) {
    for (Span word = heading.takeWord(" \t:(),"); !word.empty(); word = heading.takeWord(" \t:(),")) {
        for (const std::string_view times : {"x", "×"}) {
            std::optional<std::int64_t> number;
            if (word.text.starts_with(times)) number = parseInteger(word.text.substr(times.size()));
            if (word.text.ends_with(times)) number = parseInteger(word.text.substr(0, word.text.size() - times.size()));
            if (number && *number >= 0) return static_cast<int>(std::min(*number, kMaxCells + 1));
        }
    }
    return 1;
}

struct DrawingBlock {
    /// Only headings such as "layer 2" make several.
    std::vector<Rows> layers = std::vector<Rows>(1);
    int copies = 1;
};

/// Sorts a text's lines into drawings and what is left out.
class BlockFinder {
public:
    BlockFinder(std::string_view text, const BoardOptions& options) : options_(options) {
        const LineList<ContentLine> content = contentLinesOf(text, options.free + options.blocked, leftOut);
        lines_.assign(content.begin(), content.end());
    }

    Result<std::vector<DrawingBlock>> find() {
        int copies = 1;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const Span& line = lines_[at].span;
            if (literalStartIn(line.text) && line.text.find_first_of("\"'01") != std::string_view::npos)
                return addLiterals(at);
            if (isLayerHeading(line) && options_.grid == kCubes) {
                if (!blocks_.empty() && followsLayer_) blocks_.back().layers.emplace_back();
                isOpen_ = followsLayer_;
                continue;
            }
            if (isHeading(at)) {
                leftOut.push_back(line.line);
                copies = copiesIn(line);
                isOpen_ = followsLayer_ = false;
                continue;
            }
            if (!isOpen_ || (startsParagraph(at) && !blocks_.back().layers.back().empty())) {
                blocks_.emplace_back().copies = std::exchange(copies, 1);
                followsLayer_ = at > 0 && isLayerHeading(lines_[at - 1].span);
            }
            blocks_.back().layers.back().add(line);
            isOpen_ = true;
        }
        return std::move(blocks_);
    }

    std::vector<int> leftOut;

private:
    [[nodiscard]] bool startsParagraph(std::size_t at) const {
        return at == 0 || at >= lines_.size() || lines_[at].emptyLinesAbove > 0 || lines_[at].isWalledOff;
    }

    [[nodiscard]] bool isHeading(std::size_t at) const {
        const Span line = lines_[at].span.trimmed();
        const std::set<std::string_view> ink = inkOf(line.text);
        if (filledLength(line.text) == 0 || isOneOf(':', line.text) ||
            (line.text.size() > 2 && holdsOnly(line.text, "=")))
            return true;
        if (std::none_of(line.text.begin(), line.text.end(), isAlphanumeric) || ink.empty()) return false;
        std::size_t below = at + 1;
        while (!startsParagraph(below) && below < at + 8 && inkOf(lines_[below].span.text).empty())
            ++below;
        const Span next = below < lines_.size() ? lines_[below].span : Span{};
        const bool isSize = !numbersOn(line, 3, " \t,x×").empty() && !holdsOnly(line.text, "01 \t,");
        const auto isDrawn = [](const Span& row) {
            return !hasDigit(row.text) || (holdsOnly(row.trimmed().text, "01") && filledLength(row.text) > 1);
        };
        if (isSize && (wordCount(line) > 1 ? isDrawn(next) : !hasDigit(next.text)) &&
            (startsParagraph(at) || isDrawn(lines_[at - 1].span)))
            return true;
        const Span neighbor = startsParagraph(below) && !startsParagraph(at) ? lines_[at - 1].span : next;
        if (isTitle(line, neighbor) && (options_.grid == kSquares || !isRowOfLabels(line, neighbor)) &&
            (!isOpen_ || startsParagraph(at) || wordCount(line) > 1 || inkOf(next.text).size() == 1))
            return true;
        // A short name, right above a drawing in a symbol that it lacks.
        const std::set<std::string_view> drawn = inkOf(next.text);
        if (startsParagraph(below) || drawn.size() != 1 || ink.contains(*drawn.begin())) return false;
        const bool isAfterDrawing = startsParagraph(at) || !isOpen_ || inkOf(lines_[at - 1].span.text) == drawn;
        if (!isAfterDrawing || (ink.size() == 1 && filledLength(line.text) > 1)) return false;
        const char symbol = drawn.begin()->front();
        return !isAlphanumeric(symbol) ||
               (isOneOf(symbol, "xXoO1") && (line.text.size() == 1 || line.text.size() != next.trimmed().text.size()));
    }

    Result<std::vector<DrawingBlock>> addLiterals(std::size_t from) {
        return readMatrixLiterals(std::span(lines_).subspan(from), literalRows_, true).map([&](const auto& matrices) {
            for (const std::vector<Span>& rows : matrices)
                blocks_.push_back({std::vector(1, Rows(rows))});
            return std::move(blocks_);
        });
    }

    const BoardOptions& options_;
    std::vector<ContentLine> lines_;
    std::deque<std::string> literalRows_;
    std::vector<DrawingBlock> blocks_;
    bool isOpen_ = false;
    bool followsLayer_ = false;
};

void addPart(BoardReading& reading, const std::vector<Index>& part) {
    std::vector<Cell>& cells = reading.otherPieces.emplace_back();
    for (const Index at : part)
        cells.push_back(reading.board.cellAt(at));
    std::sort(cells.begin(), cells.end());
}

/// `kinds` has a number for each symbol, and 0 for a gap.
BoardReading partsOfKinds(const SymbolGrid& grid, const std::vector<int>& kinds) {
    BoardReading reading{grid.board(Square::Blocked)};
    std::vector<int> left(reading.board.slotCount());
    grid.forEachCell([&](Cell cell, int symbol) {
        left[reading.board.indexOf(cell)] = kinds[symbol];
        if (kinds[symbol] != 0) reading.board[cell] = Square::Free;
    });
    std::vector<Index> part;
    for (Index start = 0; start < std::ssize(left); ++start) {
        if (left[start] == 0) continue;
        floodFrom(reading.board, start, part,
                  [&, kind = left[start]](Index at) { return left[at] == kind && std::exchange(left[at], 0) != 0; });
        addPart(reading, part);
    }
    return reading;
}

Failure refuseSymbol(const SymbolGrid& grid, const SymbolGrid::Symbol& symbol) {
    return Failure(
        grid.errorAt(symbol.first, say("unexpected %1; draw a piece in one symbol, with dots or spaces for its gaps",
                                       {verbatim(quote(symbol.text))})));
}

/// All that it finds are its `otherPieces`.
Result<BoardReading> readPartSymbols(const SymbolGrid& grid, const BoardOptions& options, bool dotsAreCells) {
    const std::vector<SymbolGrid::Symbol>& symbols = grid.symbols();
    std::vector<int> kinds(symbols.size());
    std::set<int> inks;
    for (int at = 1; at < std::ssize(symbols); ++at) {
        const bool isGap = symbols[at].settled ? symbols[at].settled == Square::Blocked : isGapSymbol(symbols[at].text);
        if (!isGap) inks.insert(kinds[at] = symbols[at].settled ? -1 : at);
    }
    // A question mark is what an old encoding leaves of any symbol that it lacks, and a bracket is a broken list's.
    const auto lost = std::find_if(symbols.begin(), symbols.end(), [](const auto& symbol) {
        return symbol.text.size() == 1 && isOneOf(symbol.text[0], "?()[]{}");
    });
    if (lost != symbols.end() && !lost->settled && options.free.empty()) return refuseSymbol(grid, *lost);
    const bool isTold = !options.free.empty() || !options.blocked.empty() || options.invert || dotsAreCells;
    if (inks.size() == 1 && !isTold) return partsOfKinds(grid, kinds);

    Result<BoardReading> reading = readSymbols(grid, options);
    const bool isTiling = reading && (!reading->labelLines.empty() || reading->board.dominoCount() > 0);
    const auto isLabel = [&](int ink) { return ink > 0 && isAlphanumeric(symbols[ink].text[0]); };
    const auto labels = std::count_if(inks.begin(), inks.end(), isLabel);
    const bool isCrossesAndRings = inks.size() == 2 && grid.countOf("xX") > 0 && grid.countOf("oO") > 0;
    if (!isTiling && !isTold && inks.size() > 1 && !isCrossesAndRings) {
        if (labels == 1) return refuseSymbol(grid, symbols[*std::find_if(inks.begin(), inks.end(), isLabel)]);
        for (int& kind : kinds)
            kind = labels == 0 || isLabel(kind) ? kind : 0;
        return partsOfKinds(grid, kinds);
    }
    if (!reading) return reading;
    const Board& board = reading->board;
    if (!isTiling) forEachPart(board, [&](const std::vector<Index>& part) { addPart(*reading, part); });
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
        if (isFirstHalf(board[at])) addPart(*reading, {at, board.partner(at)});
    }
    std::sort(reading->otherPieces.begin(), reading->otherPieces.end());
    return reading;
}

/// Drawings side by side are pieces, unless bars part them or they are the labeled layers of a tiling.
std::vector<Rows> layersOfBlock(const DrawingBlock& block, Grid grid) {
    if (grid != kCubes || block.layers.size() > 1) return block.layers;
    const Rows& rows = block.layers.front();
    const auto hasLayers = [](const Span& row) { return isOneOf('|', row.text) || inkOf(row.text).size() > 1; };
    return std::any_of(rows.begin(), rows.end(), hasLayers) ? layersIn(rows) : block.layers;
}

} // namespace

Result<DrawnParts> readDrawnParts(std::string_view text, const BoardOptions& options, DottedBlocks dotted) {
    BlockFinder finder(text, options);
    Result<std::vector<DrawingBlock>> blocks = finder.find();
    if (!blocks) return failureOf(blocks);
    DrawnParts found{*options.grid};
    for (DrawingBlock& block : *blocks) {
        std::erase_if(block.layers, [](const Rows& rows) { return rows.empty(); });
        const bool dotsAreCells = dotted == DottedBlocks::All || (dotted == DottedBlocks::First && found.blocks == 0);
        const std::vector<Rows> layers = layersOfBlock(block, found.grid);
        // Flat pieces may stand side by side, wider than any box.
        const Grid grid = found.grid == kCubes && layers.size() == 1 ? kSquares : found.grid;
        Result<BoardReading> reading = readOnGrid(
            layers, grid, options,
            [&](const SymbolGrid& symbols) { return readPartSymbols(symbols, options, dotsAreCells); }, !dotsAreCells);
        if (!reading) return failureOf(reading);
        if (found.grid == kCubes && reading->board.size().row > kMaxBoxSide)
            return failureOf(checkBoardSize(kCubes, reading->board.size(), layers[0].back().line));
        for (std::vector<Cell>& cells : reading->otherPieces) {
            const Site first = grid.siteOf(cells.front());
            found.parts.push_back({std::move(cells), layers[first.layer][first.row].line, block.copies});
        }
        ++found.blocks;
    }
    if (!finder.leftOut.empty()) found.remarks.push_back(remarkOnLeftOut(std::move(finder.leftOut)));
    return found;
}

} // namespace dominoscope
