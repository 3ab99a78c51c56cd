#pragma once

#include "app/paint/cell_raster.h"
#include "app/paint/layout.h"

#include <QMarginsF>
#include <QRect>

namespace dominoscope::app {

/// How far a mark on a cell's side may reach past the board.
inline constexpr double kOverhang = 0.17;

/// The part of `progress` between `from` and `to`, eased out.
[[nodiscard]] double eased(double progress, double from = 0, double to = 1);

/// Draws a board and the marks of its proofs. Only what is visible is drawn, and small cells lose their detail.
class BoardPainter {
public:
    BoardPainter(Surface& surface, const Theme& theme, const Board& board);

    /// Cells are large enough for shapes of their own.
    [[nodiscard]] bool detailed() const { return detailed_; }
    [[nodiscard]] bool shows(Index at) const;
    [[nodiscard]] QPointF center(Index at) const { return layout_.centerOf(board_.cellAt(at)); }
    [[nodiscard]] const Layout& layout() const { return layout_; }
    /// Calls `visit` for every visible cell, unless cells are too small for detail.
    void eachDetailedCell(const std::function<void(Index)>& visit) const;

    void cells(BoardStyle style, const Looks& looks) const;
    /// Row and column numbers, which stay in view when the board's edge does not.
    void coordinates(double em) const;
    /// Left out if it would be too small to read.
    void label(QPointF at, const QString& text, const QColor& color, double size = 0.3) const;
    /// A domino that has grown out of `from` by `grown`, from 0 to 1.
    void domino(Index from, Index to, const Ink& ink, double grown = 1) const;
    /// A frame around the cells from `from` to `to`. Only on squares may there be others between them.
    void frame(Index from, Index to, const QColor& color, bool dashed = false) const;
    void arrow(QPointF from, QPointF to, const QColor& color, double width = 0.05) const;
    void ring(Index at, const QColor& color, double radius = 0.12, const QColor& fill = {}) const;
    void triangle(Index at, const QColor& color) const;
    void pin(Index half, Index otherHalf, const QColor& color) const;
    /// A crossed circle: a closed side of a cell, or a fault.
    void cross(QPointF at, double radius = 0.16) const;
    /// A line through the centers of `cells`, of which `share` is drawn.
    void trail(const std::vector<Index>& cells, bool closed, const QColor& color, double share = 1) const;
    /// A line through `count` points, each at most two cells from the one before.
    void strand(int count, const std::function<QPointF(int)>& pointAt, const Ink& ink) const;
    /// A wide circle that shows where to look when cells are too small to see.
    void beacon(Index at, const QColor& color) const;

private:
    static constexpr double kSmallestText = 8;

    /// Its cells have sides that are neither level nor upright.
    [[nodiscard]] bool isSlanted() const { return board_.grid() == kTriangles || board_.grid() == kHexagons; }
    void ground(BoardStyle style, const Looks& looks) const;
    void slantedGround(BoardStyle style, const Looks& looks) const;
    [[nodiscard]] double gridLineWidth() const;
    void lozenges(BoardStyle style, const Looks& looks) const;
    void layerNames() const;
    void layerCoordinates(const Lettering& lettering) const;
    /// For a column of hexagons. It is not drawn above `top`.
    void leaningColumnNumber(int column, double top, const Lettering& lettering) const;
    /// A blocked cell with the board on both sides of it would pass for a light cell.
    void hatchHoles(const std::function<bool(Cell)>& exists) const;
    /// The sides of cells for which `wanted` holds, joined into runs. It gets whether the cell on each side exists.
    [[nodiscard]] std::vector<QLineF> sides(const std::function<bool(Cell)>& exists, bool (*wanted)(bool, bool)) const;

    Surface& surface_;
    const Theme& theme_;
    const Board& board_;
    const Layout& layout_;
    Viewport viewport_;
    /// The visible columns and rows, and one more on each side.
    QRect range_;
    bool detailed_;
};

/// What `coordinates` needs around a board, in ems.
[[nodiscard]] QMarginsF roomForCoordinates(const Board& board);

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
[[nodiscard]] int roundInterval(double least);

} // namespace dominoscope::app
