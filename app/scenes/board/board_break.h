#pragma once

#include "app/paint/layout.h"
#include "app/paint/surface.h"
#include "app/paint/theme.h"

#include <functional>
#include <optional>

namespace dominoscope::app {

/// A board of squares that is too long to be seen whole, drawn as its two ends with a gap between them. As a layout,
/// it says where its cells appear. Those that are left out lie in the gap.
class BoardBreak final : public Layout {
public:
    /// Nothing unless the board is long and thin, its middle is the same all along, and none of `kept` lies there.
    [[nodiscard]] static std::optional<BoardBreak> of(const Board& board, const std::vector<Cell>& kept);

    [[nodiscard]] std::span<const CellSide> sidesOf(Cell cell) const override { return squareLayout().sidesOf(cell); }
    [[nodiscard]] QRectF boxOf(Cell cell) const override;
    [[nodiscard]] QPointF centerOf(Cell cell) const override { return boxOf(cell).center(); }
    /// In the gap, a cell beside the board.
    [[nodiscard]] Cell cellAt(QPointF point) const override;
    [[nodiscard]] QRectF extentOf(const Board& board) const override;
    [[nodiscard]] QRect cellsIn(const QRectF& area, const Board& board) const override;

    /// Calls `paintEnd` for each end, with a viewport that shows just that end of the whole board. Then marks the gap.
    void paint(Surface& surface, const Theme& theme, const std::function<void()>& paintEnd) const;
    /// The rows' and the columns' numbers.
    void paintCoordinates(Surface& surface, const Theme& theme, double em) const;

private:
    BoardBreak(bool upright, int length, int width);

    /// From a place along the board and one across it.
    [[nodiscard]] QPointF pointAt(double along, double across) const {
        return upright_ ? QPointF(across, along) : QPointF(along, across);
    }
    [[nodiscard]] bool hides(int along) const { return along >= end_ && along < length_ - end_; }
    /// How far the far end is moved back.
    [[nodiscard]] int shift() const { return length_ - 2 * end_ - gap_; }

    bool upright_;
    int length_;
    int width_;
    /// The length of each end, and of the gap.
    int end_;
    int gap_;
};

} // namespace dominoscope::app
