#include "app/paint/lozenge.h"

#include "app/paint/layout.h"

#include <array>

namespace dominoscope::app {

QColor lozengeColor(const Theme& theme, LozengeKind kind) {
    static constexpr std::array<QRgb, 3> kColors{0xe89b57, 0x3182bd, 0xf5e6a3};
    static constexpr std::array<QRgb, 3> kGrays{0xbcbcbc, 0x787878, 0xf2f2f2};
    return (theme.gray ? kGrays : kColors)[static_cast<int>(kind)];
}

QPolygonF lozengeOutline(Cell from, Cell to, double grown) {
    const QPointF center = triangleLayout().centerOf(from);
    QPolygonF outline;
    for (const CellSide& side : triangleLayout().sidesOf(from)) {
        outline << center + side.from;
        if (shifted(from, side.step) == to) outline << center + side.outward() * (0.5 + 1.5 * grown);
    }
    return outline;
}

} // namespace dominoscope::app
