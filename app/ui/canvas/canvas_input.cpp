#include "app/scene/framing.h"
#include "app/scenes/board/board_scene.h"
#include "app/ui/canvas/canvas.h"
#include "app/ui/canvas/cell_cursor.h"

#include <QApplication>
#include <QKeyEvent>

#include <cmath>

namespace dominoscope::app {

bool Canvas::event(QEvent* event) {
    // While the cell cursor shows, its keys are not the player's.
    if (event->type() == QEvent::ShortcutOverride &&
        (isCursorKey(*static_cast<QKeyEvent*>(event)) || controlOn(*static_cast<QKeyEvent*>(event)) != nullptr ||
         toolAnswerTo(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave) {
        pointer_.reset();
        describe({});
        update();
    }
    if (event->type() == QEvent::FocusOut) endStroke();
    return QWidget::event(event);
}

bool Canvas::beginStroke(const Tool* tool, QPointF point, bool goesOn) {
    if (isForAnnotations(tool)) return annotator_.press(*tool, sightOf(point));
    strokeViewport_ = viewport();
    return tool != nullptr && document_.shown().grid() != nullptr &&
           document_.editor().beginStroke(*tool, cells().cellAt(point), goesOn);
}

void Canvas::dragTo(QPointF point) {
    if (annotator_.isDragging()) annotator_.moveTo(sightOf(point));
    document_.editor().dragTo(cells().cellAt(point));
}

void Canvas::endStroke() {
    annotator_.release();
    document_.editor().endStroke();
}

const Control* Canvas::controlOn(const QKeyEvent& event) const {
    for (const Control& control : document_.scene()->controls) {
        if (!control.shortcut.isEmpty() && document_.applies(control) &&
            QKeySequence(control.shortcut) == QKeySequence(event.keyCombination()))
            return &control;
    }
    return nullptr;
}

std::optional<Document> Canvas::toolAnswerTo(const QKeyEvent& event) const {
    if (document_.isStale() || tool()->press == nullptr) return {};
    Frame pointed = frame();
    if (pointer_) pointed.pointer = viewport().toUnits(*pointer_);
    return tool()->press(document_.shown(), document_.document(), event.keyCombination(), pointed);
}

void Canvas::describe(std::optional<QPointF> point) {
    pointedAt_ = point ? document_.shown().spotAt(*point, frame()).description : QString();
    emit pointedAt(pointedAt_);
    announce();
}

void Canvas::announce() {
    const QString text = (pointedAt_.isEmpty() ? "" : pointedAt_ + ". ") + document_.shown().shownCaption(frame());
    if (text != accessibleDescription()) setAccessibleDescription(text);
}

bool Canvas::isOnSolid(QPointF point) const {
    return document_.shown().isSolid() && document_.shown().solid()->turnsAt(point, frame());
}

bool Canvas::useOnSolid(QPointF point, bool otherSide) {
    if (!isOnSolid(point) || isAnnotating()) return false;
    const Tool* used = tool()->begin != nullptr ? tool() : document_.shown().dragTool(frame());
    const std::optional<Cell> cell = document_.shown().solid()->cellAt(point, frame(), otherSide);
    if (!cell || used == nullptr) return false;
    beginStroke(used, cells().centerOf(*cell));
    endStroke();
    return true;
}

void Canvas::click(QPointF point) {
    if (isAnnotating()) return;
    const Scene& scene = document_.shown();
    if (const int line = scene.spotAt(point, frame()).line; line > 0) emit pickedLine(line);
    if (only_.empty() && beginStroke(scene.handling.clickTool, point)) return document_.editor().endStroke();
    if (document_.isStale()) return;
    const auto byTool = tool()->click;
    if (std::optional<Document> changed = byTool != nullptr ? byTool(scene, document_.document(), point, frame())
                                                            : scene.clicked(document_.document(), point, frame()))
        document_.editor().apply(std::move(*changed), byTool != nullptr ? tool()->label : scene.handling.clickName);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    cursor_.reset();
    dragged_ = false;
    const QPointF point = viewport().toUnits(event->position());
    // Beside what can be annotated, a drag moves the view.
    const bool movesView = tool()->begin == nullptr;
    dragTurns_ = isOnSolid(point);
    // On a solid beside its cells, a drag turns it with any tool, and only a click uses that.
    const bool usesTool =
        event->button() == Qt::LeftButton && (!dragTurns_ || document_.shown().isAllSolid() || isAnnotating());
    if (usesTool && !movesView)
        approaching_ = !beginStroke(tool(), point);
    else if (!usesTool || !beginStroke(isAnnotating() ? tool() : document_.shown().dragTool(frame()), point))
        dragFrom_ = event->position();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const bool picksAnnotations =
        tool() == &selectTool() || (isAnnotating() && tool()->draws <= Annotation::Kind::Label);
    if (picksAnnotations && annotator_.hasSelection())
        annotator_.changeSelected();
    else
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    // A picture may follow the cell under the pointer, or the side of it that is nearest.
    const auto placeOf = [&](QPointF at) { return std::pair(cells().cellAt(at), squareLayout().cellAt(at * 4)); };
    const auto before = pointer_ ? std::optional(placeOf(viewport().toUnits(*pointer_))) : std::nullopt;
    pointer_ = event->position();
    const QPointF point = viewport().toUnits(*pointer_);
    if (dragFrom_) {
        const QPointF shift = *pointer_ - *dragFrom_;
        if (!dragged_ && shift.manhattanLength() < QApplication::startDragDistance()) return;
        dragged_ = true;
        dragFrom_ = pointer_;
        if (dragTurns_ && event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier))
            return turn(shift * 0.4);
        return document_.setCamera(panned(document_.shown(), frame(), shift / viewport().scale));
    }
    if (approaching_) approaching_ = event->buttons().testFlag(Qt::LeftButton) && !beginStroke(tool(), point);
    if (!cursor_) dragTo(point);
    describe(point);
    if (document_.shown().isSolid() ? document_.shown().solid()->followsPointer : placeOf(point) != before) update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    endStroke();
    approaching_ = false;
    const bool clicked = dragFrom_ && !dragged_ && event->button() == Qt::LeftButton;
    dragFrom_.reset();
    dragged_ = false;
    const QPointF point = viewport().toUnits(event->position());
    if (clicked && !useOnSolid(point, event->modifiers().testFlag(Qt::ShiftModifier))) click(point);
    describe(point);
    update();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    document_.setCamera(
        zoomed(document_.shown(), frame(), rect(), event->position(), std::pow(1.25, event->angleDelta().y() / 120.0)));
}

void Canvas::editByKeyboard() {
    const Board* grid = document_.shown().grid();
    if (grid == nullptr) return;
    setFocus();
    const Cell corner = cells().cellAt(viewport().visible().topLeft() + QPointF(1, 1));
    if (!cursor_) {
        cursor_ = Cell{std::clamp(corner.row, 0, grid->rows() - 1), std::clamp(corner.column, 0, grid->columns() - 1)};
        if (!grid->contains(*cursor_)) cursor_ = Cell{};
        // The blocked corner of a board of hexagons is no part of its picture.
        while (cells().centerOf(*cursor_).x() < cells().extentOf(*grid).left() && cursor_->column + 1 < grid->columns())
            ++cursor_->column;
    }
    describe(cells().centerOf(*cursor_));
    update();
}

bool Canvas::isCursorKey(const QKeyEvent& event) const {
    const bool plain = !event.modifiers().testFlag(Qt::ControlModifier) && !event.modifiers().testFlag(Qt::AltModifier);
    return cursor_ && plain &&
           (movesCursor(event.key(), document_.subject().board().grid()) || event.key() == Qt::Key_Space ||
            event.key() == Qt::Key_Escape);
}

void Canvas::moveCursor(int key, bool dragging) {
    const Cell next = cursorAfter(key, *document_.shown().grid(), *cursor_);
    if (next == *cursor_) return;
    if (!dragging) endStroke();
    // The cursor rests on the cell that was just blocked, and going on from there must not free it.
    if (dragging && !document_.editor().isDragging() && !annotator_.isDragging())
        beginStroke(tool(), cells().centerOf(*cursor_), true);
    dragTo(cells().centerOf(next));
    cursor_ = next;
    const QRectF visible = viewport().visible().adjusted(1, 1, -1, -1);
    if (!document_.view().camera.isFitted() && !visible.contains(cells().centerOf(next)))
        document_.setCamera(panned(document_.shown(), frame(), visible.center() - cells().centerOf(next)));
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (const Control* control = controlOn(*event)) return document_.use(Control(*control), 0);
    if (std::optional<Document> changed = toolAnswerTo(*event)) {
        // An arrow takes over from the mouse, until that moves again.
        if (directionOfKey(event->key())) pointer_.reset();
        return document_.editor().apply(std::move(*changed), tool()->label);
    }
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && !cursor_) return editByKeyboard();
    if (!enter && !isCursorKey(*event)) return QWidget::keyPressEvent(event);
    if (movesCursor(event->key(), document_.subject().board().grid())) {
        moveCursor(event->key(), event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        if (event->key() == Qt::Key_Escape)
            cursor_.reset();
        else if (!beginStroke(tool(), cells().centerOf(*cursor_)))
            click(cells().centerOf(*cursor_) + QPointF(0.25, 0.25));
        endStroke();
    }
    describe(cursor_ ? std::optional(cells().centerOf(*cursor_)) : std::nullopt);
    update();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (cursor_ && event->key() == Qt::Key_Shift) endStroke();
    QWidget::keyReleaseEvent(event);
}

} // namespace dominoscope::app
