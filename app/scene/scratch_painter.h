#pragma once

#include "app/scene/scene.h"

namespace dominoscope::app {

/// A student's scratch colors, where the view asks for them. They tint any story, and show through its pieces.
void paintScratch(Surface& surface, const Scene& scene, const Frame& frame);

} // namespace dominoscope::app
