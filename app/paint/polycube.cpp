#include "app/paint/polycube.h"

#include "core/problems/castle/mesher.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace dominoscope::app {

QVector3D cornerOfCube(Cell cell) {
    const Site cube = cubeOf(cell);
    return QVector3D(cube.column, -cube.row - 1, cube.layer);
}

Cell cubeBeside(Cell cell, int side) {
    static constexpr std::array<Site, castle::kFaceCount> kSteps{
        {{0, 0, -1}, {0, 0, 1}, {0, 1, 0}, {0, -1, 0}, {-1, 0, 0}, {1, 0, 0}}};
    return shifted(cell, cellOf(kSteps[side]));
}

CubeSides joinsOf(Cell cell, const std::vector<Cell>& cells) {
    CubeSides joined;
    for (int side = 0; side < castle::kFaceCount; ++side)
        joined[side] = std::binary_search(cells.begin(), cells.end(), cubeBeside(cell, side));
    return joined;
}

std::vector<QLineF> creasesOf(const std::vector<Cell>& cells, QVector3D offset, const Projection& projection) {
    const auto has = [&](Cell cell) { return std::binary_search(cells.begin(), cells.end(), cell); };
    std::vector<QLineF> creases;
    std::set<std::array<float, 3>> middles;
    for (const Cell cell : cells) {
        for (int side = 0; side < castle::kFaceCount; ++side) {
            const Face face = cubeFace(cornerOfCube(cell) + offset, side, 0);
            if (!face.isSeen(projection) || has(cubeBeside(cell, side))) continue;
            const std::array axes = castle::axesOf(side);
            const std::array beyond{2 * axes[1], 2 * axes[0] + 1, 2 * axes[1] + 1, 2 * axes[0]};
            const std::array corners = face.corners();
            for (int edge = 0; edge < 4; ++edge) {
                const Cell next = cubeBeside(cell, beyond[edge]);
                if (has(next) && !has(cubeBeside(next, side))) continue;
                const QVector3D middle = corners[edge] + corners[(edge + 1) % 4];
                if (middles.insert({middle.x(), middle.y(), middle.z()}).second)
                    creases.emplace_back(projection(corners[edge]), projection(corners[(edge + 1) % 4]));
            }
        }
    }
    return creases;
}

FaceSheet::FaceSheet(const Face& face, const Projection& projection)
    : center_(projection(face.at(0.5, 0.5))), right_(projection(face.at(1, 0.5)) - projection(face.at(0, 0.5))),
      down_(projection(face.at(0.5, 0)) - projection(face.at(0.5, 1))) {
    // No mark is to show mirrored.
    if (right_.x() * down_.y() < right_.y() * down_.x()) right_ = -right_;
}

double FaceSheet::room() const {
    return std::min(1.0, 1.5 * (right_.x() * down_.y() - right_.y() * down_.x()));
}

PolycubePicture::PolycubePicture(std::vector<Cell> cells)
    : cells_(std::move(cells)), projection_(Camera{.yaw = 28, .pitch = 32}) {
    QRectF extent;
    for (const Cell cell : cells_)
        extent |= projection_.silhouette(cornerOfCube(cell), cornerOfCube(cell) + QVector3D(1, 1, 1)).boundingRect();
    projection_.shift = -extent.topLeft();
    size_ = extent.size();
}

void PolycubePicture::paint(Surface& surface, const std::function<Ink(int)>& inkOf,
                            const std::function<void(int, QPointF)>& mark) const {
    std::vector<int> order(cells_.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rankOf = [&](int cube) { return projection_.rank(cornerOfCube(cells_[cube])); };
    std::stable_sort(order.begin(), order.end(), [&](int one, int other) { return rankOf(one) < rankOf(other); });
    for (const int cube : order) {
        const Ink ink = inkOf(cube);
        const CubeSides joined = joinsOf(cells_[cube], cells_);
        bool marked = !mark;
        // The top, the front and the right.
        for (const int side : {5, 2, 1}) {
            if (joined[side]) continue;
            const Face face = cubeFace(cornerOfCube(cells_[cube]), side, 0);
            QPolygonF outline;
            for (const QVector3D corner : face.corners())
                outline << projection_(corner);
            surface.path(outline, {QColor(shaded(ink.fill, side)), ink.line, ink.width});
            if (side != 5 && !std::exchange(marked, true)) mark(cube, projection_(face.at(0.5, 0.5)));
        }
        if (!marked && !joined[5]) mark(cube, projection_(cornerOfCube(cells_[cube]) + QVector3D(0.5, 0.5, 1)));
    }
}

} // namespace dominoscope::app
