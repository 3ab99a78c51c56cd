#pragma once

#include "app/output/worksheets/exercise.h"
#include "app/paint/surface.h"

namespace dominoscope::app {

/// Writes a paragraph at the top of `box`, and takes its room from the box. Type gets smaller before the paragraph
/// gets taller than `mostHeight`, and what still does not fit ends in an ellipsis.
void writeParagraph(Surface& surface, QRectF& box, const QString& text, double size, double mostHeight,
                    bool bold = false);

/// Where the grids to try on are: in the exercise's box as far as there is room, or for a count, perhaps on a later
/// page.
enum class Spares : std::uint8_t { None, InBox, Apart };

/// The question, in gray for a pencil, with lines to write on.
void paintQuestion(Surface& surface, const Exercise& exercise, int number, QRectF box, Spares spares);
/// The grids of a count that are apart.
void paintSpareGrids(Surface& surface, const Exercise& exercise, int number, QRectF box);
void paintAnswer(Surface& surface, const Exercise& exercise, int number, QRectF box);

} // namespace dominoscope::app
