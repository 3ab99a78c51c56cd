#pragma once

#include "app/paint/layout.h"
#include "app/paint/surface.h"
#include "app/paint/theme.h"

#include <optional>

namespace dominoscope::app {

[[nodiscard]] std::optional<Direction> directionOfKey(int key);

/// The arrows, and in a box Page Up and Page Down, which go to the layer above and below.
[[nodiscard]] bool movesCursor(int key, Grid grid);

/// Where such a key takes the keyboard's cursor. It stays at the board's edge.
[[nodiscard]] Cell cursorAfter(int key, const Board& board, Cell cursor);

void paintCursor(Surface& surface, const Theme& theme, const Layout& layout, Cell cursor);

} // namespace dominoscope::app
