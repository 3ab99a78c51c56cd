#pragma once

#include "core/board/board.h"
#include "core/board/grid.h"

#include <QPolygonF>
#include <QRect>

#include <span>
#include <vector>

namespace dominoscope::app {

/// One side of a cell: the step to the cell across it, and its ends as seen from the cell's center.
struct CellSide {
    Cell step;
    QPointF from;
    QPointF to;

    /// Of length 1.
    [[nodiscard]] QPointF outward() const { return from + to; }
};

/// The cells that a level line passes. From `start` it is in `first` for `share` of a `period` and then in `second`,
/// and the same repeats to both sides, `columns` apart.
struct Scanline {
    double start = 0;
    double period = 1;
    double share = 1;
    Cell first;
    Cell second;
    int columns = 1;
};

/// Where the cells of a grid lie in a figure. On every grid, the centers of neighbors are one unit apart, so a mark
/// that fits in a square fits in any cell.
class Layout {
public:
    virtual ~Layout() = default;

    /// Clockwise. A cube has the four that lie in its layer.
    [[nodiscard]] virtual std::span<const CellSide> sidesOf(Cell cell) const = 0;
    [[nodiscard]] virtual QPointF centerOf(Cell cell) const = 0;
    /// It ends where it starts.
    [[nodiscard]] QPolygonF outlineOf(Cell cell) const;
    /// The box around that outline.
    [[nodiscard]] virtual QRectF boxOf(Cell cell) const;
    [[nodiscard]] QRectF boxAround(std::span<const Cell> cells) const;
    /// The cell that holds `point`, which may be off any board.
    [[nodiscard]] virtual Cell cellAt(QPointF point) const = 0;
    [[nodiscard]] virtual QRectF extentOf(const Board& board) const = 0;
    /// Columns and rows of the board that hold all its cells in `area`.
    [[nodiscard]] virtual QRect cellsIn(const QRectF& area, const Board& board) const = 0;
    /// Replaces `lines` with what lies at the height `y`. Squares have none, since their pixels go by rows and columns.
    virtual void scan(double /*y*/, std::vector<Scanline>& lines) const { lines.clear(); }
    /// Where each layer of a box lies. Other grids have none.
    [[nodiscard]] virtual std::span<const QRectF> layers() const { return {}; }
};

/// Also for what is drawn in squares beside any board.
[[nodiscard]] const Layout& squareLayout();
[[nodiscard]] const Layout& triangleLayout();
[[nodiscard]] const Layout& hexagonLayout();

/// A box's layers side by side, in rows with room for their names, or else `close` in one row.
[[nodiscard]] const Layout& layerLayout(int layers, int rows, int columns, bool close = false);

/// Layouts are never freed.
[[nodiscard]] const Layout& layoutOf(const Board& board);
/// For a picture of a shape on its own. Its cells start at row 0 and column 0.
[[nodiscard]] const Layout& layoutOf(Grid grid, std::span<const Cell> shape);

/// The row or column that holds `place`, where each is one unit wide.
[[nodiscard]] int lineAt(double place);

} // namespace dominoscope::app
