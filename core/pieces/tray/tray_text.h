#pragma once

#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

/// Reads a list such as `T4:15, 2x2:1`. An item is a named piece or set, a rectangle `RxC`, a brick `AxBxC`, or a
/// drawing with `/` between its rows. `:N` after it means exactly N, `:A-B` a range, and `:A-` at least A. Commas or
/// spaces part the items, and case does not matter. A one-sided set keeps the tray from flipping. An error has line 1
/// and the column of its cause.
[[nodiscard]] Result<Tray> readTray(std::string_view list, bool flips = true, bool turns = true, Grid grid = {});

struct TrayReading {
    Tray tray;
    /// What was assumed, and what was probably meant.
    std::vector<Phrase> notes = {};
};

/// The same, with notes.
[[nodiscard]] Result<TrayReading> readList(std::string_view list, bool flips, bool turns, Grid grid);

/// Gives each piece the limits of what follows a colon in a list.
[[nodiscard]] Result<void> applyLimits(std::string_view limits, std::vector<Piece>& pieces);

/// The list that reads back as the same pieces, with whole sets by their names. It does not hold `flips`, `turns` or
/// the grid. On squares it uses only words that every release knows.
[[nodiscard]] std::string listOf(const Tray& tray);
/// The same with the names of all sets, for people to read.
[[nodiscard]] std::string shortListOf(const Tray& tray);

} // namespace dominoscope::pieces
