#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/tray/placement.h"

#include <optional>

namespace dominoscope::pieces::optima {

/// A jam of one form at even steps that would jam the whole plane, filled up at the edges. It tries the widest steps
/// first, for a few dozen milliseconds and a few passes over the board.
[[nodiscard]] std::optional<std::vector<Placement>> findSpacedJam(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces::optima
