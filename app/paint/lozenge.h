#pragma once

#include "app/paint/theme.h"
#include "core/board/lozenge_kind.h"

#include <QPolygonF>

namespace dominoscope::app {

/// One color in three shades, as if light fell on a cube.
[[nodiscard]] constexpr QRgb shadedByKind(QRgb fill, LozengeKind kind) {
    const QRgb quarter = (fill & 0xfcfcfcU) >> 2U;
    const QRgb half = (fill & 0xfefefeU) >> 1U;
    if (kind == LozengeKind::Upright) return fill;
    return 0xff000000U | (kind == LozengeKind::LeansLeft ? half + 0x808080U : half + quarter + 0x04080cU);
}

/// A color of its own for each kind.
[[nodiscard]] QColor lozengeColor(const Theme& theme, LozengeKind kind);

/// The outline of the triangle `from`, grown into its neighbor `to` by `grown`, from 0 to 1.
[[nodiscard]] QPolygonF lozengeOutline(Cell from, Cell to, double grown = 1);

inline constexpr double kLozengeLine = 0.055;

} // namespace dominoscope::app
