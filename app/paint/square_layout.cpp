#include "app/paint/layout.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

class SquareLayout final : public Layout {
public:
    [[nodiscard]] QPolygonF outlineOf(Cell cell) const override { return QPolygonF(boxOf(cell)); }
    [[nodiscard]] QRectF boxOf(Cell cell) const override { return {QPointF(cell.column, cell.row), QSizeF(1, 1)}; }
    [[nodiscard]] QPointF centerOf(Cell cell) const override { return {cell.column + 0.5, cell.row + 0.5}; }
    [[nodiscard]] Cell cellAt(QPointF point) const override {
        const auto line = [](double place) { return static_cast<int>(std::floor(std::clamp(place, -1e9, 1e9))); };
        return {line(point.y()), line(point.x())};
    }
    [[nodiscard]] QRectF extentOf(const Board& board) const override {
        return {QPointF(), QSizeF(board.columns(), board.rows())};
    }
    [[nodiscard]] QRect cellsIn(const QRectF& area, const Board& board) const override {
        return (area & extentOf(board)).toAlignedRect();
    }
};

} // namespace

const Layout& squareLayout() {
    static const SquareLayout kLayout;
    return kLayout;
}

} // namespace dominoscope::app
