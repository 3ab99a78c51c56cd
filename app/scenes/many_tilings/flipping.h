#pragma once

#include "app/paint/board_painter.h"
#include "core/document/document.h"

namespace dominoscope::app {

// Where flips lie in a figure, on squares and on triangles, and what one makes of a document.

/// For a corner of triangles, as `cornersOfTriangle` names it.
[[nodiscard]] QPointF pointOfCorner(Cell corner);

[[nodiscard]] QPointF centerOfBlock(const Board& board, Index block);

/// Of the blocks that hold the point and can turn without moving a domino of `fixed`, the one whose center is nearest.
[[nodiscard]] std::optional<Index> blockAt(const Board& fixed, const Board& tiling, QPointF point);

void paintBlockFrame(const BoardPainter& painter, Surface& surface, const Board& board, Index block,
                     const QColor& color);

/// A board that is all dominoes is flipped itself. Any other keeps a list of flips for the tiling that it shows.
[[nodiscard]] Document withFlip(Document document, Index block);

} // namespace dominoscope::app
