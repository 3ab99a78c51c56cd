#pragma once

#include "app/paint/surface.h"
#include "core/document/subject.h"

namespace dominoscope::app {

/// A row of all the blocks that a castle needs, at the top of `box`, from which it takes its room.
void paintBlockList(Surface& surface, const Castle& castle, QRectF& box);

/// A grid for each layer, with the colors' numbers on the blocks that are placed. With `roomToBuild`, they are large
/// enough for a whole castle.
void paintCastleLayers(Surface& surface, const Castle& castle, const QRectF& box, bool roomToBuild);

} // namespace dominoscope::app
