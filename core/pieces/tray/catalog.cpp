#include "core/pieces/tray/catalog.h"

#include "core/pieces/tray/drawing.h"
#include "core/pieces/tray/noun.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dominoscope::pieces {

namespace {

using NamedDrawing = std::pair<const char*, const char*>;

std::vector<Piece> drawnPieces(Grid grid, std::initializer_list<NamedDrawing> drawings) {
    std::vector<Piece> pieces;
    for (const auto& [name, drawing] : drawings)
        pieces.push_back({name, shapeOfDrawing(drawing, grid).value()});
    return pieces;
}

std::vector<Piece> polyominoes() {
    return drawnPieces(kSquares,
                       {{"I3", "###"},         {"L3", "#./##"},       {"I4", "####"},        {"O4", "##/##"},
                        {"T4", "###/.#."},     {"L4", "#./#./##"},    {"J4", ".#/.#/##"},    {"S4", ".##/##."},
                        {"Z4", "##./.##"},     {"F5", ".##/##./.#."}, {"I5", "#####"},       {"L5", "#./#./#./##"},
                        {"N5", ".#/.#/##/#."}, {"P5", "##/##/#."},    {"T5", "###/.#./.#."}, {"U5", "#.#/###"},
                        {"V5", "#../#../###"}, {"W5", "#../##./.##"}, {"X5", ".#./###/.#."}, {"Y5", ".#/##/.#/.#"},
                        {"Z5", "##./.#./.##"}});
}

/// With the three of the Soma cube that are not flat, by their usual letters.
std::vector<Piece> polycubes() {
    std::vector<Piece> all = polyominoes();
    const std::vector<Piece> solid =
        drawnPieces(kCubes, {{"A4", "##/#.//.#/.."}, {"B4", "##/#.//../#."}, {"P4", "##/#.//#./.."}});
    all.insert(std::find_if(all.begin(), all.end(), [](const Piece& piece) { return piece.size() == 5; }),
               solid.begin(), solid.end());
    return all;
}

/// The flattest, so that a drawing has few rows.
Shape usualLieOf(const Shape& shape, bool flips, Grid grid) {
    const std::vector<Shape> ways = orientationsOf(shape, flips, grid);
    return *std::min_element(ways.begin(), ways.end(), [](const Shape& one, const Shape& other) {
        return heightOf(one) != heightOf(other) ? heightOf(one) < heightOf(other) : one < other;
    });
}

/// All shapes of `size` cells, each made of a smaller one and a neighbor.
std::set<Shape> polyformsOf(Grid grid, int size, bool flips) {
    std::set<Shape> shapes{Shape{Cell{}}};
    for (int grown = 1; grown < size; ++grown) {
        std::set<Shape> larger;
        for (const Shape& shape : shapes) {
            for (const Cell cell : shape) {
                for (const Cell step : grid.stepsFrom(cell)) {
                    Shape cells = shape;
                    cells.push_back(shifted(cell, step));
                    if (cells = shapeOf(std::move(cells), grid); cells.size() > shape.size())
                        larger.insert(std::move(cells));
                }
            }
        }
        shapes.clear();
        for (const Shape& shape : larger)
            shapes.insert(usualLieOf(shape, flips, grid));
    }
    return shapes;
}

/// Those with names come first. `shapes` are on `from`, and one cube thick if the set is for a box.
PieceSet generatedSet(const char* name, Grid grid, Grid from, int size, bool isOneSided = false) {
    const bool flips = !isOneSided && from != kCubes;
    std::set<Shape> shapes = polyformsOf(from, size, flips);
    PieceSet set{name, {}, isOneSided};
    for (const Piece& piece : namedPieces(from)) {
        if (piece.size() == size && shapes.erase(usualLieOf(piece.cells, flips, from)) > 0) set.pieces.push_back(piece);
    }
    for (const Shape& shape : shapes)
        set.pieces.push_back(pieceFromCells(shape, false, grid).value());
    return set;
}

PieceSet somaSet() {
    PieceSet set{"soma"};
    for (const Piece& piece : namedPieces(kCubes)) {
        if (piece.size() < 5 && std::string_view("LTSABP").find(piece.name[0]) != std::string_view::npos)
            set.pieces.push_back(piece);
    }
    return set;
}

std::vector<PieceSet> setsOn(Grid grid) {
    const auto own = [&](const char* name, int size) { return generatedSet(name, grid, grid, size); };
    const auto flat = [&](const char* name, int size) { return generatedSet(name, grid, kSquares, size); };
    if (grid == kTriangles) return {own("tetriamonds", 4), own("pentiamonds", 5), own("hexiamonds", 6)};
    if (grid == kHexagons) return {own("trihexes", 3), own("tetrahexes", 4), own("pentahexes", 5)};
    if (grid == kCubes)
        return {somaSet(),
                own("tetracubes", 4),
                own("pentacubes", 5),
                flat("pentominoes", 5),
                flat("trominoes", 3),
                flat("tetrominoes", 4),
                flat("hexominoes", 6)};
    return {own("trominoes", 3),
            own("tetrominoes", 4),
            own("pentominoes", 5),
            own("hexominoes", 6),
            generatedSet("one-sided-tetrominoes", grid, grid, 4, true),
            generatedSet("one-sided-pentominoes", grid, grid, 5, true)};
}

/// Made when it is first asked for.
template <Grid::Kind kKind>
const std::vector<PieceSet>& keptSets() {
    static const std::vector<PieceSet> kSets = setsOn({kKind});
    return kSets;
}

} // namespace

