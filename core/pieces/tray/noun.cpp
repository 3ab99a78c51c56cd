#include "core/pieces/tray/noun.h"

#include "core/pieces/tray/catalog.h"

#include <algorithm>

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

} // namespace

Noun nounOfShape(std::int64_t number, const Piece& piece) {
    const auto isThis = [&](const Piece& named) { return named.name == piece.name && named.cells == piece.cells; };
    if (std::any_of(namedPieces().begin(), namedPieces().end(), isThis)) return letteredNoun(number, piece);
    if (piece.size() == 1) return {say("monomino"), say("monominoes"), sayOf(number, "%n monomino", "%n monominoes")};
    if (piece.size() == 2) return {say("domino"), say("dominoes"), sayOf(number, "%n domino", "%n dominoes")};
    const int height = heightOf(piece.cells);
    const int width = widthOf(piece.cells);
    const std::vector<Phrase> size{piece.size()};
    const std::vector<Phrase> sides{height, width};
    if (height * width != piece.size())
        return {say("%1-cell piece", size), say("%1-cell pieces", size),
                sayOf(number, "%n piece of %1 cells", "%n pieces of %1 cells", size)};
    if (height == width)
        return {say("%1 × %2 square", sides), say("%1 × %2 squares", sides),
                sayOf(number, "%n square of %1 × %2", "%n squares of %1 × %2", sides)};
    return {say("%1 × %2 rectangle", sides), say("%1 × %2 rectangles", sides),
            sayOf(number, "%n rectangle of %1 × %2", "%n rectangles of %1 × %2", sides)};
}

} // namespace dominoscope::pieces
