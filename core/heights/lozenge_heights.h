#pragma once

#include "core/heights/heights.h"

namespace dominoscope {

/// `heightsOf` for triangles, once it is known that no hole makes the heights many-valued.
[[nodiscard]] Heights lozengeHeightsOf(const Board& tiling, const Job& job);

} // namespace dominoscope
