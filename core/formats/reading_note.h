#pragma once

#include "core/basics/phrase.h"
#include "core/board/board.h"

namespace dominoscope {

/// The one note of a reading: the size that was read, then each of `remarks`.
[[nodiscard]] Phrase noteOn(const Board& board, const std::vector<Phrase>& remarks = {});

/// "line 3 was left out", "lines 1, 4 to 6 were left out".
[[nodiscard]] Phrase remarkOnLeftOut(std::vector<int> lines);

/// How a symbol, or "a blank", was taken.
[[nodiscard]] Phrase remarkOnSymbol(const Phrase& symbol, bool isFree);

} // namespace dominoscope
