#pragma once

#include "core/board/board.h"

#include <functional>

namespace dominoscope::testing {

struct BoardKind {
    std::string name;
    /// A board of about side × side cells.
    std::function<Board(int side)> make;
    /// One of the four kinds with holes for which the speed targets are set.
    bool hasTarget = false;
};

[[nodiscard]] const std::vector<BoardKind>& boardKinds();

/// The board under a tiling, with `share` of its dominoes blocked.
[[nodiscard]] Board withoutDominoes(Board tiling, double share);

/// A square with `share` of the dominoes of a random tiling blocked.
[[nodiscard]] Board squareWithoutDominoes(int side, double share);

} // namespace dominoscope::testing
