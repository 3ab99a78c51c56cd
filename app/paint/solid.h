#pragma once

#include "app/paint/projection.h"

#include <QColor>
#include <QImage>

#include <array>
#include <cmath>
#include <memory>
#include <vector>

namespace dominoscope::app {

/// A rectangle of cube faces that lies along the axes.
struct Face {
    QVector3D corner;
    float width = 1;
    float height = 1;
    /// Already shaded. Glass is less than opaque, and lies behind all that is opaque, so it hides nothing.
    QRgb color = 0;
    /// As the faces of a cube are numbered.
    std::uint8_t side = 0;
    /// The edge at which each cube joins the other of its block, and so has no line: 0 and 1 along the width, 2 and 3
    /// along the height.
    std::uint8_t seam = kNoSeam;
    /// The number that may be written on it.
    std::uint16_t label = 0;

    static constexpr std::uint8_t kNoSeam = 4;
    [[nodiscard]] int axis() const { return side / 2; }
    [[nodiscard]] QVector3D across() const { return axis() == 0 ? QVector3D(0, 1, 0) : QVector3D(1, 0, 0); }
    [[nodiscard]] QVector3D along() const { return axis() == 2 ? QVector3D(0, 1, 0) : QVector3D(0, 0, 1); }
    [[nodiscard]] QVector3D normal() const;
    [[nodiscard]] QVector3D at(float u, float v) const { return corner + across() * u + along() * v; }
    /// In order around it.
    [[nodiscard]] std::array<QVector3D, 4> corners() const {
        return {corner, at(width, 0), at(width, height), at(0, height)};
    }
    /// How many cubes it spans. One that is cut short by a gap still counts.
    [[nodiscard]] int columns() const { return static_cast<int>(width + 0.999F); }
    [[nodiscard]] int rows() const { return static_cast<int>(height + 0.999F); }
    [[nodiscard]] bool isGlass() const { return qAlpha(color) < 255; }
    /// Positive if it is turned to the viewer, and about 1 if squarely.
    [[nodiscard]] float facing(const Projection& projection) const {
        return projection.eyeAbove(axis(), corner[axis()]) * (side % 2 == 0 ? -1.0F : 1.0F);
    }
    [[nodiscard]] bool isSeen(const Projection& projection) const { return facing(projection) > 1e-4F; }

    friend bool operator==(const Face&, const Face&) = default;
};
using Mesh = std::vector<Face>;
/// The same pointer for as long as it does not change, so that a renderer uploads it once.
using SharedMesh = std::shared_ptr<const Mesh>;

/// Light comes from above, and the three directions differ.
[[nodiscard]] QRgb shaded(const QColor& color, int side);

/// Things made of cubes, centered on the origin.
struct SolidFigure {
    /// Apart by how often they change. Either may be null.
    SharedMesh backdrop = {};
    SharedMesh still = {};
    Mesh moving = {};
    /// No point is farther from the origin.
    float radius = 1;
    /// How far the dark line along an edge reaches into its face, in cubes.
    float line = 0.014F;
    /// It is columns on the ground, which are ordered by their feet alone.
    bool columns = false;
    /// Its cubes lie on no common grid, so their places alone do not say which hides which.
    bool offGrid = false;

    [[nodiscard]] std::vector<const Mesh*> meshes() const;
    [[nodiscard]] std::size_t faceCount() const;
    friend bool operator==(const SolidFigure&, const SolidFigure&) = default;
};

/// The part `units` of a projected figure, at `size` pixels, on a clear ground.
struct SolidShot {
    SolidFigure figure;
    Projection projection;
    QRectF units;
    QSize size;
    /// How dark the lines along the edges are, from 0 to 1.
    float lineDarkness = 0;
    friend bool operator==(const SolidShot&, const SolidShot&) = default;
};

/// Draws solids with the graphics card. Any thread may call it.
class SolidRenderer {
public:
    SolidRenderer() = default;
    SolidRenderer(const SolidRenderer&) = delete;
    SolidRenderer& operator=(const SolidRenderer&) = delete;
    virtual ~SolidRenderer() = default;

    [[nodiscard]] virtual bool isWorking() const = 0;
    /// At most 2048 pixels a side. Null if it cannot be drawn.
    [[nodiscard]] virtual QImage render(const SolidShot& shot) = 0;
};

} // namespace dominoscope::app
