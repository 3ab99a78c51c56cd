#include "app/paint/cell_tracer.h"

#include <cmath>
#include <numbers>

namespace dominoscope::app {

namespace {
/// Large enough for the painters to leave nothing out.
constexpr double kTracedScale = 64;
} // namespace

CellTracer::CellTracer(const Board& board, const Layout& layout) : board_(board), layout_(layout) {
    const QRectF all = layout.extentOf(board).adjusted(-2, -2, 2, 2);
    Surface::setViewport({{all.topLeft() * kTracedScale, all.size() * kTracedScale}, kTracedScale});
}

CellTracer* CellTracer::of(Surface& surface) {
    auto* tracer = dynamic_cast<CellTracer*>(&surface);
    return tracer != nullptr && tracer->isOnBoard() ? tracer : nullptr;
}

bool CellTracer::isOnBoard() const {
    return viewport().scale == kTracedScale && viewport().origin.isNull();
}

void CellTracer::noteCells(const Looks& looks) {
    for (int row = 0; row < board_.rows(); ++row) {
        for (Cell cell{row, 0}; board_.contains(cell); ++cell.column) {
            const Index at = board_.indexOf(cell);
            const CellLook look = looks(at);
            if (look.square == Square::Blocked || look.fill == 0) continue;
            trace_.tints.resize(board_.slotCount());
            trace_.tints[at] = look.fill;
        }
    }
}

void CellTracer::noteMark(TracedMark mark, double reach) {
    const QRectF around = mark.points.boundingRect();
    mark.cell = layout_.cellAt(around.center());
    if (!isOnBoard() || !board_.contains(mark.cell)) return;
    const QPointF center = layout_.centerOf(mark.cell);
    for (const QPointF corner : {around.topLeft() - center, around.bottomRight() - center}) {
        if (std::max(std::abs(corner.x()), std::abs(corner.y())) > reach) return;
    }
    mark.points.translate(-center);
    trace_.marks.push_back(std::move(mark));
}

void CellTracer::box(const QRectF& rect, double /*radius*/, const Ink& ink) {
    path(rect, ink);
}

void CellTracer::disc(QPointF center, double radius, const Ink& ink) {
    constexpr int kCorners = 12;
    QPolygonF circle;
    for (int corner = 0; corner <= kCorners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / kCorners;
        circle << center + QPointF(std::cos(angle), std::sin(angle)) * radius;
    }
    path(circle, ink);
}

void CellTracer::path(const QPolygonF& points, const Ink& ink) {
    noteMark({{}, points, ink}, 0.6);
}

void CellTracer::text(QPointF anchor, const QString& text, const Lettering& lettering) {
    noteMark({{}, QPolygonF({anchor}), {}, text, lettering}, 0.3);
}

} // namespace dominoscope::app
