#include "app/paint/layout.h"

#include <array>

namespace dominoscope::app {

namespace {

class SquareLayout final : public Layout {
public:
    [[nodiscard]] std::span<const CellSide> sidesOf(Cell /*cell*/) const override {
        static constexpr std::array<CellSide, 4> kSides{{{{-1, 0}, {-0.5, -0.5}, {0.5, -0.5}},
                                                         {{0, 1}, {0.5, -0.5}, {0.5, 0.5}},
                                                         {{1, 0}, {0.5, 0.5}, {-0.5, 0.5}},
                                                         {{0, -1}, {-0.5, 0.5}, {-0.5, -0.5}}}};
        return kSides;
    }
    [[nodiscard]] QRectF boxOf(Cell cell) const override { return {QPointF(cell.column, cell.row), QSizeF(1, 1)}; }
    [[nodiscard]] QPointF centerOf(Cell cell) const override { return {cell.column + 0.5, cell.row + 0.5}; }
    [[nodiscard]] Cell cellAt(QPointF point) const override { return {lineAt(point.y()), lineAt(point.x())}; }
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
