#pragma once

#include "app/paint/outlines.h"
#include "app/paint/theme.h"
#include "core/pieces/faults.h"

namespace dominoscope::app {

/// In the look of a domino. `grown` below 1 leaves it thinner, as it arrives. The cells are in reading order.
void paintPiece(Surface& surface, const Layout& layout, const std::vector<Cell>& cells, const Ink& ink,
                double grown = 1);
/// A piece's fill with the usual dark edge.
[[nodiscard]] Ink pieceInk(const Theme& theme, const QColor& fill);
/// Tells kinds of pieces apart, or the ways in which one piece lies.
[[nodiscard]] QColor pieceColor(const Theme& theme, int number);

/// The fill of one of the brush's colors, and the pattern on a cell that has it. Color 0 is plain.
[[nodiscard]] QColor brushColor(const Theme& theme, int color);
void paintBrushPattern(Surface& surface, const Theme& theme, QPointF center, int color);

void paintFaultLines(Surface& surface, const Theme& theme, const Board& board,
                     const std::vector<pieces::FaultLine>& lines);

} // namespace dominoscope::app
