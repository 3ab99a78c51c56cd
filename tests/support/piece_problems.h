#pragma once

#include "core/pieces/search/budget.h"
#include "core/pieces/tray/tray.h"

#include <string_view>

namespace dominoscope::testing {

/// No result of a test may depend on the speed of the machine.
inline constexpr pieces::Budget kNoHurry{.seconds = 500};

/// Each fits in 3 × 3, so 24 × 27 has room for all. Single cells fill the rest.
inline constexpr const char* kSeventyTwoPieces =
    "###/##./##.:12,###/##./.##:12,.##/###/##.:12,##./###/##.:12,###/#../###:12,###/.#./###:12,1x1";

struct PieceProblem {
    Board board;
    pieces::Tray tray;

    /// For the message of a failure.
    [[nodiscard]] std::string text() const;
};

/// A rectangle such as `8x8`, less cells that count from 1: `8x8 -1,1 -8,8`.
[[nodiscard]] Board rectangleLess(const std::string& words);
/// The list must be well formed.
[[nodiscard]] pieces::Tray trayOf(std::string_view list, bool flips = true);

/// The board is as `rectangleLess` takes it, or a name such as `box:3x4x5`. With `hexagons ` before it, it is of those.
[[nodiscard]] PieceProblem problemOf(const std::string& board, std::string_view list);

/// Up to four pieces, often twins or limited, on at most `side` × `side` cells. The area is mostly one that the
/// pieces can have, plus `extraCells`, and half the boards have a symmetry.
[[nodiscard]] PieceProblem randomPieceProblem(std::uint64_t seed, int side = 5, int extraCells = 0);

} // namespace dominoscope::testing
