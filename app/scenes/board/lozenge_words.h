#pragma once

#include "app/language/phrases.h"

namespace dominoscope::app {

// The domino stories are told of lozenges too, each time in a whole sentence of its own.

[[nodiscard]] inline QString worded(const Board& board, const QString& ofDominoes, const QString& ofLozenges) {
    return board.grid() == kTriangles ? ofLozenges : ofDominoes;
}

/// "3 dominoes" or "3 lozenges".
[[nodiscard]] inline QString dominoCountOn(const Board& board, std::int64_t number) {
    return board.grid() == kTriangles ? plural(number, "%1 lozenge", "%1 lozenges") : dominoCount(number);
}

} // namespace dominoscope::app
