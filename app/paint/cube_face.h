#pragma once

#include "app/paint/solid.h"

#include <bitset>

namespace dominoscope::app {

/// Some of a cube's six sides, which are numbered as a `Face`'s.
using CubeSides = std::bitset<6>;

/// One whole side of the cube whose lowest corner is `corner`.
[[nodiscard]] Face cubeFace(QVector3D corner, int side, QRgb color);
/// That face, drawn in a little wherever its cube is not `joined` to another, so that a gap shows where a piece ends.
[[nodiscard]] Face withGaps(Face face, CubeSides joined);
/// What `Face::seam` is on this side of a cube that has only one partner, at the side `joined`.
[[nodiscard]] std::uint8_t seamOn(int side, int joined);

} // namespace dominoscope::app
