#include "core/heights/cube_surface.h"

#include "core/board/lozenge_kind.h"

#include <algorithm>
#include <stdexcept>

namespace dominoscope {

CubeSurface::CubeSurface(const Board& tiling, Heights heights) : heights_(std::move(heights)) {
    if (tiling.grid() != kTriangles || heights_.manyValued())
        throw std::invalid_argument("only lozenges that have heights are faces of cubes");
    for (Index at = tiling.firstIndex(), end = tiling.endIndex(); at < end; at += 2) {
        if (!isHalf(tiling[at])) continue;
        // Half a square reaches as far along each axis as the whole.
        const std::array<Cell, 3> corners = cornersOfTriangle(tiling.cellAt(at));
        Face face{pointOf(corners[0]), static_cast<int>(lozengeKindOf(at, tiling[at]))};
        if (faces_.empty()) low_ = high_ = face.corner;
        for (const Cell corner : corners) {
            const Coordinates point = pointOf(corner);
            for (int axis = 0; axis < 3; ++axis) {
                face.corner[axis] = std::min(face.corner[axis], point[axis]);
                low_[axis] = std::min(low_[axis], point[axis]);
                high_[axis] = std::max(high_[axis], point[axis]);
            }
        }
        ++counts_[face.axis];
        faces_.push_back(face);
    }
}

std::int64_t CubeSurface::cubeCount() const {
    std::int64_t count = 0;
    for (const Face& face : faces_)
        count += face.axis == 2 ? face.corner[2] - low_[2] : 0;
    return count;
}

Coordinates CubeSurface::pointOf(Cell corner) const {
    // The corner's column is y + z - 2x, and its row y - z + 1.
    const int height = heights_.at(corner).value();
    const int x = (height - corner.column) / 3;
    const int y = (height - x + corner.row - 1) / 2;
    return {x, y, height - x - y};
}

Coordinates CubeSurface::cubeOfFlip(const Board& tiling, Index block) const {
    Coordinates point = pointOf(shifted(tiling.cellAt(block), {1, 2}));
    for (int& coordinate : point)
        coordinate -= flipAddsCube(tiling, block) ? 0 : 1;
    return point;
}

} // namespace dominoscope
