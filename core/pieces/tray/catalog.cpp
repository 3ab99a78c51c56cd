#include "core/pieces/tray/catalog.h"

#include "core/pieces/tray/noun.h"

#include <fmt/format.h>

#include <algorithm>

namespace dominoscope::pieces {

namespace {

Piece drawnPiece(std::string name, std::string_view drawing) {
    Shape cells;
    Cell next;
    for (const char symbol : drawing) {
        if (symbol == '#') cells.push_back(next);
        next = symbol == '/' ? Cell{next.row + 1, 0} : Cell{next.row, next.column + 1};
    }
    return {std::move(name), std::move(cells)};
}

PieceSet setOfLetters(std::string name, int size, std::string_view letters) {
    PieceSet set{std::move(name)};
    for (const Piece& piece : namedPieces()) {
        if (piece.size() == size && letters.find(piece.name[0]) != std::string_view::npos) set.pieces.push_back(piece);
    }
    return set;
}

bool isRectangle(const Shape& shape) {
    return heightOf(shape) * widthOf(shape) == std::ssize(shape);
}

} // namespace

const std::vector<Piece>& namedPieces() {
    static const std::vector<Piece> all{
        drawnPiece("I3", "###"),         drawnPiece("L3", "#./##"),       drawnPiece("I4", "####"),
        drawnPiece("O4", "##/##"),       drawnPiece("T4", "###/.#."),     drawnPiece("L4", "#./#./##"),
        drawnPiece("J4", ".#/.#/##"),    drawnPiece("S4", ".##/##."),     drawnPiece("Z4", "##./.##"),
        drawnPiece("F5", ".##/##./.#."), drawnPiece("I5", "#####"),       drawnPiece("L5", "#./#./#./##"),
        drawnPiece("N5", ".#/.#/##/#."), drawnPiece("P5", "##/##/#."),    drawnPiece("T5", "###/.#./.#."),
        drawnPiece("U5", "#.#/###"),     drawnPiece("V5", "#../#../###"), drawnPiece("W5", "#../##./.##"),
        drawnPiece("X5", ".#./###/.#."), drawnPiece("Y5", ".#/##/.#/.#"), drawnPiece("Z5", "##./.#./.##")};
    return all;
}

const std::vector<PieceSet>& namedSets() {
    static const std::vector<PieceSet> all{setOfLetters("trominoes", 3, "IL"), setOfLetters("tetrominoes", 4, "IOTLS"),
                                           setOfLetters("pentominoes", 5, "FILNPTUVWXYZ")};
    return all;
}

Result<Piece> pieceFromCells(std::vector<Cell> cells, bool turns) {
    const Shape shape = shapeOf(std::move(cells));
    if (const Result<void> checked = checkShape(shape); !checked) return failureOf(checked);
    const std::vector<Shape> ways = turns ? orientationsOf(shape, false) : std::vector<Shape>(1, shape);
    for (const Piece& piece : namedPieces()) {
        if (std::find(ways.begin(), ways.end(), piece.cells) != ways.end()) return piece;
    }
    return Piece{isRectangle(shape) ? fmt::format("{}x{}", heightOf(shape), widthOf(shape)) : drawingOf(shape), shape};
}

std::string wordsFor(const Piece& piece, bool plural) {
    const Noun noun = nounOfShape(0, piece);
    return english(plural ? noun.several : noun.one);
}

std::string wordsFor(const Tray& tray) {
    constexpr std::size_t kLongestList = 3;
    std::vector<std::string> items;
    for (int at = 0; at < tray.count();) {
        const PieceSet* set = setAt(tray, at);
        std::string words = set != nullptr ? set->name : wordsFor(tray.pieces[at], true);
        if (std::find(items.begin(), items.end(), words) == items.end()) items.push_back(std::move(words));
        at += set != nullptr ? static_cast<int>(set->pieces.size()) : 1;
    }
    const char* const rule = tray.turns ? "" : " that do not turn";
    if (items.size() > kLongestList) return fmt::format("these {} pieces{}", tray.count(), rule);
    std::string sentence;
    for (std::size_t at = 0; at < items.size(); ++at)
        sentence.append(at == 0 ? "" : at + 1 == items.size() ? " and " : ", ").append(items[at]);
    return sentence + rule;
}

const PieceSet* setAt(const Tray& tray, int first) {
    if (first < 0 || first >= tray.count()) return nullptr;
    const Piece& leader = tray.pieces[first];
    const auto matches = [&](const Piece& member, const Piece& piece) {
        return piece == Piece{member.name, member.cells, leader.least, leader.most};
    };
    for (const PieceSet& set : namedSets()) {
        if (std::ssize(set.pieces) <= tray.count() - first &&
            std::equal(set.pieces.begin(), set.pieces.end(), tray.pieces.begin() + first, matches))
            return &set;
    }
    return nullptr;
}

} // namespace dominoscope::pieces
