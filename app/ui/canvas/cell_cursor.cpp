#include "app/ui/canvas/cell_cursor.h"

#include <algorithm>

namespace dominoscope::app {

std::optional<Direction> directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Right: return Direction::Right;
    case Qt::Key_Down: return Direction::Down;
    case Qt::Key_Left: return Direction::Left;
    case Qt::Key_Up: return Direction::Up;
    default: return {};
    }
}

bool movesCursor(int key, Grid grid) {
    return directionOfKey(key) || (grid == kCubes && (key == Qt::Key_PageUp || key == Qt::Key_PageDown));
}

Cell cursorAfter(int key, const Board& board, Cell cursor) {
    const std::optional<Direction> direction = directionOfKey(key);
    Cell next =
        direction ? neighborOf(cursor, *direction) : shifted(cursor, cellOf({key == Qt::Key_PageUp ? 1 : -1, 0, 0}));
    const Cell step = shiftBetween(cursor, next);
    if (board.grid() == kHexagons && step.row != 0) {
        // Two hexagons lie above and two below. Taking each in turn goes straight, and a cell beats a gap.
        const Cell other = shifted(next, {0, -step.row});
        const auto worthOf = [&](Cell cell) {
            return !board.contains(cell) ? 0 : (board[cell] == Square::Blocked ? 1 : 2);
        };
        const bool isOthersTurn = std::min(cursor.row, next.row) % 2 != 0;
        if (worthOf(other) + (isOthersTurn ? 1 : 0) > worthOf(next)) next = other;
    }
    if (board.grid() == kCubes && direction && !board.contains(next)) {
        // Across the gap, to the layer that is drawn there.
        const Layout& layout = layoutOf(board);
        const double leap = 1 + layout.layers().front().top();
        next = layout.cellAt(layout.centerOf(cursor) + QPointF(step.column, step.row) * leap);
    }
    return board.contains(next) ? next : cursor;
}

void paintCursor(Surface& surface, const Theme& theme, const Layout& layout, Cell cursor) {
    surface.path(layout.outlineOf(cursor), stroke(theme.paper, surface.viewport().atLeast(0.11, 5)));
    surface.path(layout.outlineOf(cursor), stroke(theme.ink, surface.viewport().atLeast(0.05, 2), true));
}

} // namespace dominoscope::app
