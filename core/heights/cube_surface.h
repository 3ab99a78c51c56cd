#pragma once

#include "core/heights/heights.h"

namespace dominoscope {

/// A tiling by lozenges, read as faces of cubes that are seen along their diagonal. On the board x runs to the left,
/// y down to the right and z up to the right, and a corner's height is x + y + z.
class CubeSurface {
public:
    struct Face {
        /// The corner with the least coordinates.
        Coordinates corner;
        /// The axis that it faces, which is the number of its `LozengeKind`.
        int axis;
    };

    /// `heights` must be those of `tiling`, on triangles, and not many-valued. O(cells).
    CubeSurface(const Board& tiling, Heights heights);

    [[nodiscard]] const std::vector<Face>& faces() const { return faces_; }
    /// How many face each axis. All tilings of a board agree on that.
    [[nodiscard]] const std::array<int, 3>& counts() const { return counts_; }
    /// The smallest box around it. For a whole hexagon, that is the room whose corner holds the cubes.
    [[nodiscard]] const Coordinates& low() const { return low_; }
    [[nodiscard]] const Coordinates& high() const { return high_; }
    /// How many cubes lie between the box's floor and the level faces.
    [[nodiscard]] std::int64_t cubeCount() const;

    /// For a corner of a lozenge, as `cornersOfTriangle` names it.
    [[nodiscard]] Coordinates pointOf(Cell corner) const;
    /// The least corner of the cube that a flip adds or takes.
    [[nodiscard]] Coordinates cubeOfFlip(const Board& tiling, Index block) const;

private:
    Heights heights_;
    std::vector<Face> faces_;
    std::array<int, 3> counts_{};
    Coordinates low_{};
    Coordinates high_{};
};

/// For a block of lozenges that can flip: true if that adds a cube, and false if it takes one.
[[nodiscard]] inline bool flipAddsCube(const Board& tiling, Index block) {
    return tiling[block] == Square::LeftHalf;
}

} // namespace dominoscope
