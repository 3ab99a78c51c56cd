#include "app/paint/layout.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

QPolygonF Layout::outlineOf(Cell cell) const {
    const QPointF center = centerOf(cell);
    QPolygonF outline{center + sidesOf(cell).front().from};
    for (const CellSide& side : sidesOf(cell))
        outline << center + side.to;
    return outline;
}

QRectF Layout::boxOf(Cell cell) const {
    return outlineOf(cell).boundingRect();
}

QRectF Layout::boxAround(std::span<const Cell> cells) const {
    QRectF box;
    for (const Cell cell : cells)
        box |= boxOf(cell);
    return box;
}

const Layout& layoutOf(const Board& board) {
    if (board.grid() != kCubes) return layoutOf(board.grid(), {});
    return layerLayout(board.size().layer, board.size().row, board.columns());
}

const Layout& layoutOf(Grid grid, std::span<const Cell> shape) {
    switch (grid.kind) {
    case Grid::Kind::Squares: return squareLayout();
    case Grid::Kind::Triangles: return triangleLayout();
    case Grid::Kind::Hexagons: return hexagonLayout();
    case Grid::Kind::Cubes: break;
    }
    Site last;
    for (const Cell cell : shape) {
        const Site cube = cubeOf(cell);
        last = {std::max(last.layer, cube.layer), std::max(last.row, cube.row), std::max(last.column, cube.column)};
    }
    return layerLayout(last.layer + 1, last.row + 1, last.column + 1, true);
}

int lineAt(double place) {
    return static_cast<int>(std::floor(std::clamp(place, -5e8, 5e8)));
}

} // namespace dominoscope::app
