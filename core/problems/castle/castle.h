#pragma once

#include "core/problems/fault.h"
#include "core/trace/stages.h"

// The block castle (Codeforces gym 102431 I): one 1 × 1 × 2 block for each pair of colors i ≤ j, placed so that
// the whole is connected, and so is each color on its own.

namespace dominoscope::castle {

inline constexpr std::int64_t kLargestCoordinate = 1'000'000'000;

struct Block {
    std::array<std::int64_t, 2> colors{};
    std::array<Point, 2> cubes{};
    /// In the answer's text, where there is one.
    int line = 0;
    friend bool operator==(const Block&, const Block&) = default;
};

/// A castle, right or wrong. Its trace is its blocks in order.
struct Stacking {
    int colorCount = 0;
    std::vector<Block> blocks;
};
/// Its name in earlier releases.
using Answer = Stacking;

constexpr int blockCountFor(int colorCount) {
    return colorCount * (colorCount + 1) / 2;
}

/// Layer z holds the blocks (1, z) … (z, z), which makes each color an L: a column in front and a row behind.
[[nodiscard]] Stacking construct(int colorCount);

/// Splits the blocks into runs that start at one height.
[[nodiscard]] Stages layersOf(const Stacking& answer);

} // namespace dominoscope::castle
