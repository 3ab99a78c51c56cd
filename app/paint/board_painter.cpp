#include "app/paint/board_painter.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <map>

namespace dominoscope::app {

namespace {
constexpr double kSmallestDetailedCell = 12;
constexpr double kSmallestText = 8;
/// Past this a vector file would be too large for its viewers, so the cells become an image inside it.
constexpr int kMostVectorCells = 260'000;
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

BoardPainter::BoardPainter(Surface& surface, const Theme& theme, const Board& board, const Layout& layout)
    : surface_(surface), theme_(theme), board_(board), layout_(layout), viewport_(surface.viewport()),
      range_(layout.cellsIn(viewport_.visible().adjusted(-1, -1, 1, 1), board)),
      detailed_(viewport_.scale >= kSmallestDetailedCell ||
                (surface.density() == 0 && range_.width() * range_.height() <= kMostVectorCells)) {}

bool BoardPainter::shows(Index at) const {
    const Cell cell = board_.cellAt(at);
    return range_.contains(cell.column, cell.row);
}

void BoardPainter::eachDetailedCell(const std::function<void(Index)>& visit) const {
    if (!detailed_) return;
    for (int row = range_.top(); row <= range_.bottom(); ++row) {
        for (int column = range_.left(); column <= range_.right(); ++column)
            visit(board_.indexOf({row, column}));
    }
}

void BoardPainter::ground(BoardStyle style, const Looks& looks) const {

    std::vector<QRectF> light;
    std::map<QRgb, std::vector<QRectF>> shaded;
    eachDetailedCell([&](Index at) {
        const Cell cell = board_.cellAt(at);
        const CellLook look = looks(at);
        if (look.square == Square::Blocked && !style.checkers) return;
        if (!light.empty() && light.back().topRight() == layout_.boxOf(cell).topLeft())
            light.back().adjust(0, 0, 1, 0);
        else
            light.push_back(layout_.boxOf(cell));
        if (look.square == Square::Free && look.fill != 0)
            shaded[look.fill].push_back(layout_.boxOf(cell));
        else if (style.chessboard && Board::isDark(at))
            shaded[theme_.darkCell.rgb()].push_back(layout_.boxOf(cell));
    });
    surface_.tiles(light, theme_.lightCell);
    for (const auto& entry : shaded)
        surface_.tiles(entry.second, entry.first);

    const auto exists = [&](Cell cell) {
        return board_.contains(cell) && (style.checkers || looks(board_.indexOf(cell)).square != Square::Blocked);
    };
    surface_.rules(sides(exists, [](bool one, bool other) { return one && other; }), theme_.gridLine,
                   std::min(0.02, 1.4 / viewport_.scale));
    hatchHoles(exists);
    surface_.rules(sides(exists, [](bool one, bool other) { return one != other; }),
                   mixed(theme_.gridLine, theme_.softInk, 0.7), std::min(0.035, 2.4 / viewport_.scale));
}

void BoardPainter::hatchHoles(const std::function<bool(Cell)>& exists) const {
    // What the board covers of each visible row and column. Looking farther would make a frame's cost grow with it.
    constexpr int kReach = 32;
    std::vector<QRect> rows(range_.height());
    std::vector<QRect> columns(range_.width());
    const QRect wide = range_.adjusted(-kReach, -kReach, kReach, kReach) & QRect(0, 0, board_.columns(), board_.rows());
    for (int row = wide.top(); row <= wide.bottom(); ++row) {
        for (int column = wide.left(); column <= wide.right(); ++column) {
            if (!exists({row, column})) continue;
            if (range_.contains(range_.left(), row)) rows[row - range_.top()] |= QRect(column, row, 1, 1);
            if (range_.contains(column, range_.top())) columns[column - range_.left()] |= QRect(column, row, 1, 1);
        }
    }
    eachDetailedCell([&](Index at) {
        const Cell cell = board_.cellAt(at);
        if (exists(cell) || !(rows[cell.row - range_.top()].contains(cell.column, cell.row) ||
                              columns[cell.column - range_.left()].contains(cell.column, cell.row)))
            return;
        const QPointF corner = layout_.boxOf(cell).topLeft();
        for (const double reach : {0.33, 0.67, 1.0, 1.33, 1.67}) {
            const double past = std::max(0.0, reach - 1);
            surface_.path({{corner + QPointF(past, reach - past), corner + QPointF(reach - past, past)}},
                          stroke(theme_.gridLine, std::min(0.03, 1 / viewport_.scale + 0.01)));
        }
    });
}

std::vector<QLineF> BoardPainter::sides(const std::function<bool(Cell)>& exists, bool (*wanted)(bool, bool)) const {
    std::vector<QLineF> lines;
    const auto extend = [&](QPointF from, QPointF along) {
        if (!lines.empty() && lines.back().p2() == from && (lines.back().dx() == 0) == (along.x() == 0))
            lines.back().setP2(from + along);
        else
            lines.emplace_back(from, from + along);
    };
    for (int row = range_.top(); row <= range_.bottom() + 1; ++row) {
        for (int column = range_.left(); column <= range_.right(); ++column) {
            if (wanted(exists({row, column}), exists({row - 1, column}))) extend(QPointF(column, row), {1, 0});
        }
    }
    for (int column = range_.left(); column <= range_.right() + 1; ++column) {
        for (int row = range_.top(); row <= range_.bottom(); ++row) {
            if (wanted(exists({row, column}), exists({row, column - 1}))) extend(QPointF(column, row), {0, 1});
        }
    }
    return lines;
}

void BoardPainter::cells(BoardStyle style, const Looks& looks) const {
    if (!detailed_) return paintCellsAsPixels(surface_, theme_, board_, style, looks);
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

void BoardPainter::coordinates(double em) const {
    const double unit = em / viewport_.scale;
    const QRectF visible = viewport_.visible();
    const Lettering lettering{unit * 0.95, theme_.softInk};
    const auto digits = [](int number) { return static_cast<double>(QString::number(number).size()); };
    const double top = std::max(-0.7 * unit - kOverhang, visible.top() + 0.8 * unit);
    const double left = std::max(-0.4 * unit - kOverhang, visible.left() + unit * (0.4 + 0.62 * digits(board_.rows())));
    const Ink backdrop{faded(theme_.ground, 0.88)};
    if (top > -0.5 * unit)
        surface_.box(QRectF(visible.topLeft(), QPointF(visible.right(), top + 0.7 * unit)), 0, backdrop);
    if (left > -0.2 * unit)
        surface_.box(QRectF(QPointF(visible.left(), top + 0.7 * unit), QPointF(left + 0.3 * unit, visible.bottom())), 0,
                     backdrop);
    const int across = roundInterval(unit * (0.62 * digits(board_.columns()) + 0.6));
    for (int column = range_.left() / across * across + across; column <= range_.right() + 1; column += across) {
        if (column - 0.5 > left) surface_.text({column - 0.5, top}, QString::number(column), lettering);
    }
    const int down = roundInterval(unit * 1.25);
    for (int row = range_.top() / down * down + down; row <= range_.bottom() + 1; row += down) {
        if (row - 0.5 > top + 0.9 * unit)
            surface_.text({left, row - 0.5}, QString::number(row),
                          {lettering.size, lettering.color, false, Qt::AlignRight});
    }
}

void BoardPainter::label(QPointF at, const QString& text, const QColor& color, double size) const {
    const double fitting = std::min(0.55, 1.08 / static_cast<double>(text.size()));
    const double chosen = std::min(viewport_.atLeast(size, 11), fitting);
    if (chosen * viewport_.scale >= kSmallestText) surface_.text(at, text, {chosen, color, true});
}

void BoardPainter::domino(Index from, Index to, const Ink& ink, double grown) const {
    const QRectF start = layout_.boxOf(board_.cellAt(from));
    constexpr double kInset = DominoShape::kInset;
    surface_.box(
        (start | start.translated((center(to) - center(from)) * grown)).adjusted(kInset, kInset, -kInset, -kInset),
        DominoShape::kRadius, ink);
}

void BoardPainter::frame(Index from, Index to, const QColor& color, bool dashed) const {
    // Dashes along a line far longer than the view would take for ever.
    const QRectF rect = (layout_.boxOf(board_.cellAt(from)) | layout_.boxOf(board_.cellAt(to))) &
                        viewport_.visible().adjusted(-2, -2, 2, 2);
    if (!rect.isEmpty())
        surface_.box(rect.adjusted(0.02, 0.02, -0.02, -0.02), 0.19,
                     stroke(color, std::min(viewport_.atLeast(0.06, 1.5), (dashed ? 3 : 5) / viewport_.scale), dashed));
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
