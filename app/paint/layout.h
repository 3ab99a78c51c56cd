#pragma once

#include "core/board/board.h"

#include <QPolygonF>
#include <QRect>

namespace dominoscope::app {

/// Where the cells of a grid lie in a figure. A unit is about the width of a cell.
class Layout {
public:
    virtual ~Layout() = default;

    [[nodiscard]] virtual QPolygonF outlineOf(Cell cell) const = 0;
    /// The box around that outline.
    [[nodiscard]] virtual QRectF boxOf(Cell cell) const = 0;
    [[nodiscard]] virtual QPointF centerOf(Cell cell) const = 0;
    /// The cell that holds `point`, which may be off any board.
    [[nodiscard]] virtual Cell cellAt(QPointF point) const = 0;
    [[nodiscard]] virtual QRectF extentOf(const Board& board) const = 0;
    /// The columns and rows of the board that reach into `area`.
    [[nodiscard]] virtual QRect cellsIn(const QRectF& area, const Board& board) const = 0;
};

/// Also for what is drawn in squares beside any board.
[[nodiscard]] const Layout& squareLayout();

[[nodiscard]] inline const Layout& layoutOf(Grid grid) {
    switch (grid.kind) {
    default: break;
    }
    return squareLayout();
}

} // namespace dominoscope::app
