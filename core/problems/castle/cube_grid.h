#pragma once

#include "core/basics/job.h"
#include "core/problems/castle/castle.h"

namespace dominoscope::castle {

using GridPoint = std::array<int, 3>;

/// A cube's faces are numbered 2 · axis for the side toward lower coordinates, and 2 · axis + 1 for the other.
inline constexpr int kFaceCount = 6;
inline constexpr int kNoFace = 6;
inline constexpr int kNoCube = -1;

struct Cube {
    GridPoint position{};
    /// 0 for a color that is out of range.
    int color = 0;
    /// 2 · block + (0 for its first cube, 1 for its second).
    int half = 0;
    /// The face that it shares with its block's other cube.
    int seam = kNoFace;

    [[nodiscard]] int block() const { return half / 2; }
};

/// A castle's cubes on a small grid, with their neighbors. Wide empty gaps are narrowed, so that cubes a billion
/// apart fit one picture and every position is exact as a float; cubes touch here exactly when they do there.
struct CubeGrid {
    /// Sorted by z, y, x and color, so cubes in one place are consecutive.
    std::vector<Cube> cubes;
    /// For each cube and face, the first cube on the other side.
    std::vector<std::array<int, kFaceCount>> neighbors;
    /// For each `Cube::half`, its place in `cubes`.
    std::vector<int> cubeOfHalf;
    /// Positions run from 0 to below this.
    GridPoint extent{};
    bool gapsNarrowed = false;

    [[nodiscard]] int size() const { return static_cast<int>(cubes.size()); }
    /// True for the second and later cubes in one place.
    [[nodiscard]] bool isIntruder(int cube) const {
        return cube > 0 && cubes[cube].position == cubes[cube - 1].position;
    }
};

/// O(blocks · log blocks).
[[nodiscard]] CubeGrid gridOf(const Stacking& answer, const Job& job = {});

/// The coordinates that the answer gave a cube.
[[nodiscard]] inline Point pointOf(const Stacking& answer, const Cube& cube) {
    return answer.blocks[cube.block()].cubes[cube.half % 2];
}

/// For each cube, the lowest-numbered cube that it is joined to through faces: by cubes of its own color, or of any.
[[nodiscard]] std::vector<int> piecesOf(const CubeGrid& grid, bool byColor);

/// Cubes that are joined through faces, in the answer's order.
using Piece = std::vector<int>;

/// The pieces of each color, and under color 0 those of the whole. The largest come first, then the earliest.
[[nodiscard]] std::vector<std::vector<Piece>> piecesBySize(const CubeGrid& grid, int colorCount);

} // namespace dominoscope::castle
