#include "app/paint/piece_painter.h"

#include "app/paint/board_painter.h"
#include <algorithm>
#include <set>

namespace dominoscope::app {

namespace {

Direction turnedBy(Direction direction, int quarters) {
    return static_cast<Direction>((static_cast<int>(direction) + quarters) & 3);
}

QPointF stepToward(Direction direction) {
    const Cell step = neighborOf({0, 0}, direction);
    return QPointF(step.column, step.row);
}

} // namespace

std::vector<QPolygonF> outlinesOf(const std::vector<Cell>& cells, double inset, double radius) {
    const auto has = [&](Cell cell) { return std::binary_search(cells.begin(), cells.end(), cell); };
    std::vector<QPolygonF> outlines;
    std::set<Cell> topsWalked;
    for (const Cell start : cells) {
        if (has(neighborOf(start, Direction::Up)) || topsWalked.contains(start)) continue;
        // The walk goes along the sides of cells, with the piece on its right.
        QPolygonF& outline = outlines.emplace_back();
        Cell cell = start;
        Direction heading = Direction::Right;
        do {
            if (heading == Direction::Right) topsWalked.insert(cell);
            const Direction outward = turnedBy(heading, -1);
            const Cell ahead = neighborOf(cell, heading);
            const bool convex = !has(ahead);
            if (!convex && !has(neighborOf(ahead, outward))) {
                cell = ahead;
                continue;
            }
            const QPointF corner = squareLayout().centerOf(cell) + stepToward(outward) * (0.5 - inset) +
                                   stepToward(heading) * (convex ? 0.5 - inset : 0.5 + inset);
            const QPointF before = stepToward(heading) * (convex ? -radius : -radius / 2);
            heading = turnedBy(heading, convex ? 1 : -1);
            const QPointF after = stepToward(heading) * (convex ? radius : radius / 2);
            if (!convex) cell = neighborOf(ahead, outward);
            constexpr int kBends = 4;
            for (int bend = 0; bend <= (radius > 0 ? kBends : 0); ++bend) {
                const double share = 1.0 * bend / kBends;
                outline << corner + before * (1 - share) * (1 - share) + after * share * share;
            }
        } while (cell != start || heading != Direction::Right);
    }
    return outlines;
}

void paintPiece(Surface& surface, const std::vector<Cell>& cells, const Ink& ink, double grown) {
    constexpr double kSmallestRoundedCell = 12;
    const double radius =
        surface.roundsCorners() && surface.viewport().scale >= kSmallestRoundedCell ? DominoShape::kRadius : 0;
    paintOutlines(surface, outlinesOf(cells, DominoShape::kInset + 0.25 * (1 - grown), radius), ink);
}

void paintOutlines(Surface& surface, const std::vector<QPolygonF>& outlines, const Ink& ink) {
    if (outlines.size() == 1 && ink.fill.isValid()) return surface.path(outlines.front(), ink);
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
