#include "app/scenes/board/board_break.h"

#include "app/paint/board_painter.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

BoardBreak::BoardBreak(bool upright, int length, int width)
    : upright_(upright), length_(length), width_(width), end_(std::max(6, width)), gap_(std::max(2, end_ / 4)) {}

std::optional<BoardBreak> BoardBreak::of(const Board& board, const std::vector<Cell>& kept) {
    constexpr int kLongestSeenWhole = 64;
    constexpr int kThin = 10;
    if (board.grid() != kSquares) return std::nullopt;
    const bool upright = board.rows() > board.columns();
    const BoardBreak broken(upright, std::max(board.rows(), board.columns()), std::min(board.rows(), board.columns()));
    if (broken.length_ <= kLongestSeenWhole || broken.length_ < kThin * broken.width_) return std::nullopt;
    if (std::any_of(kept.begin(), kept.end(),
                    [&](Cell cell) { return broken.hides(upright ? cell.row : cell.column); }))
        return std::nullopt;
    const auto squareAt = [&](int along, int across) {
        return board[upright ? Cell{along, across} : Cell{across, along}];
    };
    for (int across = 0; across < broken.width_; ++across) {
        for (int along = broken.end_; broken.hides(along); ++along) {
            if (squareAt(along, across) != squareAt(along - 1, across)) return std::nullopt;
        }
    }
    return broken;
}

QRectF BoardBreak::boxOf(Cell cell) const {
    const int along = upright_ ? cell.row : cell.column;
    const double shown = hides(along) ? end_ + (gap_ - 1) / 2.0 : along - (along < end_ ? 0 : shift());
    return {pointAt(shown, upright_ ? cell.column : cell.row), QSizeF(1, 1)};
}

Cell BoardBreak::cellAt(QPointF point) const {
    Cell cell = squareLayout().cellAt(point);
    int& along = upright_ ? cell.row : cell.column;
    if (along >= end_ + gap_)
        along += shift();
    else if (along >= end_)
        (upright_ ? cell.column : cell.row) = -1;
    return cell;
}

QRectF BoardBreak::extentOf(const Board& /*board*/) const {
    return {QPointF(), pointAt(length_ - shift(), width_)};
}

QRect BoardBreak::cellsIn(const QRectF& area, const Board& board) const {
    return squareLayout().cellsIn(area | area.translated(pointAt(shift(), 0)), board);
}

void BoardBreak::paint(Surface& surface, const Theme& theme, const std::function<void()>& paintEnd) const {
    const Viewport whole = surface.viewport();
    const double far = 2.0 * length_;
    for (const bool isNear : {true, false}) {
        const QRectF end(pointAt(isNear ? -far : end_ + gap_, -far), pointAt(isNear ? end_ : far, far));
        const QRectF area = whole.toPixels(end) & whole.area;
        if (area.isEmpty()) continue;
        surface.setViewport({area, whole.scale, whole.toPixels(pointAt(isNear ? 0 : -shift(), 0))});
        paintEnd();
    }
    surface.setViewport(whole);
    const double tooth = gap_ / 8.0;
    for (const int side : {1, -1}) {
        const double edge = side > 0 ? end_ : end_ + gap_;
        const int teeth = static_cast<int>(std::ceil(width_ / tooth));
        QPolygonF torn;
        for (int at = -1; at <= teeth + 1; ++at)
            torn << pointAt(edge + side * (at % 2 == 0 ? 0 : tooth / 2), 1.0 * at * width_ / teeth);
        surface.path(torn, stroke(theme.softInk, whole.atLeast(0.04, 1.2)));
    }
    for (const int dot : {-1, 0, 1})
        surface.disc(pointAt(end_ + gap_ / 2.0 + dot * gap_ * 0.17, width_ / 2.0), gap_ * 0.04, {theme.ink});
}

void BoardBreak::paintCoordinates(Surface& surface, const Theme& theme, double em) const {
    const double unit = em / surface.viewport().scale;
    const auto write = [&](bool ofRow, double place, int number) {
        surface.text(ofRow ? QPointF(-0.4 * unit - kOverhang, place) : QPointF(place, -0.7 * unit - kOverhang),
                     QString::number(number),
                     {unit * 0.95, theme.softInk, false, ofRow ? Qt::AlignRight : Qt::AlignHCenter});
    };
    const auto intervalOf = [&](bool ofRows, int largest) {
        return roundInterval(unit *
                             (ofRows ? 1.25 : 0.62 * static_cast<double>(QString::number(largest).size()) + 0.6));
    };
    for (int step = intervalOf(!upright_, width_), number = step; number <= width_; number += step)
        write(!upright_, number - 0.5, number);
    for (int step = intervalOf(upright_, end_), number = step; number <= end_; number += step)
        write(upright_, number - 0.5, number);
    // The far end counts back from the last, which says how long the board is.
    for (int number = length_; number > length_ - end_; number -= intervalOf(upright_, length_))
        write(upright_, number - 0.5 - shift(), number);
}

} // namespace dominoscope::app
