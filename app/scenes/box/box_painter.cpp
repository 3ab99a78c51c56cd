#include "app/scenes/box/box_painter.h"

#include "app/paint/face_map.h"
#include "app/paint/solid_painter.h"
#include "core/problems/castle/cube_grid.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

/// In pixels.
constexpr double kSmallestMarkedCube = 14;
/// More edges than this would hide what is in an open box.
constexpr std::size_t kMostRimEdges = 600;

void paintCreases(Surface& surface, const std::vector<QLineF>& creases, const Ink& ink) {
    for (const QLineF& crease : creases)
        surface.path({{crease.p1(), crease.p2()}}, ink);
}

/// A piece that shines through lies among the others if there is room for it, since only so its depth can be told.
bool standsInBox(const TracedPiece& piece, const BoxModel& model) {
    return piece.ink.fill.isValid() && piece.ink.fill.alphaF() > 0.25 && model.filling().apart == 0 &&
           std::none_of(piece.cells.begin(), piece.cells.end(), [&](Cell cell) { return model.shows(cell); });
}

void paintCubeMarks(Surface& surface, const BoxModel& model, const SolidFigure& figure,
                    const std::vector<TracedMark>& marks, const Projection& projection) {
    if (marks.empty() || surface.viewport().scale < kSmallestMarkedCube) return;
    const QRectF units = model.hull().bounds(projection, false);
    constexpr double kPixelsPerCube = 12;
    const FaceMap map(figure, projection, units, (units.size() * kPixelsPerCube).toSize());
    const auto isPlain = [&](const Face& face) {
        const auto shows = [&](float u, float v) {
            const Face* front = map.faceAt(projection(face.at(u, v)));
            return front != nullptr && front->side == face.side &&
                   std::abs(front->corner[face.axis()] - face.corner[face.axis()]) < 0.1;
        };
        return face.facing(projection) > 0.2 && shows(0.25, 0.25) && shows(0.75, 0.25) && shows(0.25, 0.75) &&
               shows(0.75, 0.75);
    };
    const auto paintOn = [&](const TracedMark& mark, const Face& face) {
        const FaceSheet sheet(face, projection);
        QPolygonF points = mark.points;
        for (QPointF& point : points)
            point = sheet(point);
        if (mark.text.isEmpty()) return surface.path(points, mark.ink);
        Lettering lettering = mark.lettering;
        lettering.size *= sheet.room();
        if (lettering.size * surface.viewport().scale >= 7) surface.text(points.front(), mark.text, lettering);
    };
    for (const TracedMark& mark : marks) {
        if (!model.shows(mark.cell)) {
            // In an open box, an empty place has its marks on its floor.
            if (std::binary_search(model.cells().begin(), model.cells().end(), mark.cell))
                paintOn(mark, cubeFace(model.cornerOf(mark.cell), 4, 0));
            continue;
        }
        for (int side = 0; side < castle::kFaceCount; ++side) {
            if (const Face face = cubeFace(model.cornerOf(mark.cell), side, 0); isPlain(face)) paintOn(mark, face);
        }
    }
}

} // namespace

void paintBox(Surface& surface, const Frame& frame, const BoxModel& model, const CellTrace& overlays,
              const Projection& projection) {
    const Theme& theme = *frame.theme;
    const Viewport& viewport = surface.viewport();
    SolidFigure figure = model.figure();
    for (const TracedPiece& piece : overlays.pieces) {
        if (!standsInBox(piece, model)) continue;
        const QColor pale = mixed(theme.lightCell, piece.ink.fill.rgb(), piece.ink.fill.alphaF());
        const Mesh mesh = model.meshOf({piece.cells, pale.rgb()});
        figure.moving.insert(figure.moving.end(), mesh.begin(), mesh.end());
    }
    paintSolid(surface, theme, figure, projection, frame.quality);
    if (model.standsOpen() && model.filling().apart == 0) {
        // Any cell that is off the board has the offset of the box itself.
        const std::vector<QLineF> rim = creasesOf(model.cells(), model.offsetOf({-1, -1}), projection);
        if (rim.size() <= kMostRimEdges)
            paintCreases(surface, rim, stroke(theme.softInk, viewport.atLeast(0.008, 0.99)));
    }
    paintCubeMarks(surface, model, figure, overlays.marks, projection);
    // Outlines show through the cubes before them, so that what is inside can be found.
    for (const TracedPiece& piece : overlays.pieces) {
        if (piece.ink.line.isValid())
            paintCreases(surface, creasesOf(piece.cells, model.offsetOf(piece.cells.front()), projection),
                         stroke(piece.ink.line, viewport.atLeast(piece.ink.width * 0.6, 1.5), piece.ink.dashed));
    }
}

} // namespace dominoscope::app
