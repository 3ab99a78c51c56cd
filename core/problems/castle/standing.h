#pragma once

#include "core/problems/castle/cube_grid.h"

namespace dominoscope::castle {

/// Whether the castle has more cubes in its highest layer than in its lowest, and so stands better upside down.
[[nodiscard]] bool isTopHeavy(const CubeGrid& grid);

/// The construction with its longest layer first. Upside down, each block then lands on the ground or on another.
[[nodiscard]] Stacking constructFromWideSide(int colorCount);

} // namespace dominoscope::castle
