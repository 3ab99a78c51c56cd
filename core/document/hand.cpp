#include "core/document/hand.h"

#include "core/document/settings.h"
#include <algorithm>
#include <cstdlib>

namespace dominoscope {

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
    if (tray.flips && setting::kMirrored.in(settings)) shape = pieces::flipped(std::move(shape));
    for (int turns = setting::kQuarterTurns.in(settings)&3; turns > 0; --turns)
        shape = pieces::turned(std::move(shape));
    return shape;
}

pieces::Placement heldOver(const pieces::Remainder& left, const Settings& settings, Cell cell) {
    const pieces::Shape shape = shapeInHand(left.tray, settings);
    const auto offCenter = [height = pieces::heightOf(shape), width = pieces::widthOf(shape)](Cell grip) {
        return std::abs(2 * grip.row + 1 - height) + std::abs(2 * grip.column + 1 - width);
    };
    std::vector<Cell> grips = shape;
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

void turnHand(Settings& settings) {
    setting::kQuarterTurns.set(settings, (setting::kQuarterTurns.in(settings) % 4 + 1) & 3);
}

void flipHand(Settings& settings) {
    setting::kMirrored.set(settings, !setting::kMirrored.in(settings));
    setting::kQuarterTurns.set(settings, -setting::kQuarterTurns.in(settings)&3);
}

} // namespace dominoscope
