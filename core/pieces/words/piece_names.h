#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

// Noun phrases. A piece whose words would also fit another shape in the tray goes by its spelling in a list.

/// "T tetromino"
[[nodiscard]] Phrase nameOf(const Tray& tray, int piece);
/// "T tetrominoes"
[[nodiscard]] Phrase pluralOf(const Tray& tray, int piece);
/// "15 T tetrominoes", "3 squares of 2 × 2"
[[nodiscard]] Phrase numberOf(std::int64_t number, const Tray& tray, int piece);

/// "The tray asks for exactly 15 T tetrominoes and at most 1 domino." Empty if no piece is limited.
[[nodiscard]] Phrase tellLimits(const Tray& tray);

} // namespace dominoscope::pieces
