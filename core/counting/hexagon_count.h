#pragma once

#include "core/board/lozenge_hexagon.h"

#include <vector>

namespace dominoscope {

struct PrimePower {
    int prime = 2;
    int exponent = 0;
};

/// The number of tilings of a hexagon by MacMahon's formula, as a product. O(sides · log log sides).
[[nodiscard]] std::vector<PrimePower> factorsOfCount(const LozengeHexagon& hexagon);

} // namespace dominoscope
