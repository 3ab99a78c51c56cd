#include "app/scenes/many_tilings/cube_stack.h"

#include "app/paint/lozenge.h"
#include "app/scenes/many_tilings/flipping.h"

#include <map>

namespace dominoscope::app {

namespace {

QVector3D vectorOf(const Coordinates& point) {
    return {static_cast<float>(point[0]), static_cast<float>(point[1]), static_cast<float>(point[2])};
}

} // namespace

CubeStack::CubeStack(CubeSurface surface, bool inRoom)
    : surface_(std::move(surface)), inRoom_(inRoom),
      middle_((vectorOf(surface_.low()) + vectorOf(surface_.high())) / 2) {
    if (inRoom_) {
        hull_.add(placeOf(surface_.low()), placeOf(surface_.high()));
        return;
    }
    // A box for each block of space, tight around the faces in it.
    const int side = static_cast<int>((vectorOf(surface_.high()) - middle_).length() / 8) + 1;
    std::map<Coordinates, std::array<Coordinates, 2>> boxes;
    for (const CubeSurface::Face& face : surface_.faces()) {
        const Coordinates& corner = face.corner;
        auto& box =
            boxes.try_emplace({corner[0] / side, corner[1] / side, corner[2] / side}, std::array{corner, corner})
                .first->second;
        for (int axis = 0; axis < 3; ++axis) {
            box[0][axis] = std::min(box[0][axis], corner[axis]);
            box[1][axis] = std::max(box[1][axis], corner[axis] + (axis == face.axis ? 0 : 1));
        }
    }
    for (const auto& box : boxes)
        hull_.add(placeOf(box.second[0]), placeOf(box.second[1]));
}

QVector3D CubeStack::placeOf(const Coordinates& point) const {
    const QVector3D centered = vectorOf(point) - middle_;
    return {centered.y(), -centered.x(), centered.z()};
}

QPointF CubeStack::onBoard(QVector3D place) const {
    const QVector3D point = QVector3D(-place.y(), place.x(), place.z()) + middle_;
    return pointOfCorner({0, 1}) * (point.y() + point.z() - 2 * point.x()) +
           pointOfCorner({1, 0}) * (point.y() - point.z() + 1);
}

QColor CubeStack::colorOf(const Theme& theme, int axis) {
    return lozengeColor(theme, static_cast<LozengeKind>(axis));
}

Face CubeStack::faceOf(const CubeSurface::Face& face, const QColor& color) const {
    constexpr std::array<std::uint8_t, 3> kSides{2, 1, 5};
    return {placeOf(face.corner) - QVector3D(0, face.axis == 0 ? 0 : 1, 0), 1, 1, color.rgb(), kSides[face.axis]};
}

Face CubeStack::backOf(CubeSurface::Face face, const QColor& color) const {
    if (inRoom_) face.corner[face.axis] = surface_.low()[face.axis];
    Face back = faceOf(face, color);
    back.side ^= 1U;
    return back;
}

Mesh CubeStack::meshIn(const Theme& theme, bool paleRoom) const {
    Mesh mesh;
    mesh.reserve(2 * surface_.faces().size());
    for (const CubeSurface::Face& face : surface_.faces()) {
        const double paleness = paleRoom && isOfRoom(face) ? 0.62 : 0;
        mesh.push_back(faceOf(face, mixed(colorOf(theme, face.axis), theme.ground, paleness)));
        mesh.push_back(backOf(face, mixed(theme.neutral, Qt::black, 0.12 * face.axis)));
    }
    return mesh;
}

Mesh CubeStack::modelIn(const Theme& theme) const {
    if (!inRoom_ || surface_.cubeCount() == 0) return meshIn(theme, false);
    Mesh mesh;
    for (const CubeSurface::Face& face : surface_.faces()) {
        const QColor color = colorOf(theme, face.axis);
        if (!isOfRoom(face)) mesh.insert(mesh.end(), {faceOf(face, color), backOf(face, color)});
    }
    return mesh;
}

} // namespace dominoscope::app
