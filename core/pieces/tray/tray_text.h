#pragma once

#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

/// Reads a list such as `T4:15, 2x2:1`. An item is a named piece or set, a rectangle `RxC`, or a drawing with `/`
/// between its rows. `:N` after it means exactly N, `:A-B` a range, and `:A-` at least A. Commas or spaces part the
/// items, and case does not matter. An error has line 1 and the column of its cause.
[[nodiscard]] Result<Tray> readTray(std::string_view list, bool flips = true, bool turns = true);

/// The list that reads back as the same pieces, with whole sets by their names. It does not hold `flips` or `turns`.
[[nodiscard]] std::string listOf(const Tray& tray);

} // namespace dominoscope::pieces
