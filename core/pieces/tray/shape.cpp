#include "core/pieces/tray/shape.h"

#include <algorithm>

namespace dominoscope::pieces {

Shape shapeOf(std::vector<Cell> cells, Grid grid) {
    if (cells.empty()) return cells;
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    Site corner = grid.siteOf(cells.front());
    for (const Cell cell : cells) {
        corner.row = std::min(corner.row, grid.siteOf(cell).row);
        corner.column = std::min(corner.column, cell.column);
    }
    const Cell shift = grid.shiftHome(cellOf(corner));
    for (Cell& cell : cells)
        cell = shifted(cell, shift);
    return cells;
}

Shape rectangleShape(int rows, int columns) {
    Shape shape;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            shape.push_back({row, column});
    }
    return shape;
}

Shape brickShape(int layers, int rows, int columns) {
    Shape shape;
    for (int layer = 0; layer < layers; ++layer) {
        for (const Cell cell : rectangleShape(rows, columns))
            shape.push_back(cellOf({layer, cell.row, cell.column}));
    }
    return shape;
}

Site sizeOf(const Shape& shape, Grid grid) {
    Site size;
    for (const Cell cell : shape) {
        const Site site = grid.siteOf(cell);
        size = {std::max(size.layer, site.layer + 1), std::max(size.row, site.row + 1),
                std::max(size.column, site.column + 1)};
    }
    return size;
}

int longestSideOf(const Shape& shape, Grid grid) {
    const Site size = sizeOf(shape, grid);
    return std::max({size.layer, size.row, size.column});
}

int heightOf(const Shape& shape) {
    return shape.empty() ? 0 : shape.back().row + 1;
}

int widthOf(const Shape& shape) {
    int width = 0;
    for (const Cell cell : shape)
        width = std::max(width, cell.column + 1);
    return width;
}

bool isConnected(const Shape& shape, Grid grid) {
    if (shape.empty()) return true;
    std::vector<bool> seen(shape.size());
    std::vector<Cell> reached{shape.front()};
    seen[0] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Cell step : grid.stepsFrom(reached[next])) {
            const Cell neighbor = shifted(reached[next], step);
            const auto found = std::lower_bound(shape.begin(), shape.end(), neighbor);
            if (found == shape.end() || *found != neighbor || seen[found - shape.begin()]) continue;
            seen[found - shape.begin()] = true;
            reached.push_back(neighbor);
        }
    }
    return reached.size() == shape.size();
}

Shape imageOf(Shape shape, Turn turn, Grid grid) {
    for (Cell& cell : shape)
        cell = grid.turned(cell, turn);
    return shapeOf(std::move(shape), grid);
}

Shape turned(Shape shape) {
    return imageOf(std::move(shape), kSquares.clockwise());
}

Shape flipped(Shape shape) {
    return imageOf(std::move(shape), kSquares.leftToRight());
}

std::vector<Shape> orientationsOf(const Shape& shape, bool flips, Grid grid) {
    std::vector<Shape> all{shape};
    for (const Turn& turn : grid.turns(flips).subspan(1)) {
        Shape lying = imageOf(shape, turn, grid);
        if (std::find(all.begin(), all.end(), lying) == all.end()) all.push_back(std::move(lying));
    }
    return all;
}

std::string drawingOf(const Shape& shape) {
    if (shape.empty()) return {};
    const int stride = widthOf(shape) + 1;
    std::string drawing(heightOf(shape) * stride - 1, '.');
    for (std::size_t at = stride - 1; at < drawing.size(); at += stride)
        drawing[at] = '/';
    for (const Cell cell : shape)
        drawing[cell.row * stride + cell.column] = '#';
    return drawing;
}

} // namespace dominoscope::pieces
