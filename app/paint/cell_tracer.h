#pragma once

#include "app/paint/cell_raster.h"
#include "app/paint/layout.h"

namespace dominoscope::app {

struct TracedPiece {
    std::vector<Cell> cells;
    Ink ink;
    double grown = 1;
};

/// A small shape or a text on one cell, whose center is at 0.
struct TracedMark {
    Cell cell;
    QPolygonF points;
    Ink ink;
    QString text = {};
    Lettering lettering = {};
};

/// What a picture of a board puts on its cells, in the order of painting.
struct CellTrace {
    /// By index; 0 for no tint. Empty if no cell has one.
    std::vector<QRgb> tints;
    std::vector<TracedPiece> pieces;
    std::vector<TracedMark> marks;
};

/// A surface that draws nothing, and notes what lands on a board's cells. So a story is painted once, flat, and the
/// same can be shown in space. What is drawn through another viewport is not on the board.
class CellTracer final : public Surface {
public:
    CellTracer(const Board& board, const Layout& layout);

    /// Null unless `surface` is one, and is on its board.
    [[nodiscard]] static CellTracer* of(Surface& surface);
    /// The painters call these in place of drawing.
    void noteCells(const Looks& looks);
    void notePiece(TracedPiece piece) { trace_.pieces.push_back(std::move(piece)); }

    [[nodiscard]] CellTrace take() { return std::move(trace_); }

    void box(const QRectF& rect, double radius, const Ink& ink) override;
    void disc(QPointF center, double radius, const Ink& ink) override;
    void path(const QPolygonF& points, const Ink& ink) override;
    void text(QPointF anchor, const QString& text, const Lettering& lettering) override;
    void image(const QRectF& /*rect*/, const QImage& /*image*/) override {}
    void tiles(const std::vector<QRectF>& /*rects*/, const QColor& /*color*/) override {}
    void rules(const std::vector<QLineF>& /*lines*/, const QColor& /*color*/, double /*width*/) override {}

private:
    [[nodiscard]] bool isOnBoard() const;
    /// Keeps it if all its points are within `reach` of the center of one cell.
    void noteMark(TracedMark mark, double reach);

    const Board& board_;
    const Layout& layout_;
    CellTrace trace_;
};

} // namespace dominoscope::app
