#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces::optima {

[[nodiscard]] Phrase piecesInAll(std::int64_t number);
[[nodiscard]] Phrase cellsInAll(std::int64_t number);
/// "6 × 3 = 18", or only the product if there is nothing to work out.
[[nodiscard]] Phrase productOf(std::int64_t times, std::int64_t each);

/// The tray's only kind of piece, if it has just one. Twins are one kind.
[[nodiscard]] std::optional<int> onlyPieceOf(const Tray& tray);
/// The name of that piece, or else "piece".
[[nodiscard]] Phrase anyPieceOf(const Tray& tray);

} // namespace dominoscope::pieces::optima
