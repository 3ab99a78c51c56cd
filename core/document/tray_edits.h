#pragma once

#include "core/document/document.h"
#include "core/pieces/search/budget.h"

namespace dominoscope {

/// Whether it is to be tiled with something other than dominoes or lozenges. Hexagons and cubes always are.
[[nodiscard]] bool hasTray(const Subject& subject);
/// The grid's `defaultTray`, unless it has a tray.
[[nodiscard]] const pieces::Tray& trayOf(const Subject& subject);
/// The tray's pieces that lie on it, as they are stored. Dominoes are stored in the board; `laidOn` has either.
[[nodiscard]] const std::vector<pieces::Placement>& piecesOn(const Subject& subject);
/// The cells and the pieces that are left.
[[nodiscard]] pieces::Remainder restOf(const Subject& subject);
/// The brush's colors for each index of the board, even if none were put on.
[[nodiscard]] pieces::Coloring colorsOf(const Subject& subject);
/// For all that is graded or handed out: about 20 seconds of counted work, which ends the same on any machine.
inline constexpr pieces::Budget kTaskBudget{
    .seconds = std::numeric_limits<double>::infinity(), .threads = 1, .work = 20'000'000'000};
[[nodiscard]] pieces::Budget budgetOf(const Settings& settings);

/// The subject, which needs a board, as a free board with this tray. Laid pieces stay if the tray has them.
[[nodiscard]] Subject withTray(Subject subject, pieces::Tray tray);
/// Lifts each laid piece that the board or the tray no longer allows, and renames those that another piece can be.
void refit(FreeBoard& board);

} // namespace dominoscope
