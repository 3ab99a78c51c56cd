#include "app/scene/framing.h"

#include <algorithm>
#include <cmath>

#include "app/paint/board_painter.h"
#include "app/scene/annotation_layout.h"

namespace dominoscope::app {

namespace {

QRectF roomFor(const Scene& scene, const Frame& frame, const QRectF& area) {
    const QRectF room = area.marginsRemoved(marginsOf(scene, frame) * frame.em +
                                            QMarginsF(1, 1, 1, 1) * frame.em * (frame.live ? 1.2 : 0.5));
    return room.width() > 4 && room.height() > 4 ? room : area;
}

double fittingScale(const Scene& scene, const Frame& frame, const QRectF& area) {
    const QRectF bounds = extentOf(scene, frame);
    const QRectF room = roomFor(scene, frame, area);
    const double scale = std::max(1e-9, std::min(room.width() / bounds.width(), room.height() / bounds.height()));
    return frame.live ? std::min(scale, frame.em * 9) : scale;
}

} // namespace

const std::vector<Viewpoint>& viewpoints() {
    constexpr double kIsometric = 35.264;
    static const std::vector<Viewpoint> kAll{{"usual", tr("Usual"), Camera().yaw, Camera().pitch},
                                             {"front", tr("Front"), 0, 0},
                                             {"back", tr("Back"), 180, 0},
                                             {"top", tr("Top"), 0, 90},
                                             {"isometric", tr("Isometric"), 45, kIsometric},
                                             {"isometric-2", tr("Isometric, back right"), 135, kIsometric},
                                             {"isometric-3", tr("Isometric, back left"), -135, kIsometric},
                                             {"isometric-4", tr("Isometric, front left"), -45, kIsometric}};
    return kAll;
}

Control projectionControl() {
    return Control::choice(setting::kProjection, tr("Projection"), tr("Whether what is farther away looks smaller"),
                           {{"perspective", tr("Perspective")}, {"parallel", tr("Parallel")}});
}

bool isInPerspective(const Frame& frame) {
    return frame.options[setting::kProjection] == "perspective";
}

QRectF extentOf(const Scene& scene, const Frame& frame) {
    return roomForTexts(scene, frame).bounds + QMarginsF(1, 1, 1, 1) * (scene.isAllSolid() ? 0 : kOverhang);
}

QMarginsF marginsOf(const Scene& scene, const Frame& frame) {
    return scene.margins(frame) + roomForTexts(scene, frame).margins;
}

Viewport viewportOf(const Scene& scene, const Frame& frame, const QRectF& area) {
    const Camera& camera = frame.camera;
    double scale = fittingScale(scene, frame, area) * camera.zoom;
    // Whole pixels keep the cells of a board equal and their lines sharp.
    const bool sharp = frame.wholePixels && !scene.isAllSolid() && scale >= 12;
    if (sharp) scale = std::floor(scale);
    const QPointF center = roomForTexts(scene, frame).bounds.center();
    QPointF middle = center + QPointF(camera.x, camera.y);
    if (scene.isAllSolid()) {
        // From afar all of it is in the middle, and from near the point that is looked at, about which it turns.
        const Projection projection = scene.solid()->projection(frame);
        middle = projection(QVector3D(camera.x, camera.y, camera.z)) +
                 (center - projection.shift) / std::max(camera.zoom, 1.0);
    }
    QPointF origin = roomFor(scene, frame, area).center() - middle * scale;
    if (sharp) origin = {std::round(origin.x()), std::round(origin.y())};
    return {area, scale, origin};
}

Camera panned(const Scene& scene, const Frame& frame, QPointF units) {
    Camera camera = frame.camera;
    const Projection projection = scene.isAllSolid() ? scene.solid()->projection(frame) : Projection(frame.camera);
    const QVector3D shift = scene.isAllSolid() ? (projection.right * units.x() - projection.up * units.y()) /
                                                     projection.magnification(QVector3D(camera.x, camera.y, camera.z))
                                               : QVector3D(units);
    const auto moved = [](double place, double by) { return std::clamp(place - by, -1e8, 1e8); };
    camera.x = moved(camera.x, shift.x());
    camera.y = moved(camera.y, shift.y());
    camera.z = moved(camera.z, shift.z());
    return camera;
}

Camera zoomed(const Scene& scene, Frame frame, const QRectF& area, QPointF pixel, double factor) {
    constexpr double kLargestCell = 400;
    const QPointF held = viewportOf(scene, frame, area).toUnits(pixel);
    frame.camera.zoom = std::clamp(frame.camera.zoom * factor, 0.25,
                                   std::clamp(kLargestCell / fittingScale(scene, frame, area), 1.0, 1e9));
    return panned(scene, frame, viewportOf(scene, frame, area).toUnits(pixel) - held);
}

Camera aimedAt(const Scene& scene, const Frame& frame, const QRectF& area, QVector3D place) {
    constexpr double kReadableCell = 30;
    Camera camera = frame.camera;
    const double fitting = fittingScale(scene, frame, area);
    if (camera.isFitted() && fitting >= kReadableCell) return camera;
    camera.zoom = std::clamp(kReadableCell / fitting, camera.zoom, 1e9);
    camera.x = place.x();
    camera.y = place.y();
    camera.z = place.z();
    return camera;
}

} // namespace dominoscope::app
