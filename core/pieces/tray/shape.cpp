#include "core/pieces/tray/shape.h"

#include <algorithm>

namespace dominoscope::pieces {

Shape shapeOf(std::vector<Cell> cells, Grid grid) {
    if (cells.empty()) return cells;
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    Cell corner = cells.front();
    for (const Cell cell : cells)
        corner.column = std::min(corner.column, cell.column);
    const Cell shift = grid.shiftHome(corner);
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
    return imageOf(std::move(shape), Grid{}.turns(false)[1]);
}

Shape flipped(Shape shape) {
    return imageOf(std::move(shape), Grid{}.turns(true)[Grid{}.turns(false).size()]);
}

std::vector<Shape> orientationsOf(const Shape& shape, bool flips, Grid grid) {
    const std::span<const Turn> turns = grid.turns(flips);
    const std::size_t onEachSide = grid.turns(false).size();
    std::vector<Shape> all{shape};
    for (std::size_t first = 0; first < turns.size(); first += onEachSide) {
        // Once a turn gives nothing new, neither do the further ones.
        for (std::size_t at = std::max<std::size_t>(first, 1); at < first + onEachSide; ++at) {
            Shape lying = imageOf(shape, turns[at], grid);
            if (std::find(all.begin(), all.end(), lying) != all.end()) break;
            all.push_back(std::move(lying));
        }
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
