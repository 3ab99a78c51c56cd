#include "app/paint/outlines.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

double crossOf(QPointF one, QPointF other) {
    return one.x() * other.y() - one.y() * other.x();
}

/// Adds the corner at `point` between two sides, unless they run straight on.
void addCorner(QPolygonF& outline, QPointF point, QPointF outBefore, QPointF outAfter, double inset, double radius) {
    const double turn = crossOf(outBefore, outAfter);
    if (qAbs(turn) < 0.1) return;
    const QPointF corner = point - (outBefore + outAfter) * inset / (1 + QPointF::dotProduct(outBefore, outAfter));
    const double reach = turn > 0 ? radius : radius / 2;
    const QPointF before = QPointF(outBefore.y(), -outBefore.x()) * reach;
    const QPointF after = QPointF(-outAfter.y(), outAfter.x()) * reach;
    constexpr int kBends = 4;
    for (int bend = 0; bend <= (radius > 0 ? kBends : 0); ++bend) {
        const double share = 1.0 * bend / kBends;
        outline << corner + before * (1 - share) * (1 - share) + after * share * share;
    }
}

bool runsClockwise(const QPolygonF& outline) {
    double area = 0;
    for (qsizetype at = 2; at < outline.size(); ++at)
        area += crossOf(outline[at - 1] - outline[0], outline[at] - outline[0]);
    return area >= 0;
}

} // namespace

std::vector<QPolygonF> outlinesOf(const Layout& layout, const std::vector<Cell>& cells, double inset, double radius) {
    const auto has = [&](Cell cell) { return std::binary_search(cells.begin(), cells.end(), cell); };
    // A bit for each side of each cell.
    std::vector<unsigned> walked(cells.size());
    const auto walksFirst = [&](Cell cell, std::size_t side) {
        unsigned& bits = walked[std::lower_bound(cells.begin(), cells.end(), cell) - cells.begin()];
        const bool isFirst = (bits >> side & 1U) == 0;
        bits |= 1U << side;
        return isFirst;
    };
    std::vector<QPolygonF> outlines;
    for (const Cell start : cells) {
        for (std::size_t first = 0; first < layout.sidesOf(start).size(); ++first) {
            Cell cell = start;
            std::span<const CellSide> sides = layout.sidesOf(cell);
            if (has(shifted(cell, sides[first].step))) continue;
            // The walk goes along the sides of cells, with the shape on its right.
            QPolygonF outline;
            for (std::size_t side = first; walksFirst(cell, side);) {
                const QPointF corner = layout.centerOf(cell) + sides[side].to;
                const QPointF outward = sides[side].outward();
                for (side = (side + 1) % sides.size(); has(shifted(cell, sides[side].step));) {
                    const Cell back{-sides[side].step.row, -sides[side].step.column};
                    cell = shifted(cell, sides[side].step);
                    sides = layout.sidesOf(cell);
                    const auto leadsBack = [back](const CellSide& each) { return each.step == back; };
                    side = (std::find_if(sides.begin(), sides.end(), leadsBack) - sides.begin() + 1) % sides.size();
                }
                addCorner(outline, corner, outward, sides[side].outward(), inset, radius);
            }
            if (!outline.isEmpty()) outlines.push_back(std::move(outline));
        }
    }
    return outlines;
}

void paintOutlines(Surface& surface, const std::vector<QPolygonF>& outlines, const Ink& ink) {
    if (ink.fill.isValid() && std::all_of(outlines.begin(), outlines.end(), runsClockwise)) {
        for (const QPolygonF& outline : outlines)
            surface.path(outline, ink);
        return;
    }
    // A surface fills one polygon, so each hole is reached from the outer edge and left by the same way.
    QPolygonF body;
    for (const QPolygonF& outline : outlines)
        body << outline << outline.front() << outlines.front().front();
    if (ink.fill.isValid()) surface.path(body, {ink.fill});
    for (QPolygonF outline : outlines) {
        outline << QPointF(outline.front());
        if (ink.line.isValid()) surface.path(outline, stroke(ink.line, ink.width, ink.dashed));
    }
}

} // namespace dominoscope::app
