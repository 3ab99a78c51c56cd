#include "core/document/hand.h"

#include "core/document/settings.h"
#include <algorithm>
#include <cstdlib>

namespace dominoscope {

namespace {

Turn turnInHand(const Settings& settings, Grid grid, bool flips) {
    const int count = static_cast<int>(grid.turns(false).size());
    const int turns = (setting::kQuarterTurns.in(settings) % count + count) % count;
    return grid.turns(true)[turns + (flips && setting::kMirrored.in(settings) ? count : 0)];
}

} // namespace

int pieceInHand(const pieces::Tray& tray, const Settings& settings) {
    const int picked = std::clamp(setting::kPiece.in(settings), 1, tray.count()) - 1;
    for (int ahead = 0; ahead < tray.count(); ++ahead) {
        if (const int piece = (picked + ahead) % tray.count(); tray.pieces[piece].most > 0) return piece;
    }
    return picked;
}

pieces::Shape shapeInHand(const pieces::Tray& tray, const Settings& settings) {
    pieces::Shape shape = tray.pieces[pieceInHand(tray, settings)].cells;
    if (!tray.turns) return shape;
    return pieces::imageOf(std::move(shape), turnInHand(settings, tray.grid, tray.mayFlip()), tray.grid);
}

pieces::Placement heldOver(const pieces::Remainder& left, const Settings& settings, Cell cell) {
    const pieces::Shape shape = shapeInHand(left.tray, settings);
    const Grid grid = left.tray.grid;
    const auto offCenter = [grid, size = pieces::sizeOf(shape, grid)](Cell grip) {
        const Site site = grid.siteOf(grip);
        // A solid is held by its first layer, so that it stands on the one that is pointed at.
        return site.layer * kLayerPitch + std::abs(2 * site.row + 1 - size.row) +
               std::abs(2 * site.column + 1 - size.column);
    };
    std::vector<Cell> grips = shape;
    std::erase_if(grips, [&](Cell grip) { return !grid.allowsShift(shiftBetween(grip, cell)); });
    // A single triangle turns to suit its cell.
    if (grips.empty()) return {pieceInHand(left.tray, settings), {cell}};
    std::stable_sort(grips.begin(), grips.end(),
                     [&](Cell one, Cell other) { return offCenter(one) < offCenter(other); });
    const auto heldBy = [&, piece = pieceInHand(left.tray, settings)](Cell grip) {
        return pieces::placementAt(piece, shape, {cell.row - grip.row, cell.column - grip.column});
    };
    const auto isFree = [&](Cell covered) {
        return left.board.contains(covered) && left.board[covered] == Square::Free;
    };
    for (const Cell grip : grips) {
        if (pieces::Placement held = heldBy(grip); std::all_of(held.cells.begin(), held.cells.end(), isFree))
            return held;
    }
    return heldBy(grips.front());
}

void turnHand(Settings& settings, Grid grid) {
    turnHandBy(settings, grid, grid.clockwise());
}

void flipHand(Settings& settings, Grid grid) {
    turnHandBy(settings, grid, grid.leftToRight());
}

void turnHandBy(Settings& settings, Grid grid, const Turn& turn) {
    const std::span<const Turn> all = grid.turns(true);
    const Turn next = turnInHand(settings, grid, true).then(turn);
    const auto place = std::find(all.begin(), all.end(), next) - all.begin();
    setting::kMirrored.set(settings, next.reflects());
    setting::kQuarterTurns.set(settings, static_cast<int>(place % (std::ssize(all) / 2)));
}

} // namespace dominoscope
