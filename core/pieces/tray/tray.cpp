#include "core/pieces/tray/tray.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"

#include <algorithm>

namespace dominoscope::pieces {

Result<void> checkShape(const Shape& shape, Grid grid) {
    if (shape.empty()) return refuse(say("a piece needs at least one cell"));
    if (shape.size() > kMaxPieceCells) {
        return refuseAsTooLarge(
            say("a piece of %1 cells is past the limit of %2", {std::ssize(shape), asIs(kMaxPieceCells)}));
    }
    const int longest = grid == kCubes ? kMaxBoxSide : kMaxPieceSide;
    for (const Cell cell : shape) {
        const Site site = grid.siteOf(cell);
        if (std::max({site.layer, site.row, site.column}) >= longest || (cell.row >= 0 && site.row < 0))
            return refuseAsTooLarge(say("a piece may be at most %1 cells high and wide", {asIs(longest)}));
    }
    const auto isNegative = [](Cell cell) { return cell.row < 0 || cell.column < 0; };
    if (std::any_of(shape.begin(), shape.end(), isNegative) || shape != shapeOf(shape, grid))
        return refuse(say("a piece's cells must be in reading order, each once, and start in row 0 and column 0"));
    if (!isConnected(shape, grid)) return refuse(say("a piece's cells must hang together through their sides"));
    return {};
}

Result<void> checkTray(const Tray& tray) {
    if (tray.pieces.empty()) return refuse(say("there are no pieces"));
    if (tray.count() > kMaxTrayPieces)
        return refuseAsTooLarge(say("%1 pieces are past the limit of %2", {asIs(tray.count()), asIs(kMaxTrayPieces)}));
    for (const Piece& piece : tray.pieces) {
        if (Result<void> shape = checkShape(piece.cells, tray.grid); !shape) return shape;
        if (piece.least < 0 || piece.least > piece.most)
            return refuse(
                say("there cannot be from %1 to %2 of %3", {asIs(piece.least), asIs(piece.most), asIs(piece.name)}));
        if (piece.least > kMaxCells || (piece.most > kMaxCells && piece.most != kAnyNumber))
            return refuseAsTooLarge(say("a number of pieces may be at most %1", {kMaxCells}));
    }
    return {};
}

Result<void> checkTray(const Tray& tray, const Board& board) {
    if (tray.grid != board.grid()) return refuse(say("the pieces are for another grid than the board"));
    return checkTray(tray);
}

const Tray& defaultTray(Grid grid) {
    const auto pairs = [](const char* name, Grid on) { return Tray{{{name, rectangleShape(1, 2)}}, true, true, on}; };
    static const std::array kTrays{pairs("1x2", kSquares), pairs("lozenge", kTriangles), pairs("dihex", kHexagons),
                                   pairs("1x1x2", kCubes)};
    return kTrays[static_cast<int>(grid.kind)];
}

std::vector<Shape> orientationsIn(const Tray& tray, const Shape& shape) {
    return tray.turns ? orientationsOf(shape, tray.mayFlip(), tray.grid) : std::vector<Shape>(1, shape);
}

std::vector<int> firstTwinsOf(const Tray& tray) {
    std::vector<Shape> smallest;
    std::vector<int> firsts;
    for (const Piece& piece : tray.pieces) {
        const std::vector<Shape> orientations = orientationsIn(tray, piece.cells);
        smallest.push_back(*std::min_element(orientations.begin(), orientations.end()));
        firsts.push_back(
            static_cast<int>(std::find(smallest.begin(), smallest.end(), smallest.back()) - smallest.begin()));
    }
    return firsts;
}

Tray withTwinsMerged(Tray tray) {
    const auto added = [](int one, int other) {
        return static_cast<int>(std::min<std::int64_t>(std::int64_t{one} + other, kAnyNumber));
    };
    const std::vector<int> firsts = firstTwinsOf(tray);
    for (int at = 0; at < tray.count(); ++at) {
        if (firsts[at] == at) continue;
        Piece& first = tray.pieces[firsts[at]];
        first.least = added(first.least, std::exchange(tray.pieces[at].least, 0));
        first.most = added(first.most, std::exchange(tray.pieces[at].most, 0));
    }
    return tray;
}

bool isPlainDominoes(const Tray& tray) {
    if (!tray.grid.hasDominoes() || !tray.turns) return false;
    const auto isDomino = [&](const Piece& piece) { return piece.size() == 2 && isConnected(piece.cells, tray.grid); };
    bool endless = false;
    for (const Piece& piece : tray.pieces) {
        if (piece.most > 0 && (!isDomino(piece) || piece.least > 0)) return false;
        endless = endless || piece.most == kAnyNumber;
    }
    return endless;
}

} // namespace dominoscope::pieces
