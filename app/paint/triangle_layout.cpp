#include "app/paint/layout.h"

#include <array>
#include <cmath>
#include <numbers>

namespace dominoscope::app {

namespace {

class TriangleLayout final : public Layout {
public:
    [[nodiscard]] std::span<const CellSide> sidesOf(Cell cell) const override {
        static constexpr std::array<CellSide, 3> kUp{{{{0, 1}, {0, -1}, {kHalf, 0.5}},
                                                      {{1, 0}, {kHalf, 0.5}, {-kHalf, 0.5}},
                                                      {{0, -1}, {-kHalf, 0.5}, {0, -1}}}};
        static constexpr std::array<CellSide, 3> kDown{{{{-1, 0}, {-kHalf, -0.5}, {kHalf, -0.5}},
                                                        {{0, 1}, {kHalf, -0.5}, {0, 1}},
                                                        {{0, -1}, {0, 1}, {-kHalf, -0.5}}}};
        return pointsUp(cell) ? kUp : kDown;
    }
    [[nodiscard]] QPointF centerOf(Cell cell) const override {
        return {(cell.column + 1) * kHalf, cell.row * kHeight + (pointsUp(cell) ? 1 : 0.5)};
    }
    [[nodiscard]] Cell cellAt(QPointF point) const override {
        const Scanline line = lineAtHeight(point.y());
        const double periods = (point.x() - line.start) / line.period;
        const int whole = lineAt(periods);
        return shifted(periods - whole < line.share ? line.first : line.second, {0, 2 * whole});
    }
    /// Without a first column that is blocked only so that the triangles keep their direction.
    [[nodiscard]] QRectF extentOf(const Board& board) const override {
        int padding = board.columns() > 1 ? 1 : 0;
        for (int row = 0; row < board.rows() && padding > 0; ++row)
            padding = board[Cell{row, 0}] == Square::Blocked ? 1 : 0;
        return {padding * kHalf, 0, (board.columns() + 1 - padding) * kHalf, board.rows() * kHeight};
    }
    [[nodiscard]] QRect cellsIn(const QRectF& area, const Board& board) const override {
        return QRect(QPoint(lineAt(area.left() / kHalf) - 1, lineAt(area.top() / kHeight)),
                     QPoint(lineAt(area.right() / kHalf), lineAt(area.bottom() / kHeight))) &
               QRect(0, 0, board.columns(), board.rows());
    }
    void scan(double y, std::vector<Scanline>& lines) const override { lines.assign(1, lineAtHeight(y)); }

private:
    /// Half a side, which is the step from a column to the next.
    static constexpr double kHalf = std::numbers::sqrt3 / 2;
    static constexpr double kHeight = 1.5;

    static Scanline lineAtHeight(double y) {
        const int row = lineAt(y / kHeight);
        const double depth = y / kHeight - row;
        const int up = row & 1;
        return {(up + 1 - depth) * kHalf, 2 * kHalf, depth, {row, up}, {row, up + 1}, 2};
    }
};

} // namespace

const Layout& triangleLayout() {
    static const TriangleLayout kLayout;
    return kLayout;
}

} // namespace dominoscope::app