const std::vector<Piece>& namedPieces(Grid grid) {
    static const std::array kPieces{
        polyominoes(), drawnPieces(kTriangles, {{"triangle", "^"}, {"lozenge", "^v"}, {"trapezoid", "^v^"}}),
        drawnPieces(kHexagons, {{"monohex", "#"}, {"dihex", "##"}, {"I3", "###"}, {"V3", "##/.#"}, {"A3", ".#/##"}}),
        polycubes()};
    return kPieces[static_cast<int>(grid.kind)];
}

const std::vector<PieceSet>& namedSets(Grid grid) {
    using enum Grid::Kind;
    constexpr std::array kKeepers{keptSets<Squares>, keptSets<Triangles>, keptSets<Hexagons>, keptSets<Cubes>};
    return kKeepers[static_cast<int>(grid.kind)]();
}

Result<Piece> pieceFromCells(std::vector<Cell> cells, bool turns, Grid grid) {
    const Shape shape = shapeOf(std::move(cells), grid);
    if (const Result<void> checked = checkShape(shape, grid); !checked) return failureOf(checked);
    const std::vector<Shape> ways = turns ? orientationsOf(shape, false, grid) : std::vector<Shape>(1, shape);
    for (const Piece& piece : namedPieces(grid)) {
        if (std::find(ways.begin(), ways.end(), piece.cells) != ways.end()) return piece;
    }
    const Site size = sizeOf(shape, grid);
    const bool isFull = size.layer * size.row * size.column == std::ssize(shape);
    if (isFull && grid == kSquares) return Piece{fmt::format("{}x{}", size.row, size.column), shape};
    if (isFull && grid == kCubes) return Piece{fmt::format("{}x{}x{}", size.layer, size.row, size.column), shape};
    return Piece{drawingOf(shape, grid), shape};
}

std::string wordsFor(const Piece& piece, bool plural, Grid grid) {
    const Noun noun = nounOfShape(0, piece, grid);
    return english(plural ? noun.several : noun.one);
}

std::string wordsFor(const Tray& tray) {
    return english(nounOfTray(tray));
}

const PieceSet* setAt(const Tray& tray, int first) {
    if (first < 0 || first >= tray.count()) return nullptr;
    const Piece& leader = tray.pieces[first];
    const auto matches = [&](const Piece& member, const Piece& piece) {
        return piece == Piece{member.name, member.cells, leader.least, leader.most};
    };
    // Most trays need not wait for the sets to be made.
    if (first + 1 == tray.count()) return nullptr;
    const PieceSet* longest = nullptr;
    for (const PieceSet& set : namedSets(tray.grid)) {
        if (!(set.isOneSided && tray.flips) && std::ssize(set.pieces) <= tray.count() - first &&
            (longest == nullptr || set.pieces.size() > longest->pieces.size()) &&
            std::equal(set.pieces.begin(), set.pieces.end(), tray.pieces.begin() + first, matches))
            longest = &set;
    }
    return longest;
}

} // namespace dominoscope::pieces
