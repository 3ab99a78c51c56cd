#pragma once

#include "app/paint/cell_raster.h"
#include "app/paint/layout.h"

namespace dominoscope::app {

/// Fills `image` with the part `units` of a board whose cells are not in upright columns. O(pixels).
void paintScanlines(QImage& image, const QRectF& units, const Board& board, const CellColors& colors,
                    const Looks& looks);

} // namespace dominoscope::app
