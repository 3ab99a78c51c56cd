#pragma once

#include "app/paint/surface.h"
#include "app/paint/theme.h"
#include "core/pieces/proofs/case_views.h"

#include <functional>

namespace dominoscope::app {

/// Copies of one part of a board in rows, each with a label below it.
struct SmallBoards {
    const Board& board;
    pieces::BoardWindow window;
    std::vector<QString> labels;
    /// Draws on one of them, in the board's own coordinates.
    std::function<void(Surface& surface, int which)> paintOn;
    /// The one that has a frame, if any.
    int current = -1;

    /// As large as fits in `area`.
    void paint(Surface& surface, const Theme& theme, const QRectF& area) const;
};

} // namespace dominoscope::app
