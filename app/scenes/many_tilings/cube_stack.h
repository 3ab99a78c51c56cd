#pragma once

#include "app/paint/hull.h"
#include "app/paint/solid.h"
#include "app/paint/theme.h"
#include "core/heights/cube_surface.h"

namespace dominoscope::app {

/// A tiling by lozenges as a solid around the origin, open toward the usual camera.
class CubeStack {
public:
    /// `inRoom`: the board is a whole hexagon, so the cubes stand between two walls and a floor.
    CubeStack(CubeSurface surface, bool inRoom);

    [[nodiscard]] const CubeSurface& surface() const { return surface_; }
    [[nodiscard]] bool isInRoom() const { return inRoom_; }
    [[nodiscard]] const Hull& hull() const { return hull_; }

    [[nodiscard]] QVector3D placeOf(const Coordinates& point) const;
    /// Where a place shows on the flat board.
    [[nodiscard]] QPointF onBoard(QVector3D place) const;

    /// The lozenges, and what is seen from behind. With `paleRoom`, the walls and the floor stand back from the cubes.
    [[nodiscard]] Mesh meshIn(const Theme& theme, bool paleRoom) const;
    /// Only the cubes, closed on all sides. With no room or no cubes, the same as `meshIn`.
    [[nodiscard]] Mesh modelIn(const Theme& theme) const;
    [[nodiscard]] Face faceOf(const CubeSurface::Face& face, const QColor& color) const;
    [[nodiscard]] static QColor colorOf(const Theme& theme, int axis);

private:
    [[nodiscard]] bool isOfRoom(const CubeSurface::Face& face) const {
        return inRoom_ && face.corner[face.axis] == surface_.low()[face.axis];
    }
    /// In a room it lies on the outside of the wall or floor behind the face.
    [[nodiscard]] Face backOf(CubeSurface::Face face, const QColor& color) const;

    CubeSurface surface_;
    bool inRoom_;
    QVector3D middle_;
    Hull hull_;
};

} // namespace dominoscope::app
