#include "core/pieces/tray/noun.h"

#include "core/pieces/tray/catalog.h"

#include <algorithm>
#include <map>

namespace dominoscope::pieces {

namespace {

Noun letteredNoun(std::int64_t number, const Piece& piece) {
    // In a sentence, the letter I reads as a slip.
    if (piece.name.starts_with('I') && piece.size() == 3)
        return {say("straight tromino"), say("straight trominoes"),
                sayOf(number, "%n straight tromino", "%n straight trominoes")};
    if (piece.name.starts_with('I') && piece.size() == 4)
        return {say("straight tetromino"), say("straight tetrominoes"),
                sayOf(number, "%n straight tetromino", "%n straight tetrominoes")};
    if (piece.name.starts_with('I') && piece.size() == 5)
        return {say("straight pentomino"), say("straight pentominoes"),
                sayOf(number, "%n straight pentomino", "%n straight pentominoes")};
    const std::vector letter{verbatim(piece.name.substr(0, 1))};
    if (piece.size() == 3)
        return {say("%1 tromino", letter), say("%1 trominoes", letter),
                sayOf(number, "%n %1 tromino", "%n %1 trominoes", letter)};
    if (piece.size() == 4)
        return {say("%1 tetromino", letter), say("%1 tetrominoes", letter),
                sayOf(number, "%n %1 tetromino", "%n %1 tetrominoes", letter)};
    return {say("%1 pentomino", letter), say("%1 pentominoes", letter),
            sayOf(number, "%n %1 pentomino", "%n %1 pentominoes", letter)};
}

Noun nounBySize(std::int64_t number, const Piece& piece) {
    const std::vector<Phrase> size{piece.size()};
    return {say("%1-cell piece", size), say("%1-cell pieces", size),
            sayOf(number, "%n piece of %1 cells", "%n pieces of %1 cells", size)};
}

Noun nounOfTriangles(std::int64_t number, const Piece& piece) {
    switch (piece.size()) {
    case 1:
        return {say("single triangle"), say("single triangles"),
                sayOf(number, "%n single triangle", "%n single triangles")};
    case 2: return {say("lozenge"), say("lozenges"), sayOf(number, "%n lozenge", "%n lozenges")};
    case 3: return {say("trapezoid"), say("trapezoids"), sayOf(number, "%n trapezoid", "%n trapezoids")};
    default: return nounBySize(number, piece);
    }
}

Noun nounOfHexagons(std::int64_t number, const Piece& piece) {
    if (piece.size() == 1)
        return {say("single hexagon"), say("single hexagons"),
                sayOf(number, "%n single hexagon", "%n single hexagons")};
    if (piece.size() == 2) return {say("dihex"), say("dihexes"), sayOf(number, "%n dihex", "%n dihexes")};
    if (piece.size() > 3) return nounBySize(number, piece);
    // The triangle can lie in two ways, the bar in three and the bend in six.
    switch (orientationsOf(piece.cells, true, kHexagons).size()) {
    case 2:
        return {say("triangular trihex"), say("triangular trihexes"),
                sayOf(number, "%n triangular trihex", "%n triangular trihexes")};
    case 3:
        return {say("straight trihex"), say("straight trihexes"),
                sayOf(number, "%n straight trihex", "%n straight trihexes")};
    default: return {say("bent trihex"), say("bent trihexes"), sayOf(number, "%n bent trihex", "%n bent trihexes")};
    }
}

Noun nounOfCubes(std::int64_t number, const Piece& piece) {
    if (piece.size() == 1)
        return {say("single cube"), say("single cubes"), sayOf(number, "%n single cube", "%n single cubes")};
    const Site size = sizeOf(piece.cells, kCubes);
    if (size.layer * size.row * size.column != piece.size()) {
        const bool isFlat = std::min({size.layer, size.row, size.column}) == 1;
        const bool hasLetter = std::ranges::count(namedPieces(), piece.name, &Piece::name) > 0;
        return isFlat && hasLetter ? letteredNoun(number, piece) : nounBySize(number, piece);
    }
    const std::vector<Phrase> sides{size.layer, size.row, size.column};
    return {say("%1 × %2 × %3 brick", sides), say("%1 × %2 × %3 bricks", sides),
            sayOf(number, "%n brick of %1 × %2 × %3", "%n bricks of %1 × %2 × %3", sides)};
}

} // namespace

Noun nounOfShape(std::int64_t number, const Piece& piece, Grid grid) {
    if (grid == kTriangles) return nounOfTriangles(number, piece);
    if (grid == kHexagons) return nounOfHexagons(number, piece);
    if (grid == kCubes) return nounOfCubes(number, piece);
    const auto isThis = [&](const Piece& named) { return named.name == piece.name && named.cells == piece.cells; };
    if (std::any_of(namedPieces().begin(), namedPieces().end(), isThis)) return letteredNoun(number, piece);
    if (piece.size() == 1) return {say("monomino"), say("monominoes"), sayOf(number, "%n monomino", "%n monominoes")};
    if (piece.size() == 2) return {say("domino"), say("dominoes"), sayOf(number, "%n domino", "%n dominoes")};
    const int height = heightOf(piece.cells);
    const int width = widthOf(piece.cells);
    const std::vector<Phrase> sides{height, width};
    if (height * width != piece.size()) return nounBySize(number, piece);
    if (height == width)
        return {say("%1 × %2 square", sides), say("%1 × %2 squares", sides),
                sayOf(number, "%n square of %1 × %2", "%n squares of %1 × %2", sides)};
    return {say("%1 × %2 rectangle", sides), say("%1 × %2 rectangles", sides),
            sayOf(number, "%n rectangle of %1 × %2", "%n rectangles of %1 × %2", sides)};
}

Phrase nounOfSet(std::string_view name) {
    static const std::map<std::string_view, Phrase> kNouns{{"trominoes", say("trominoes")},
                                                           {"tetrominoes", say("tetrominoes")},
                                                           {"pentominoes", say("pentominoes")},
                                                           {"hexominoes", say("hexominoes")},
                                                           {"one-sided-tetrominoes", say("one-sided tetrominoes")},
                                                           {"one-sided-pentominoes", say("one-sided pentominoes")},
                                                           {"tetriamonds", say("tetriamonds")},
                                                           {"pentiamonds", say("pentiamonds")},
                                                           {"hexiamonds", say("hexiamonds")},
                                                           {"trihexes", say("trihexes")},
                                                           {"tetrahexes", say("tetrahexes")},
                                                           {"pentahexes", say("pentahexes")},
                                                           {"soma", say("Soma pieces")},
                                                           {"tetracubes", say("tetracubes")},
                                                           {"pentacubes", say("pentacubes")}};
    const auto found = kNouns.find(name);
    return found == kNouns.end() ? verbatim(name) : found->second;
}

Phrase nounOfTray(const Tray& tray) {
    constexpr std::size_t kLongestList = 3;
    std::vector<Phrase> items;
    for (int at = 0; at < tray.count();) {
        const PieceSet* set = setAt(tray, at);
        Phrase words = set != nullptr ? nounOfSet(set->name) : nounOfShape(0, tray.pieces[at], tray.grid).several;
        if (std::find(items.begin(), items.end(), words) == items.end()) items.push_back(std::move(words));
        at += set != nullptr ? static_cast<int>(set->pieces.size()) : 1;
    }
    const Phrase all =
        items.size() > kLongestList ? sayOf(tray.count(), "this %n piece", "these %n pieces") : allOf(std::move(items));
    return tray.turns ? all : say("%1 that do not turn", {all});
}

} // namespace dominoscope::pieces
