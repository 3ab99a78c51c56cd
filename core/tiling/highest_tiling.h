#pragma once

#include "core/basics/job.h"
#include "core/board/board.h"

#include <optional>

namespace dominoscope {

/// A tiling of a board of free and blocked squares by Thurston's method, which needs each hole to have as many light
/// cells as dark ones. It gives up after O(cells) steps, so a board may have a tiling though none is found.
[[nodiscard]] std::optional<Board> highestTiling(Board board, const Job& job = {});

} // namespace dominoscope
