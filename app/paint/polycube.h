#pragma once

#include "app/paint/cube_face.h"
#include "app/paint/surface.h"
#include "app/paint/theme.h"
#include "core/board/grid.h"

#include <functional>

namespace dominoscope::app {

// Cells of a box as cubes in space. Layer 1 lies at the bottom, and from above it looks as it does when drawn flat.
// Lists of cells are in reading order.

[[nodiscard]] QVector3D cornerOfCube(Cell cell);
[[nodiscard]] Cell cubeBeside(Cell cell, int side);
/// The sides at which `cell` touches others of `cells`.
[[nodiscard]] CubeSides joinsOf(Cell cell, const std::vector<Cell>& cells);

/// The unit edges at which the surface of `cells`, moved by `offset`, bends and is turned to the viewer.
[[nodiscard]] std::vector<QLineF> creasesOf(const std::vector<Cell>& cells, QVector3D offset,
                                            const Projection& projection);

/// Lays marks that were made for a flat cell, with its center at 0, on the face of a cube.
class FaceSheet {
public:
    FaceSheet(const Face& face, const Projection& projection);

    [[nodiscard]] QPointF operator()(QPointF point) const { return center_ + right_ * point.x() + down_ * point.y(); }
    /// By how much upright text must shrink to fit.
    [[nodiscard]] double room() const;

private:
    QPointF center_;
    QPointF right_;
    QPointF down_;
};

/// A small picture of one piece in space. It starts at (0, 0), and a cube is about a unit wide.
class PolycubePicture {
public:
    explicit PolycubePicture(std::vector<Cell> cells);

    [[nodiscard]] QSizeF size() const { return size_; }
    /// Both functions get a cube's place in the list. `mark` draws on the front of each, before nearer cubes hide it.
    void paint(Surface& surface, const std::function<Ink(int cube)>& inkOf,
               const std::function<void(int cube, QPointF center)>& mark = {}) const;

private:
    std::vector<Cell> cells_;
    Projection projection_;
    QSizeF size_;
};

} // namespace dominoscope::app
