#pragma once

#include "core/pieces/optima/words/telling.h"

namespace dominoscope::pieces::optima {

struct ToldReason {
    std::vector<Beat> beats;
    /// In place of all the beats, where those are many.
    Phrase inShort = {};
};

/// Why nothing beats the bound, short of saying so.
[[nodiscard]] ToldReason tellReason(const Bound& bound, const Tray& tray, Goal goal);
/// Why the tray does not tile the board.
[[nodiscard]] ToldReason tellReason(const Analysis& none, const Tray& tray);

} // namespace dominoscope::pieces::optima
