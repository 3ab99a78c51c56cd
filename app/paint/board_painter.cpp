#include "app/paint/board_painter.h"

#include "app/paint/cell_tracer.h"
#include "app/paint/outlines.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {
constexpr double kSmallestDetailedCell = 12;
/// Past this a vector file would be too large for its viewers, so the cells become an image inside it.
constexpr int kMostVectorCells = 260'000;

double smallestDetailOn(const Board& board) {
    constexpr int kSmallBox = 1000;
    // A triangle is larger than a square of the same unit, and a box's layers must leave room for the solid.
    if (board.grid() == kTriangles) return 9;
    return board.grid() == kCubes && board.cellCount() <= kSmallBox ? 5 : kSmallestDetailedCell;
}

} // namespace

double eased(double progress, double from, double to) {
    return 1 - std::pow(1 - std::clamp((progress - from) / (to - from), 0.0, 1.0), 3);
}

int roundInterval(double least) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= least || power >= 100'000'000) return digit * power;
        }
    }
}

BoardPainter::BoardPainter(Surface& surface, const Theme& theme, const Board& board)
    : surface_(surface), theme_(theme), board_(board), layout_(layoutOf(board)), viewport_(surface.viewport()),
      range_(layout_.cellsIn(viewport_.visible().adjusted(-1, -1, 1, 1), board)),
      detailed_(viewport_.scale >= smallestDetailOn(board) ||
                (surface.density() == 0 && range_.width() * range_.height() <= kMostVectorCells)) {}

bool BoardPainter::shows(Index at) const {
    const Cell cell = board_.cellAt(at);
    return range_.contains(cell.column, cell.row);
}

void BoardPainter::eachDetailedCell(const std::function<void(Index)>& visit) const {
    if (!detailed_) return;
    // On other grids, the rows and columns in view hold many cells that are not.
    const bool areAllNear = board_.grid() == kSquares;
    const QRectF near = viewport_.visible().adjusted(-2, -2, 2, 2);
    for (int row = range_.top(); row <= range_.bottom(); ++row) {
        for (int column = range_.left(); column <= range_.right() && board_.contains({row, 0}); ++column) {
            if (areAllNear || near.contains(layout_.centerOf({row, column}))) visit(board_.indexOf({row, column}));
        }
    }
}

void BoardPainter::cells(BoardStyle style, const Looks& looks) const {
    if (CellTracer* tracer = CellTracer::of(surface_)) return tracer->noteCells(looks);
    // The parity of an index is no coloring of hexagons or cubes.
    style.chessboard = style.chessboard && board_.grid().hasDominoes();
    style.shadesByKind = style.shadesByKind && board_.grid() == kTriangles;
    if (!style.dominoesOnly) layerNames();
    if (!detailed_) return paintCellsAsPixels(surface_, theme_, board_, style, looks);
    if (isSlanted()) {
        if (!style.dominoesOnly) slantedGround(style, looks);
        return lozenges(style, looks);
    }
    if (!style.dominoesOnly) ground(style, looks);
    // Checkers wait, so that a surface gets the dominoes in one run and may join them.
    std::vector<QPointF> checkers;
    eachDetailedCell([&](Index at) {
        const CellLook look = looks(at);
        const Cell cell = board_.cellAt(at);
        if (look.square == Square::Blocked && style.checkers) {
            checkers.push_back(layout_.centerOf(cell));
        } else if (isFirstHalf(look.square)) {
            const QRgb second = looks(board_.neighbor(at, towardPartner(look.square))).fill;
            // A black half would melt into a dark ground without a light rim.
            const bool darkOnDark =
                theme_.ground.lightness() < 128 && (look.fill == theme_.black.rgb() || second == theme_.black.rgb());
            surface_.domino({{cell.column, cell.row},
                             look.square == Square::UpperHalf,
                             look.fill,
                             second,
                             (darkOnDark ? theme_.ink : theme_.edge).rgb()});
        }
    });
    for (const QPointF checker : checkers) {
        surface_.disc(checker, 0.37, {theme_.checker});
        surface_.disc(checker, 0.245, stroke(theme_.checkerRing, 0.03));
    }
}

void BoardPainter::label(QPointF at, const QString& text, const QColor& color, double size) const {
    const double fitting = std::min(0.55, 1.08 / static_cast<double>(text.size()));
    const double chosen = std::min(viewport_.atLeast(size, 11), fitting);
    if (chosen * viewport_.scale >= kSmallestText) surface_.text(at, text, {chosen, color, true});
}

void BoardPainter::domino(Index from, Index to, const Ink& ink, double grown) const {
    if (board_.grid() == kTriangles) {
        QPolygonF outline = lozengeOutline(board_.cellAt(from), board_.cellAt(to), grown);
        if (!ink.fill.isValid()) outline << QPointF(outline.front());
        return surface_.path(outline, ink);
    }
    const QRectF start = layout_.boxOf(board_.cellAt(from));
    constexpr double kInset = DominoShape::kInset;
    surface_.box(
        (start | start.translated((center(to) - center(from)) * grown)).adjusted(kInset, kInset, -kInset, -kInset),
        DominoShape::kRadius, ink);
}

