#pragma once

#include "app/language/phrases.h"
#include "app/paint/cell_raster.h"
#include "app/paint/legend_painter.h"
#include "app/paint/lozenge.h"

namespace dominoscope::app {

/// For a picture whose colors have a meaning, which shades would blur.
[[nodiscard]] inline BoardStyle unshaded(BoardStyle style) {
    style.shadesByKind = false;
    return style;
}

/// By `LozengeKind`. `paleness` mixes in the board's own color.
[[nodiscard]] inline std::array<QRgb, 3> lozengeColors(const Theme& theme, double paleness = 0) {
    std::array<QRgb, 3> colors{};
    for (std::size_t kind = 0; kind < colors.size(); ++kind)
        colors[kind] = mixed(lozengeColor(theme, static_cast<LozengeKind>(kind)), theme.lightCell, paleness).rgb();
    return colors;
}

[[nodiscard]] inline Legend lozengeLegend(const Theme& theme, double paleness = 0) {
    const std::array<QRgb, 3> colors = lozengeColors(theme, paleness);
    return {{{colors[2], tr("leaning left")}, {colors[0], tr("upright")}, {colors[1], tr("leaning right")}}};
}

} // namespace dominoscope::app
