#include "core/pieces/tray/list_words.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/pieces/tray/catalog.h"
#include "core/text/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace dominoscope::pieces {

namespace {

struct Synonym {
    Grid grid;
    std::string_view word;
    std::string_view name;
};

constexpr std::array kSynonyms{Synonym{kSquares, "monomino", "1x1"},         Synonym{kSquares, "domino", "1x2"},
                               Synonym{kTriangles, "moniamond", "triangle"}, Synonym{kTriangles, "diamond", "lozenge"},
                               Synonym{kTriangles, "triamond", "trapezoid"}, Synonym{kCubes, "monomino", "1x1x1"},
                               Synonym{kCubes, "monocube", "1x1x1"},         Synonym{kCubes, "domino", "1x1x2"},
                               Synonym{kCubes, "dicube", "1x1x2"},           Synonym{kCubes, "tricubes", "trominoes"}};

/// "dominoes", "dominos" and "lozenges" name one piece, and "pentominos" a set.
bool isFormOf(std::string_view word, std::string_view name) {
    if (name.ends_with("oes")) name.remove_suffix(2);
    const std::string_view ending = word.substr(std::min(word.size(), name.size()));
    return equalsIgnoringCase(word.substr(0, name.size()), name) &&
           (equalsIgnoringCase(ending, "s") || equalsIgnoringCase(ending, "es"));
}

bool spells(std::string_view word, std::string_view name) {
    return equalsIgnoringCase(word, name) || (name.size() > 2 && isFormOf(word, name));
}

/// Those of `2x3` or `1×2×4`; none for any other word.
std::vector<int> sidesIn(std::string_view word) {
    std::vector<int> sides;
    while (const std::optional<int> side = numberInList(word.substr(0, word.find_first_not_of("0123456789")))) {
        sides.push_back(*side);
        word.remove_prefix(std::min(word.find_first_not_of("0123456789"), word.size()));
        if (word.empty()) return sides;
        const std::string_view times = characterAt(word, 0);
        if (times != "x" && times != "X" && times != "×") break;
        word.remove_prefix(times.size());
    }
    return {};
}

Result<NamedPieces> pieceWithSides(std::vector<int> sides, Grid grid) {
    if (grid == kCubes && sides.size() == 2) sides.insert(sides.begin(), 1);
    const int longest = grid == kCubes ? kMaxBoxSide : kMaxPieceSide;
    if (*std::max_element(sides.begin(), sides.end()) > longest)
        return refuseAsTooLarge(say("a piece may be at most %1 cells high and wide", {asIs(longest)}));
    const Piece piece{fmt::format("{}", fmt::join(sides, "x")),
                      grid == kCubes ? brickShape(sides[0], sides[1], sides[2]) : rectangleShape(sides[0], sides[1])};
    return checkShape(piece.cells, grid).map([&] { return NamedPieces{{piece}}; });
}

std::optional<Result<NamedPieces>> lookUp(std::string_view word, Grid grid) {
    for (const Synonym& synonym : kSynonyms) {
        if (synonym.grid == grid && spells(word, synonym.word)) word = synonym.name;
    }
    for (const Piece& piece : namedPieces(grid)) {
        if (spells(word, piece.name)) return NamedPieces{{piece}};
    }
    if (const std::vector<int> sides = sidesIn(word); !sides.empty()) {
        const bool fits =
            grid == kCubes ? sides.size() == 2 || sides.size() == 3 : grid == kSquares && sides.size() == 2;
        return fits ? std::optional(pieceWithSides(sides, grid)) : std::nullopt;
    }
    for (const PieceSet& set : namedSets(grid)) {
        if (spells(word, set.name)) return NamedPieces{set.pieces, set.name, set.isOneSided};
    }
    return std::nullopt;
}

Phrase whatToWrite(Grid grid) {
    switch (grid.kind) {
    case Grid::Kind::Squares: break;
    case Grid::Kind::Triangles:
        return say("on triangles, write lozenge, trapezoid, a set such as hexiamonds, or a drawing such as ^v^/v");
    case Grid::Kind::Hexagons:
        return say("on hexagons, write dihex, I3, V3, A3, a set such as tetrahexes, or a drawing such as ###/#");
    case Grid::Kind::Cubes:
        return say("in a box, write a brick such as 1x2x4, a name such as L4, a set such as soma, or a drawing such as "
                   "##/#.//#");
    }
    return say(
        "write a name such as T4, a set such as pentominoes, a rectangle such as 2x3, or a drawing such as #./##");
}

Phrase adviceOn(std::string_view word, Grid grid) {
    // Puzzlers write P, or P-pentomino, for P5.
    std::vector<Phrase> alike;
    for (const Piece& piece : namedPieces(grid)) {
        if (piece.name.size() == 2 && upperCase(word[0]) == piece.name[0] && (word.size() == 1 || word[1] == '-'))
            alike.push_back(verbatim(piece.name));
    }
    if (!alike.empty()) return say("a letter needs its number of cells, so write %1", {oneOf(std::move(alike))});
    for (const Grid other : kGrids) {
        if (other != grid && lookUp(word, other))
            return say("it belongs to the grid of %1; %2", {verbatim(nameOf(other)), whatToWrite(grid)});
    }
    return whatToWrite(grid);
}

} // namespace

std::optional<int> numberInList(std::string_view digits) {
    if (digits.empty() || !holdsOnly(digits, "0123456789")) return std::nullopt;
    return static_cast<int>(std::min(parseInteger(digits).value_or(0), kMaxCells + 1));
}

Result<NamedPieces> piecesNamed(std::string_view word, Grid grid) {
    if (std::optional<Result<NamedPieces>> found = lookUp(word, grid)) return std::move(*found);
    constexpr std::size_t kLongestQuote = 24;
    std::size_t length = std::min(word.size(), kLongestQuote);
    while (length > 0 && length < word.size() && isContinuationByte(word[length]))
        --length;
    return refuse(
        say(R"(there is no piece "%1%2": %3)",
            {asIs(word.substr(0, length)), length < word.size() ? verbatim("…") : Phrase(), adviceOn(word, grid)}));
}

} // namespace dominoscope::pieces
