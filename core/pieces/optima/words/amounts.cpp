#include "core/pieces/optima/words/amounts.h"

#include "core/pieces/words/piece_names.h"

#include <algorithm>

namespace dominoscope::pieces::optima {

Phrase piecesInAll(std::int64_t number) {
    return sayOf(number, "%n piece", "%n pieces");
}

Phrase cellsInAll(std::int64_t number) {
    return sayOf(number, "%n cell", "%n cells");
}

Phrase productOf(std::int64_t times, std::int64_t each) {
    return times <= 1 || each <= 1 ? Phrase(times * each) : say("%1 × %2 = %3", {times, each, times * each});
}

std::optional<int> onlyPieceOf(const Tray& tray) {
    const Tray merged = withTwinsMerged(tray);
    const auto isThere = [](const Piece& piece) { return piece.most > 0; };
    if (std::count_if(merged.pieces.begin(), merged.pieces.end(), isThere) != 1) return std::nullopt;
    return static_cast<int>(std::find_if(merged.pieces.begin(), merged.pieces.end(), isThere) - merged.pieces.begin());
}

Phrase anyPieceOf(const Tray& tray) {
    const std::optional<int> only = onlyPieceOf(tray);
    return only ? nameOf(tray, *only) : say("piece");
}

} // namespace dominoscope::pieces::optima
