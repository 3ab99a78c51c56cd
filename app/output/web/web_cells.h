#pragma once

#include "app/paint/layout.h"
#include "app/paint/viewport.h"

#include <QJsonArray>
#include <QJsonObject>

namespace dominoscope::app {

/// The cells of a board that are not blocked, in reading order. The script knows each by its number among them, and
/// is told where it lies and what it touches, so it needs no geometry of its own.
class WebCells {
public:
    explicit WebCells(Board board);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const std::vector<Cell>& all() const { return cells_; }
    /// -1 for a cell that is not among them.
    [[nodiscard]] int numberOf(Cell cell) const;
    /// Leaves out those that are not among them.
    [[nodiscard]] QJsonArray numbersOf(const std::vector<Cell>& cells) const;

    /// `rest` has the cells that can still be laid on.
    [[nodiscard]] QJsonArray fields(const Board& rest, const Viewport& viewport) const;
    /// The outlines that cells have, around their centers.
    [[nodiscard]] QJsonArray shapes(double scale) const;
    /// Where dominoes can flip, and each corner's height on `tiling` if that is asked for and has one.
    [[nodiscard]] std::pair<QJsonArray, QJsonArray> corners(const Board& tiling, bool withHeights,
                                                            const Viewport& viewport) const;

private:
    Board board_;
    std::vector<Cell> cells_;
};

[[nodiscard]] QJsonArray pointFields(QPointF point);
/// A cell's place among `WebCells::shapes`.
[[nodiscard]] int shapeNumberOf(Grid grid, Cell cell);
/// With z upright, and y away from the viewer, so that from above a layer looks as it is drawn.
[[nodiscard]] QJsonArray cubeFields(Cell cube);

} // namespace dominoscope::app
