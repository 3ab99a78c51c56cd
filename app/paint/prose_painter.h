#pragma once

#include "app/paint/prose.h"
#include "app/paint/surface.h"

namespace dominoscope::app {

using ProseLine = std::vector<TextRun>;

/// Breaks a teacher's text into lines of at most `width`, and at its own line ends.
[[nodiscard]] std::vector<ProseLine> linesOfProse(const QString& prose, double size, double width, bool bold = false);
/// From its left end at `anchor`.
void paintProseLine(Surface& surface, QPointF anchor, const ProseLine& line, const Lettering& lettering);

} // namespace dominoscope::app
