#pragma once

#include "core/basics/job.h"
#include "core/basics/result.h"
#include "core/board/board.h"

namespace dominoscope {

// A flip turns two parallel dominoes that fill a 2 × 2 block, or three lozenges that fill a hexagon of six
// triangles. A block is named by its top left cell.

inline constexpr std::int64_t kMaxFlipPath = 5'000'000;

[[nodiscard]] bool canFlip(const Board& tiling, Index block);

/// Whether it can, and moves no domino that is on `board`.
[[nodiscard]] bool canFlipOn(const Board& board, const Board& tiling, Index block);

/// Turns the block, which must be able to.
void flip(Board& tiling, Index block);

/// The blocks of `tiling` that can turn and are free on `board`, in reading order. O(cells).
[[nodiscard]] std::vector<Index> flippableBlocks(const Board& board, const Board& tiling);

struct FlipPath {
    /// The blocks to turn, in order.
    std::vector<Index> blocks;
    /// If set, there is no path: the tilings differ by a slide around this blocked cell or fixed domino.
    Index hole = kNoCell;

    [[nodiscard]] bool exists() const { return hole == kNoCell; }
};

/// A shortest way to flip `from` into `to` that leaves the dominoes on `board` alone. Refuses what is not a tiling
/// of `board`, and a path of more than `kMaxFlipPath` flips. O(cells + flips).
[[nodiscard]] Result<FlipPath> shortestFlipPath(const Board& board, const Board& from, const Board& to,
                                                const Job& job = {});

} // namespace dominoscope
