#include "app/scenes/many_tilings/flipping.h"

#include "core/heights/flips.h"

#include <QLineF>

namespace dominoscope::app {

QPointF pointOfCorner(Cell corner) {
    static const QRectF kFirst = triangleLayout().boxOf({0, 0});
    return {corner.column * kFirst.width() / 2, corner.row * kFirst.height()};
}

QPointF centerOfBlock(const Board& board, Index block) {
    const Cell first = board.cellAt(block);
    return board.grid() == kTriangles ? pointOfCorner(shifted(first, {1, 2}))
                                      : QPointF(first.column + 1, first.row + 1);
}

std::optional<Index> blockAt(const Board& fixed, const Board& tiling, QPointF point) {
    std::optional<Index> best;
    double nearest = 2;
    const Cell cell = layoutOf(fixed).cellAt(point);
    for (int up = 0; up < 2; ++up) {
        for (int left = 0; left < (fixed.grid() == kTriangles ? 3 : 2); ++left) {
            const Cell first = shifted(cell, {-up, -left});
            if (!fixed.contains(first) || !canFlipOn(fixed, tiling, fixed.indexOf(first))) continue;
            const double distance = QLineF(point, centerOfBlock(fixed, fixed.indexOf(first))).length();
            if (distance >= nearest) continue;
            best = fixed.indexOf(first);
            nearest = distance;
        }
    }
    return best;
}

void paintBlockFrame(const BoardPainter& painter, Surface& surface, const Board& board, Index block,
                     const QColor& color) {
    if (board.grid() != kTriangles) return painter.frame(block, block + board.stride() + 1, color);
    QPolygonF rim;
    for (const Cell corner : {Cell{0, 1}, {0, 3}, {1, 4}, {2, 3}, {2, 1}, {1, 0}, {0, 1}})
        rim << pointOfCorner(shifted(board.cellAt(block), corner));
    surface.path(rim, stroke(color, surface.viewport().atLeast(0.16, 2)));
}

Document withFlip(Document document, Index block) {
    Drawing& drawing = *document.subject.drawing();
    if (drawing.board.count(Square::Free) == 0) {
        flip(drawing.board, block);
        drawing.moves.clear();
    } else {
        drawing.flips.push_back(drawing.board.cellAt(block));
    }
    return document;
}

} // namespace dominoscope::app
