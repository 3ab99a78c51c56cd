#include "app/ui/tray/piece_editor.h"

#include "app/paint/board_painter.h"
#include "app/paint/painter_surface.h"
#include "app/paint/piece_painter.h"
#include "app/ui/canvas/cell_cursor.h"
#include "app/ui/widgets/look.h"
#include "core/board/shapes.h"
#include <QKeyEvent>
#include <QPainter>

namespace dominoscope::app {

namespace {

Board roomToDrawOn(Grid grid) {
    if (grid == kSquares) return {PieceEditor::kSide, PieceEditor::kSide};
    return *(grid == kCubes ? boxOfCubes(4, 5, 5) : hexagonOf(grid, 4, 4, 4));
}

} // namespace

PieceEditor::PieceEditor(Grid grid) : room_(roomToDrawOn(grid)) {
    described(this, tr("Your own piece"), tr("Click or drag over cells. Arrows and Space work too"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    while (room_[cursor_] == Square::Blocked)
        ++cursor_.column;
}

QSize PieceEditor::sizeHint() const {
    const QSizeF extent = layoutOf(room_).extentOf(room_).size();
    const int across = (room_.grid() == kSquares ? kSide : 10) * (fontMetrics().height() + 5);
    return (extent * across / extent.width()).toSize() + QSize(2, 2);
}

Viewport PieceEditor::viewport() const {
    const QRectF extent = layoutOf(room_).extentOf(room_);
    const double scale = (width() - 2) / extent.width();
    return {rect(), scale, QPointF(1, 1) - extent.topLeft() * scale};
}

void PieceEditor::clear() {
    cells_.clear();
    update();
    emit edited();
}

Cell PieceEditor::cellAt(QPointF pixel) const {
    return layoutOf(room_).cellAt(viewport().toUnits(pixel));
}

void PieceEditor::setCell(Cell cell, bool filled) {
    if (!hasRoomAt(cell)) return;
    if (filled)
        cells_.insert(cell);
    else
        cells_.erase(cell);
    update();
    emit edited();
}

void PieceEditor::mousePressEvent(QMouseEvent* event) {
    filling_ = !cells_.contains(cellAt(event->position()));
    mouseMoveEvent(event);
}

void PieceEditor::mouseMoveEvent(QMouseEvent* event) {
    setCell(cellAt(event->position()), filling_);
}

void PieceEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) return setCell(cursor_, !cells_.contains(cursor_));
    if (!movesCursor(event->key(), room_.grid())) return QWidget::keyPressEvent(event);
    if (const Cell next = cursorAfter(event->key(), room_, cursor_); hasRoomAt(next)) cursor_ = next;
    update();
}

void PieceEditor::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    QPainter painter(this);
    PainterSurface surface(painter, devicePixelRatioF());
    surface.setViewport(viewport());
    BoardPainter(surface, theme, room_).cells({false}, [&](Index at) { return CellLook{room_[at]}; });
    paintPiece(surface, layoutOf(room_), cells(), pieceInk(theme, pieceColor(theme, 0)));
    if (hasFocus()) paintCursor(surface, theme, layoutOf(room_), cursor_);
}

} // namespace dominoscope::app
