#pragma once

#include "app/paint/layout.h"
#include "app/paint/surface.h"

namespace dominoscope::app {

/// The outer edges of some cells and the edges of their holes, moved inward by `inset`, with round corners. The cells
/// are in reading order, and an outer edge comes first.
[[nodiscard]] std::vector<QPolygonF> outlinesOf(const Layout& layout, const std::vector<Cell>& cells, double inset,
                                                double radius);

/// The area within closed outlines, of which those of holes run the other way round.
void paintOutlines(Surface& surface, const std::vector<QPolygonF>& outlines, const Ink& ink);

} // namespace dominoscope::app
