#pragma once

#include "core/document/setting.h"
#include "core/pieces/tray/placement.h"

namespace dominoscope {

// The piece in hand, which a view's settings describe.

/// The one that was picked or, if the tray has no more of it, the next that it has.
[[nodiscard]] int pieceInHand(const pieces::Tray& tray, const Settings& settings);
[[nodiscard]] pieces::Shape shapeInHand(const pieces::Tray& tray, const Settings& settings);
/// The piece in hand, lying on `cell`: by its middle, or by another of its cells if only that fits. It may not fit.
[[nodiscard]] pieces::Placement heldOver(const pieces::Remainder& left, const Settings& settings, Cell cell);

/// The grid's smallest turn clockwise, and left for right, as seen on the screen.
void turnHand(Settings& settings, Grid grid = {});
void flipHand(Settings& settings, Grid grid = {});
/// Any of the grid's turns, such as `Grid::tipping()`, after those so far.
void turnHandBy(Settings& settings, Grid grid, const Turn& turn);

} // namespace dominoscope
