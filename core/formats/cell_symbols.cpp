#include "core/formats/cell_symbols.h"

#include "core/basics/as_is.h"
#include "core/board/editing.h"
#include "core/board/halves.h"
#include "core/formats/label_grid.h"
#include "core/formats/reading_note.h"
#include "core/formats/symbol_looks.h"

#include <fmt/format.h>

#include <algorithm>

namespace dominoscope {

namespace {

using Symbol = SymbolGrid::Symbol;

/// What a grid's symbols stand for under one rule.
struct Meanings {
    /// For each symbol; nothing for one that the rule does not know.
    std::vector<std::optional<Square>> squares;
    /// Ends the sentence "a cell is …".
    Phrase expected = {};
    /// The left, upper, right and lower half of a domino.
    std::string_view halves = "LURD";
    /// The symbol whose meaning is a guess, if there is one.
    int guess = SymbolGrid::kBlank;

    template <class Rule>
    Meanings(const SymbolGrid& grid, Rule squareFor) : squares{Square::Blocked} {
        for (const Symbol& symbol : std::span(grid.symbols()).subspan(1))
            squares.push_back(symbol.settled ? symbol.settled : std::optional<Square>(squareFor(symbol.text)));
    }
    [[nodiscard]] std::size_t firstUnknown() const {
        return std::find(squares.begin(), squares.end(), std::nullopt) - squares.begin();
    }
    [[nodiscard]] bool knowsAll() const { return firstUnknown() == squares.size(); }
};

Meanings chosenMeanings(const SymbolGrid& grid, std::string_view free) {
    Meanings meanings(
        grid, [&](std::string_view symbol) { return grid.isListed(symbol, free) ? Square::Free : Square::Blocked; });
    if (holdsOnly(free, " ")) meanings.squares[SymbolGrid::kBlank] = Square::Free;
    return meanings;
}

Meanings dottedMeanings(const SymbolGrid& grid) {
    constexpr std::string_view kBlocked = "#*Xx";
    const char blocked = *std::max_element(kBlocked.begin(), kBlocked.end(), [&](const char& left, const char& right) {
        return grid.countOf({&left, 1}) < grid.countOf({&right, 1});
    });
    // The first arrow is a first half, which tells whether arrows point away from their partner or at it.
    const auto arrow = std::find_if(grid.symbols().begin(), grid.symbols().end(), [](const Symbol& symbol) {
        return symbol.text.size() == 1 && isOneOf(symbol.text[0], "<>^v");
    });
    const std::string_view halves = arrow == grid.symbols().end() || grid.grid() != kSquares
                                        ? "LURD"
                                        : (isOneOf(arrow->text[0], "<^") ? "<^>v" : ">v<^");
    Meanings meanings(grid, [&](std::string_view symbol) -> std::optional<Square> {
        if (symbol.size() != 1) return std::nullopt;
        if (isOneOf(symbol[0], kBlocked)) return symbol[0] == blocked ? std::optional(Square::Blocked) : std::nullopt;
        if (!grid.grid().hasDominoes()) return symbol == "." ? std::optional(Square::Free) : std::nullopt;
        const std::size_t side = halves.find(symbol[0]);
        return side < halves.size() ? halfToward(kDirections[side]) : squareOf(symbol[0]);
    });
    meanings.expected = grid.grid().hasDominoes() ? oneOf({verbatim(fmt::format(". {} L R U", blocked)), verbatim("D")})
                                                  : oneOf({verbatim("."), asIs(blocked)});
    meanings.halves = halves;
    return meanings;
}

/// Of two symbols, the one with more of this is free.
int freenessOf(std::string_view symbol) {
    if (lookOf(symbol) != Look::Unknown) return lookOf(symbol) == Look::Empty ? 3 : -3;
    if (symbol == "1" || equalsIgnoringCase(symbol, "o") || equalsIgnoringCase(symbol, "true")) return 1;
    if (equalsIgnoringCase(symbol, "x")) return -2;
    return equalsIgnoringCase(symbol, "false") ? -1 : 0;
}

Meanings pairedMeanings(const SymbolGrid& grid) {
    std::vector<Symbol> pair(grid.symbols().begin() + 1, grid.symbols().end());
    std::erase_if(pair, [](const Symbol& symbol) { return symbol.settled.has_value(); });
    const bool isBits = grid.countOf("0") > 0 && grid.countOf("1") > 0;
    std::stable_sort(pair.begin(), pair.end(), [&](const Symbol& left, const Symbol& right) {
        const auto weight = [&](const Symbol& each) {
            return std::pair(isBits && holdsOnly(each.text, "01"), each.count);
        };
        return weight(left) > weight(right);
    });
    pair.resize(2);
    std::string_view free = pair[0].text;
    std::string_view blocked = pair[1].text;
    if (!blocked.empty() && freenessOf(blocked) > freenessOf(free)) std::swap(free, blocked);
    // One symbol draws the board, unless it fills a rectangle as it would in a board with no free cell.
    const bool fillsRectangle = grid.symbols()[SymbolGrid::kBlank].count == 0 && grid.grid() == kSquares;
    if (blocked.empty() && (free == "0" || (lookOf(free) == Look::Filled && fillsRectangle))) std::swap(free, blocked);
    Meanings meanings(grid, [&](std::string_view symbol) -> std::optional<Square> {
        // A question mark is what an old encoding leaves of a symbol that it lacks.
        if (symbol == "?" || symbol == "\uFFFD" || (symbol != free && symbol != blocked)) return std::nullopt;
        return symbol == free ? Square::Free : Square::Blocked;
    });
    meanings.expected = oneOf({verbatim(std::min(free, blocked)), verbatim(std::max(free, blocked))});
    const auto first = std::find(meanings.squares.begin(), meanings.squares.end(), Square::Free);
    meanings.guess = first == meanings.squares.end() ? 1 : static_cast<int>(first - meanings.squares.begin());
    return meanings;
}

Result<void> checkLozenges(const Board& board, const SymbolGrid& grid) {
    for (Index at = board.firstIndex(); at < board.endIndex() && board.grid() == kTriangles; ++at) {
        if (board[at] == Square::UpperHalf && !board.touches(at, Direction::Down))
            return Failure(grid.errorAt(board.cellAt(at),
                                        say("this triangle points down, so it shares no side with the one below")));
    }
    return {};
}

Result<BoardReading> readingBy(const SymbolGrid& grid, const Meanings& meanings, bool invert) {
    if (!meanings.knowsAll()) {
        const Symbol& unknown = grid.symbols()[meanings.firstUnknown()];
        return Failure(
            grid.errorAt(unknown.first, say("unexpected %1; a cell is %2, unless --free names the free symbols",
                                            {asIs(quote(unknown.text)), meanings.expected})));
    }
    std::vector<Square> squares(meanings.squares.size());
    std::transform(meanings.squares.begin(), meanings.squares.end(), squares.begin(),
                   [](const std::optional<Square>& square) { return square.value_or(Square::Blocked); });
    BoardReading reading{grid.board(squares[SymbolGrid::kBlank])};
    grid.forEachCell([&](Cell cell, int symbol) { reading.board[cell] = squares[symbol]; });
    const auto locate = [&](Cell cell) { return grid.errorAt(cell); };
    if (const Result<void> whole = checkHalves(reading.board, locate, meanings.halves); !whole) return failureOf(whole);
    if (const Result<void> joined = checkLozenges(reading.board, grid); !joined) return failureOf(joined);
    if (invert) reading.board = inverted(std::move(reading.board));

    const std::int64_t blanks = grid.symbols()[SymbolGrid::kBlank].count;
    const auto remarkOn = [&](const Phrase& what, int symbol) {
        const bool isFree = (squares[symbol] == Square::Free) != invert;
        reading.remarks.push_back(remarkOnSymbol(what, isFree));
    };
    if (blanks > 0 && (grid.grid() == kSquares || grid.grid() == kCubes)) remarkOn(say("a blank"), SymbolGrid::kBlank);
    reading.guessed = meanings.guess != SymbolGrid::kBlank;
    if (reading.guessed) remarkOn(asIs(quote(grid.symbols()[meanings.guess].text)), meanings.guess);
    reading.isBits = grid.countOf("01") + blanks == grid.cellCount();
    return reading;
}

/// The symbols of `--blocked` are settled. The others are halves or labels only if they make whole pieces.
Result<BoardReading> readUnblocked(const SymbolGrid& grid, bool invert) {
    const auto halfOrDot = [](std::string_view symbol) {
        return symbol.size() == 1 && isOneOf(symbol[0], ".LRUD") ? squareOf(symbol[0]) : std::nullopt;
    };
    if (grid.grid().hasDominoes()) {
        if (Result<BoardReading> halves = readingBy(grid, Meanings(grid, halfOrDot), invert)) return halves;
    }
    if (std::optional<BoardReading> tiling = readLabels(grid, invert, true)) return std::move(*tiling);
    return readingBy(grid, Meanings(grid, [](std::string_view) { return Square::Free; }), invert);
}

Result<BoardReading> readByRules(const SymbolGrid& grid, const BoardOptions& options) {
    if (!options.free.empty()) return readingBy(grid, chosenMeanings(grid, options.free), options.invert);
    if (!options.blocked.empty()) return readUnblocked(grid, options.invert);
    std::int64_t dotted = grid.countOf(grid.grid().hasDominoes() ? ".LRUDlrud<>^v" : ".");
    for (const Symbol& symbol : grid.symbols())
        dotted += symbol.settled ? symbol.count : 0;
    const Meanings ours = dottedMeanings(grid);
    if (dotted > 0 && ours.knowsAll()) return readingBy(grid, ours, options.invert);
    if (std::optional<BoardReading> tiling = readLabels(grid, options.invert)) return std::move(*tiling);
    const Meanings pair = pairedMeanings(grid);
    const bool isMostlyOurs = dotted > 0 && 2 * (dotted + grid.countOf("#*X")) >= grid.cellCount();
    return readingBy(grid, !pair.knowsAll() && isMostlyOurs ? ours : pair, options.invert);
}

} // namespace

Result<BoardReading> readSymbols(const SymbolGrid& grid, const BoardOptions& options) {
    if (grid.symbols().size() == 1) return refuse(say("the rows of the board have no cells"), grid.lineOf(0), 1);
    Result<BoardReading> reading = readByRules(grid, options);
    if (!reading) return reading;
    reading->remarks.insert(reading->remarks.begin(), grid.notes().begin(), grid.notes().end());
    const auto isBlocked = [](const Symbol& symbol) { return symbol.settled == Square::Blocked; };
    if (!options.blocked.empty() && std::none_of(grid.symbols().begin(), grid.symbols().end(), isBlocked))
        reading->remarks.push_back(say("no cell has a symbol of --blocked"));
    return reading;
}

} // namespace dominoscope
