#include "app/scenes/many_tilings/arctic_circle.h"

#include "app/scenes/many_tilings/flipping.h"
#include "core/document/settings.h"

#include <cmath>
#include <numbers>

namespace dominoscope::app {

namespace {

/// The one ellipse that touches all six sides.
QPolygonF ellipseIn(const LozengeHexagon& hexagon) {
    const QPointF topLeft = pointOfCorner(shifted(hexagon.first, {0, 1}));
    const QPointF across = pointOfCorner({hexagon.rows(), 2 * hexagon.top + hexagon.upperRight - hexagon.lowerRight});
    // It is the image of a circle, and these are the squares of how far it reaches toward each pair of sides.
    const auto reachOver = [](int rows) { return std::pow(pointOfCorner({rows, 0}).y() / 2, 2); };
    const double upward = reachOver(hexagon.rows());
    const double toUpperRight = reachOver(hexagon.top + hexagon.lowerRight);
    const double toLowerRight = reachOver(hexagon.top + hexagon.upperRight);
    const double height = std::sqrt(upward);
    const double shear = (toLowerRight - toUpperRight) / std::numbers::sqrt3 / height;
    const double width = std::sqrt((2 * (toUpperRight + toLowerRight) - upward) / 3 - shear * shear);
    constexpr int kPoints = 180;
    QPolygonF ellipse;
    for (int at = 0; at <= kPoints; ++at) {
        const double angle = 2 * std::numbers::pi * (at % kPoints) / kPoints;
        ellipse << topLeft + across / 2 +
                       QPointF(width * std::cos(angle) + shear * std::sin(angle), height * std::sin(angle));
    }
    return ellipse;
}

} // namespace

Control ArcticCircle::control() const {
    if (!hexagon)
        return Control::toggle(setting::kCircle, tr("Arctic circle"),
                               tr("Outside it, a large diamond's tiling is almost surely frozen"));
    const bool round = hexagon->top == hexagon->upperRight && hexagon->top == hexagon->lowerRight;
    return Control::toggle(setting::kCircle, round ? tr("Arctic circle") : tr("Arctic ellipse"),
                           tr("Outside it, a large hexagon's tiling is almost surely frozen"));
}

void ArcticCircle::paint(Surface& surface, const Theme& theme) const {
    const double width = surface.viewport().atLeast(0.1, 2.5);
    for (const Ink& ink : {stroke(theme.paper, width * 2), stroke(theme.ink, width)}) {
        if (diamond) surface.disc(QPointF(diamond->center.column, diamond->center.row), diamond->arcticRadius(), ink);
        if (hexagon) surface.path(ellipseIn(*hexagon), ink);
    }
}

} // namespace dominoscope::app
