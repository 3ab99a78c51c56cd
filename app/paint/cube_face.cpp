#include "app/paint/cube_face.h"

#include "core/problems/castle/mesher.h"

namespace dominoscope::app {

Face cubeFace(QVector3D corner, int side, QRgb color) {
    corner[side / 2] += static_cast<float>(side % 2);
    return {.corner = corner, .color = color, .side = static_cast<std::uint8_t>(side)};
}

Face withGaps(Face face, CubeSides joined) {
    const auto inset = [&](int side) { return joined[side] ? 0 : 0.06F; };
    const auto shorten = [&](int axis, float& length) {
        face.corner[axis] += inset(2 * axis);
        length -= inset(2 * axis) + inset(2 * axis + 1);
    };
    face.corner -= face.normal() * inset(face.side);
    shorten(castle::axesOf(face.side)[0], face.width);
    shorten(castle::axesOf(face.side)[1], face.height);
    return face;
}

std::uint8_t seamOn(int side, int joined) {
    if (joined == castle::kNoFace || joined / 2 == side / 2) return Face::kNoSeam;
    return static_cast<std::uint8_t>((joined / 2 == castle::axesOf(side)[0] ? 0 : 2) + joined % 2);
}

} // namespace dominoscope::app
