#pragma once

#include "app/paint/surface.h"
#include "app/paint/theme.h"
#include "app/scene/control.h"
#include "core/board/diamond.h"
#include "core/board/lozenge_hexagon.h"

namespace dominoscope::app {

/// The curve outside which a large diamond's or hexagon's random tiling is frozen. Other boards have none.
struct ArcticCircle {
    std::optional<Diamond> diamond = {};
    std::optional<LozengeHexagon> hexagon = {};

    [[nodiscard]] bool exists() const { return diamond || hexagon; }
    [[nodiscard]] Control control() const;
    void paint(Surface& surface, const Theme& theme) const;
};

} // namespace dominoscope::app
