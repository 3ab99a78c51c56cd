#include "app/scenes/board/board_scene.h"

#include "app/paint/piece_painter.h"
#include "app/scene/annotation_painter.h"
#include "core/document/tray_edits.h"
#include <algorithm>
#include <cmath>

namespace dominoscope::app {

Control BoardScene::chessboardControl() const {
    if (board_.grid() == kTriangles)
        return Control::toggle(setting::kChessboard, tr("Up and down colors"),
                               tr("Every lozenge covers one light triangle, pointing up, and one dark one"));
    return Control::toggle(setting::kChessboard, tr("Chessboard colors"),
                           tr("Every domino covers one light and one dark cell"));
}

Control BoardScene::faultLinesControl() {
    return Control::toggle(setting::kFaultLines, tr("Fault lines"),
                           tr("Grid lines across the whole tiling that cut no piece"));
}

void BoardScene::paintFaultOverlay(Surface& surface, const Frame& frame,
                                   const std::function<pieces::Tiling()>& tiling) const {
    if (frame.options[setting::kFaultLines] && board_.grid() == kSquares)
        paintFaultLines(surface, *frame.theme, board_, pieces::faultLinesOf(tiling()));
}

QMarginsF BoardScene::margins(const Frame& frame) const {
    if (!showsCoordinates(frame)) return {};
    return roomForCoordinates(board_) | QMarginsF(0, 0, frame.live ? 1.0 : 0.4, 0);
}

std::optional<Index> BoardScene::indexAt(std::optional<QPointF> point) const {
    if (!point || !board_.contains(shownLayout().cellAt(*point))) return {};
    return board_.indexOf(shownLayout().cellAt(*point));
}

void BoardScene::breakIfLong(const Document& document, std::vector<Cell> kept) {
    const Subject& subject = document.subject;
    if (subject.drawing() != nullptr)
        kept.insert(kept.end(), subject.drawing()->marks.begin(), subject.drawing()->marks.end());
    for (const pieces::Placement& placement : piecesOn(subject))
        kept.insert(kept.end(), placement.cells.begin(), placement.cells.end());
    for (const Annotation& annotation : subject.annotations) {
        for (const Anchor& anchor : annotation.anchors) {
            if (const auto* cell = std::get_if<Cell>(&anchor)) kept.push_back(*cell);
        }
    }
    std::optional<BoardBreak> broken = BoardBreak::of(board_, kept);
    if (!broken) return;
    controls.push_back(Control::toggle(kWholeLength, tr("Whole length"), tr("Draw the middle of this long board too")));
    if (!kWholeLength.in(document.view.settings)) break_ = std::move(broken);
}

void BoardScene::paint(Surface& surface, const Frame& frame) const {
    if (break_)
        break_->paint(surface, *frame.theme, [&] { paintCells(surface, frame); });
    else
        paintCells(surface, frame);
    paintBeside(surface, frame);
    if (showsCoordinates(frame) && break_)
        break_->paintCoordinates(surface, *frame.theme, frame.em);
    else if (showsCoordinates(frame))
        BoardPainter(surface, *frame.theme, board_).coordinates(frame.em);
    paintAnnotations(surface, *this, frame);
}

void BoardScene::paintCells(Surface& surface, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const BoardPainter painter(surface, theme, board_);
    if (frame.live && !checkers && !handling.tools.empty()) {
        // Dots show where cells can be drawn.
        const QRectF near = layout().extentOf(board_).adjusted(-0.6, 0, 0.6, 0);
        painter.eachDetailedCell([&](Index at) {
            if (board_[at] == Square::Blocked && near.contains(painter.center(at)))
                surface.box(QRectF(painter.center(at), QSizeF(0, 0)).adjusted(-0.035, -0.035, 0.035, 0.035), 0,
                            {theme.gridLine});
        });
    }
    if (frame.live && !painter.detailed() && !checkers && layout().layers().empty())
        surface.box(layout().extentOf(board_), 0, stroke(theme.gridLine, 1 / surface.viewport().scale));
    paintBoard(painter, surface, frame);
    paintFaults(painter, frame);
    for (const Cell cell : frame.marks) {
        if (!showsMarks() || !board_.contains(cell)) continue;
        painter.frame(board_.indexOf(cell), board_.indexOf(cell), theme.bad);
        painter.triangle(board_.indexOf(cell), theme.bad);
    }
    for (const Cell cell : frame.options[setting::kFlagged]) {
        if (board_.contains(cell)) painter.frame(board_.indexOf(cell), board_.indexOf(cell), theme.bad, true);
    }
}

std::optional<Anchor> BoardScene::anchorAt(QPointF point, const Frame& /*frame*/) const {
    if (grid() == nullptr || !indexAt(point)) return {};
    return shownLayout().cellAt(point);
}

QPolygonF BoardScene::shapeOf(const Anchor& anchor, const Frame& /*frame*/) const {
    const auto* cell = std::get_if<Cell>(&anchor);
    return cell != nullptr && grid() != nullptr && board_.contains(*cell) ? shownLayout().outlineOf(*cell)
                                                                          : QPolygonF();
}

void BoardScene::paintBoard(const BoardPainter& painter, Surface& /*surface*/, const Frame& frame) const {
    painter.cells(styleOf(frame), [this, laid = frame.theme->laid.rgb()](Index at) { return plainLook(at, laid); });
    paintPins(painter, *frame.theme);
}

void BoardScene::paintPins(const BoardPainter& painter, const Theme& theme) const {
    painter.eachDetailedCell([&](Index at) {
        if (isFirstHalf(board_[at])) painter.pin(at, board_.partner(at), inkOn(theme.laid));
    });
}

void BoardScene::paintFaults(const BoardPainter& painter, const Frame& frame) const {
    // More marks than this would hide the board; zooming in shows the rest.
    int room = painter.detailed() ? 20'000 : 300;
    const int chosen = frame.options[setting::kFault] - 1;
    for (int number = 0; number < std::ssize(faults); ++number) {
        const Cell place = faults[number];
        const bool wholeLine = (place.row < 0) != (place.column < 0);
        const Cell first{wholeLine ? std::max(place.row, 0) : place.row,
                         wholeLine ? std::max(place.column, 0) : place.column};
        if (!board_.contains(first)) continue;
        const Index from = board_.indexOf(first);
        const Index to = board_.indexOf(
            {place.row < 0 ? board_.rows() - 1 : place.row, place.column < 0 ? board_.columns() - 1 : place.column});
        if (number != chosen && (!(wholeLine || painter.shows(from)) || --room < 0)) continue;
        const QColor& color = number == chosen ? frame.theme->focus : frame.theme->bad;
        painter.frame(from, to, color, wholeLine && number != chosen);
        if (wholeLine) continue;
        painter.cross(painter.center(from) + QPointF(0.36, -0.36), 0.17);
        painter.beacon(from, color);
    }
}

QString BoardScene::describe(Index at, const Frame& /*frame*/) const {
    if (board_[at] == Square::Blocked) return checkers ? tr("a checker") : tr("blocked");
    if (board_.grid() == kTriangles && isHalf(board_[at])) return tr("a lozenge with %1").arg(name(board_.partner(at)));
    if (board_.grid() == kTriangles) return Board::isDark(at) ? tr("dark, pointing down") : tr("light, pointing up");
    if (!board_.grid().hasDominoes()) return tr("free");
    if (isHalf(board_[at])) return tr("a domino with %1").arg(name(board_.partner(at)));
    return Board::isDark(at) ? tr("dark") : tr("light");
}

Spot BoardScene::spotAt(QPointF point, const Frame& frame) const {
    const std::optional<Index> at = indexAt(point);
    if (!at) return {};
    const int row = board_.cellAt(*at).row;
    return {tr("Cell %1: %2").arg(name(*at), describe(*at, frame)), row < std::ssize(rowLines) ? rowLines[row] : 0};
}

} // namespace dominoscope::app
