#include "app/paint/layout.h"

#include <array>
#include <numbers>

namespace dominoscope::app {

namespace {

class HexagonLayout final : public Layout {
public:
    [[nodiscard]] std::span<const CellSide> sidesOf(Cell /*cell*/) const override {
        static constexpr std::array<CellSide, 6> kSides{{{{-1, 1}, {0, -kSide}, {0.5, -kCap}},
                                                         {{0, 1}, {0.5, -kCap}, {0.5, kCap}},
                                                         {{1, 0}, {0.5, kCap}, {0, kSide}},
                                                         {{1, -1}, {0, kSide}, {-0.5, kCap}},
                                                         {{0, -1}, {-0.5, kCap}, {-0.5, -kCap}},
                                                         {{-1, 0}, {-0.5, -kCap}, {0, -kSide}}}};
        return kSides;
    }
    [[nodiscard]] QPointF centerOf(Cell cell) const override {
        return {cell.column + cell.row / 2.0 + 0.5, cell.row * kPitch + kSide};
    }
    [[nodiscard]] Cell cellAt(QPointF point) const override {
        const Scanline line = lineAtHeight(point.y());
        const int whole = lineAt(point.x() - line.start);
        return shifted(point.x() - line.start - whole < line.share ? line.first : line.second, {0, whole});
    }
    /// The rows lean, so most boards fill only a part of them. The blocked ends are left out.
    [[nodiscard]] QRectF extentOf(const Board& board) const override {
        QRectF used;
        for (int row = 0; row < board.rows(); ++row) {
            Cell first{row, 0};
            Cell last{row, board.columns() - 1};
            while (first <= last && board[first] == Square::Blocked)
                ++first.column;
            while (first < last && board[last] == Square::Blocked)
                --last.column;
            if (first <= last) used |= boxOf(first) | boxOf(last);
        }
        const QRectF whole = boxOf({}) | boxOf({board.rows() - 1, board.columns() - 1});
        return used.isNull() ? whole : QRectF(used.left(), 0, used.width(), whole.height());
    }
    [[nodiscard]] QRectF boxOf(Cell cell) const override {
        return {centerOf(cell) - QPointF(0.5, kSide), QSizeF(1, 2 * kSide)};
    }
    [[nodiscard]] QRect cellsIn(const QRectF& area, const Board& board) const override {
        const int top = qMax(0, lineAt((area.top() - kCap) / kPitch));
        const int bottom = qMin(board.rows() - 1, lineAt(area.bottom() / kPitch));
        if (top > bottom) return {};
        return QRect(QPoint(lineAt(area.left() - bottom / 2.0), top),
                     QPoint(lineAt(area.right() - top / 2.0), bottom)) &
               QRect(0, 0, board.columns(), board.rows());
    }
    void scan(double y, std::vector<Scanline>& lines) const override { lines.assign(1, lineAtHeight(y)); }

private:
    static constexpr double kSide = std::numbers::inv_sqrt3;
    /// The height of a hexagon's tip, where two rows overlap.
    static constexpr double kCap = kSide / 2;
    static constexpr double kPitch = kSide + kCap;

    static Scanline lineAtHeight(double y) {
        const int row = lineAt(y / kPitch);
        const double width = qMin(1.0, (y - row * kPitch) / kCap);
        return {(row + 1 - width) / 2, 1, width, {row, 0}, {row - 1, 1}, 1};
    }
};

} // namespace

const Layout& hexagonLayout() {
    static const HexagonLayout kLayout;
    return kLayout;
}

} // namespace dominoscope::app
