#pragma once

#include "app/scene/control.h"
#include "core/pieces/optima/bounds/goal.h"

namespace dominoscope::app {

/// What the document's story asks for.
[[nodiscard]] pieces::optima::Goal goalOf(const Document& document);

/// The choice among a tiling's goals, with `chosen` as its default.
[[nodiscard]] Control mixControl(const pieces::Tray& tray, pieces::optima::Goal chosen);

} // namespace dominoscope::app
