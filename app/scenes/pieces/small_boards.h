#pragma once

#include "app/paint/surface.h"
#include "app/paint/theme.h"
#include "core/board/box.h"

#include <functional>

namespace dominoscope::app {

/// A cross that shows at any size.
void paintStrikeMark(Surface& surface, const Theme& theme, QPointF center, double reach, double width);

/// Copies of one part of a board in rows, each with a label below it.
struct SmallBoards {
    const Board& board;
    Box window;
    std::vector<QString> labels;
    /// Draws on one of them, in the board's own coordinates.
    std::function<void(Surface& surface, int which)> paintOn;
    /// The one that has a frame, if any.
    int current = -1;

    /// As large as fits in `area`.
    void paint(Surface& surface, const Theme& theme, const QRectF& area) const;
};

} // namespace dominoscope::app
