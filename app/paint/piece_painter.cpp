#include "app/paint/piece_painter.h"

#include "app/paint/board_painter.h"
#include "app/paint/cell_tracer.h"
#include <algorithm>

namespace dominoscope::app {

namespace {

/// A small arrowhead in each cube where the piece goes on in the layer before or after.
void paintLayerLinks(Surface& surface, const Layout& layout, const std::vector<Cell>& cells, const QColor& color) {
    for (const Cell cell : cells) {
        const Site cube = cubeOf(cell);
        for (const int way : {-1, 1}) {
            if (!std::binary_search(cells.begin(), cells.end(), cellOf({cube.layer + way, cube.row, cube.column})))
                continue;
            const QPointF base = layout.centerOf(cell) + QPointF(way * 0.23, 0);
            surface.path({{base + QPointF(0, -0.1), base + QPointF(way * 0.13, 0), base + QPointF(0, 0.1)}}, {color});
        }
    }
}

} // namespace

void paintPiece(Surface& surface, const Layout& layout, const std::vector<Cell>& cells, const Ink& ink, double grown) {
    if (CellTracer* tracer = CellTracer::of(surface)) return tracer->notePiece({cells, ink, grown});
    constexpr double kSmallestRoundedCell = 12;
    const bool isLarge = surface.viewport().scale >= kSmallestRoundedCell;
    // A hexagon's sides are so short that the usual gaps and round corners would leave nothing of its shape.
    const bool isTight = &layout == &hexagonLayout();
    const double radius = surface.roundsCorners() && isLarge && !isTight ? DominoShape::kRadius : 0;
    const double inset =
        (isTight ? std::min(ink.width / 2, DominoShape::kInset) : DominoShape::kInset) + 0.25 * (1 - grown);
    if (layout.layers().empty()) return paintOutlines(surface, outlinesOf(layout, cells, inset, radius), ink);
    // What sticks far out of a box would land on another layer.
    std::vector<Cell> shown = cells;
    std::erase_if(shown, [&](Cell cell) { return layout.cellAt(layout.centerOf(cell)) != cell; });
    paintOutlines(surface, outlinesOf(layout, shown, inset, radius), ink);
    if (isLarge && grown == 1 && ink.fill.isValid() && ink.line.isValid())
        paintLayerLinks(surface, layout, shown, mixed(ink.fill, Qt::black, 0.6));
}

Ink pieceInk(const Theme& theme, const QColor& fill) {
    return {fill, theme.edge, DominoShape::kLine};
}

QColor pieceColor(const Theme& theme, int number) {
    return theme.pieceColors[number % theme.pieceColors.size()];
}

QColor brushColor(const Theme& theme, int color) {
    static constexpr std::array<QRgb, 5> kColors{0x64a3d9, 0xf0b649, 0x5cc4a1, 0xdf9cc0, 0xece279};
    static constexpr std::array<QRgb, 5> kGrays{0xb4b4b4, 0xe6e6e6, 0xcccccc, 0xf0f0f0, 0x9c9c9c};
    return color == 0 ? theme.lightCell : QColor((theme.gray ? kGrays : kColors)[color - 1]);
}

void paintBrushPattern(Surface& surface, const Theme& theme, QPointF center, int color) {
    const QColor ink = mixed(brushColor(theme, color), Qt::black, 0.6);
    const auto line = [&](QPointF from, QPointF to) {
        surface.path({{center + from, center + to}}, stroke(ink, 0.05));
    };
    switch (color) {
    case 1: return surface.disc(center, 0.085, {ink});
    case 2: line({-0.2, 0.08}, {0.08, -0.2}); return line({-0.08, 0.2}, {0.2, -0.08});
    case 3: line({-0.16, 0}, {0.16, 0}); return line({0, -0.16}, {0, 0.16});
    case 4: return surface.disc(center, 0.15, stroke(ink, 0.05));
    case 5: return surface.box({center - QPointF(0.13, 0.13), QSizeF(0.26, 0.26)}, 0, stroke(ink, 0.05));
    default: return;
    }
}

void paintFaultLines(Surface& surface, const Theme& theme, const Board& board,
                     const std::vector<pieces::FaultLine>& lines) {
    const QRectF reach = QRectF(0, 0, board.columns(), board.rows()).adjusted(-0.1, -0.1, 0.1, 0.1) &
                         surface.viewport().visible().adjusted(-1, -1, 1, 1);
    for (const pieces::FaultLine line : lines) {
        const QPolygonF ends =
            line.horizontal ? QPolygonF({QPointF(reach.left(), line.before), QPointF(reach.right(), line.before)})
                            : QPolygonF({QPointF(line.before, reach.top()), QPointF(line.before, reach.bottom())});
        if (reach.contains(ends.boundingRect().center()))
            surface.path(ends, stroke(theme.bad, surface.viewport().atLeast(0.1, 1)));
    }
}

} // namespace dominoscope::app