void BoardPainter::frame(Index from, Index to, const QColor& color, bool dashed) const {
    const Ink ink = stroke(color, std::min(viewport_.atLeast(0.06, 1.5), (dashed ? 3 : 5) / viewport_.scale), dashed);
    if (board_.grid() != kSquares) {
        std::vector<Cell> cells{board_.cellAt(std::min(from, to))};
        if (from != to) cells.push_back(board_.cellAt(std::max(from, to)));
        return paintOutlines(surface_, outlinesOf(layout_, cells, 0.02, 0.19), ink);
    }
    // Dashes along a line far longer than the view would take for ever.
    const QRectF rect = (layout_.boxOf(board_.cellAt(from)) | layout_.boxOf(board_.cellAt(to))) &
                        viewport_.visible().adjusted(-2, -2, 2, 2);
    if (!rect.isEmpty()) surface_.box(rect.adjusted(0.02, 0.02, -0.02, -0.02), 0.19, ink);
}

void BoardPainter::arrow(QPointF from, QPointF to, const QColor& color, double width) const {
    const double length = QLineF(from, to).length();
    if (!detailed_ || length < 0.1) return;
    const QPointF back = (from - to) / length * 0.15;
    const QPointF aside(-back.y() * 0.8, back.x() * 0.8);
    surface_.path({{from, to}}, stroke(color, width));
    surface_.path({{to + back + aside, to, to + back - aside}}, stroke(color, width));
}

void BoardPainter::ring(Index at, const QColor& color, double radius, const QColor& fill) const {
    if (detailed_ && shows(at)) surface_.disc(center(at), radius, {fill, color, viewport_.atLeast(0.05, 1.2)});
}

void BoardPainter::triangle(Index at, const QColor& color) const {
    const QPointF middle = center(at);
    surface_.path({{middle + QPointF(0, -0.25), middle + QPointF(0.25, 0.19), middle + QPointF(-0.25, 0.19)}}, {color});
}

void BoardPainter::pin(Index half, Index otherHalf, const QColor& color) const {
    surface_.disc((center(half) + center(otherHalf)) / 2, 0.08, {color});
}

void BoardPainter::cross(QPointF at, double radius) const {
    if (!detailed_ || radius <= 0) return;
    const double arm = radius * 0.4;
    surface_.disc(at, radius, {theme_.paper, theme_.bad, radius * 0.14});
    for (const double sign : {1.0, -1.0})
        surface_.path({{at + QPointF(-arm, -arm * sign), at + QPointF(arm, arm * sign)}},
                      stroke(theme_.bad, radius * 0.23));
}

void BoardPainter::trail(const std::vector<Index>& cells, bool closed, const QColor& color, double share) const {
    const auto count = static_cast<int>(cells.size());
    const double reach = (closed ? count : count - 1) * share;
    const Ink ink = stroke(color, viewport_.atLeast(0.06, 1));
    // From afar a point for every pixel or two is enough. Short pieces stroke much faster than one long path.
    const int leap = std::max({1, static_cast<int>(2 / viewport_.scale), detailed_ ? 1 : count / 20'000});
    constexpr int kLongestPiece = 64;
    QPolygonF piece;
    const auto flush = [&] {
        if (piece.size() > 1) surface_.path(piece, ink);
        piece.clear();
    };
    for (int at = 0; at < reach; at += leap) {
        if (piece.size() >= kLongestPiece || !shows(cells[at])) flush();
        if (!shows(cells[at])) continue;
        const int next = std::min(at + leap, closed ? count : count - 1);
        const QPointF from = center(cells[at]);
        if (piece.isEmpty()) piece << from;
        piece << from + (center(cells[next % count]) - from) * std::min(1.0, (reach - at) / (next - at));
    }
    flush();
}

void BoardPainter::strand(int count, const std::function<QPointF(int)>& pointAt, const Ink& ink) const {
    const int leap = detailed_ ? 1 : std::max(1, static_cast<int>(1.5 / viewport_.scale));
    const QRectF near = viewport_.visible().adjusted(-2.0 * leap, -2.0 * leap, 2.0 * leap, 2.0 * leap);
    constexpr int kLongestPiece = 64;
    QPolygonF piece;
    for (int at = 0; at < count + leap - 1; at += leap) {
        const QPointF point = pointAt(std::min(at, count - 1));
        const bool isNear = near.contains(point);
        if (isNear || !piece.isEmpty()) piece << point;
        if (isNear && piece.size() < kLongestPiece) continue;
        if (piece.size() > 1) surface_.path(piece, ink);
        piece.clear();
        if (isNear) piece << point;
    }
    if (piece.size() > 1) surface_.path(piece, ink);
}

void BoardPainter::beacon(Index at, const QColor& color) const {
    if (viewport_.scale >= kSmallestDetailedCell) return;
    const double radius = viewport_.atLeast(2, 13);
    surface_.disc(center(at), radius, stroke(theme_.paper, 5 / viewport_.scale));
    surface_.disc(center(at), radius, stroke(color, 2.5 / viewport_.scale));
}

} // namespace dominoscope::app
