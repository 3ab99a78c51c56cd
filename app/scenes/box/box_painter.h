#pragma once

#include "app/scene/frame.h"
#include "app/scenes/box/box_model.h"

namespace dominoscope::app {

/// Draws a box in space with a story's overlays on it, in the units of `projection`.
void paintBox(Surface& surface, const Frame& frame, const BoxModel& model, const CellTrace& overlays,
              const Projection& projection);

} // namespace dominoscope::app
