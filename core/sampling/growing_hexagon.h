#pragma once

#include "core/basics/job.h"
#include "core/basics/random.h"
#include "core/board/lozenge_hexagon.h"

namespace dominoscope {

/// `board` with a uniformly random tiling of `hexagon` on it, by the shuffling of Borodin and Gorin.
/// O(the product of two sides and the rows).
[[nodiscard]] Board shuffle(Board board, const LozengeHexagon& hexagon, Random random, const Job& job = {});

} // namespace dominoscope
