#include "app/scenes/castle/cube_faces.h"

#include "app/paint/cube_face.h"

namespace dominoscope::app {

CubeFaces::CubeFaces(const Theme& theme, int colorCount) : theme_(&theme), shades_(colorCount + 1) {
    for (int color = 0; color <= colorCount; ++color) {
        const QColor own = theme.castleColor(color);
        for (int side = 0; side < castle::kFaceCount; ++side)
            shades_[color][side] = shaded(own, side);
    }
}

Face CubeFaces::faceOf(const DrawnCube& cube, int side, int alpha) const {
    const QRgb shade = shades_[cube.color][side];
    Face face = cubeFace(cube.corner, side, qRgba(qRed(shade), qGreen(shade), qBlue(shade), alpha));
    face.label = static_cast<std::uint16_t>(cube.color);
    face.seam = seamOn(side, cube.seam);
    return face;
}

void CubeFaces::addWithGaps(Mesh& mesh, const DrawnCube& cube, int alpha) const {
    CubeSides joined;
    if (cube.seam != castle::kNoFace) joined.set(cube.seam);
    for (int side = 0; side < castle::kFaceCount; ++side) {
        if (!joined[side]) mesh.push_back(withGaps(faceOf(cube, side, alpha), joined));
    }
}

} // namespace dominoscope::app
