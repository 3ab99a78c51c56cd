#include "app/output/web/web_cells.h"

#include "app/language/phrases.h"
#include "core/document/rows_json.h"
#include "core/document/setting.h"
#include "core/heights/heights.h"
#include "core/questions/places.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace dominoscope::app {

namespace {

struct Corner {
    QPointF point;
    std::vector<Cell> around;
};

/// As `Heights` names them, clockwise from the first in reading order.
std::vector<Cell> cornerNamesOf(Grid grid, Cell cell) {
    if (grid == kSquares) return {cell, shifted(cell, {0, 1}), shifted(cell, {1, 1}), shifted(cell, {1, 0})};
    const std::array<Cell, 3> corners = cornersOfTriangle(cell);
    return {corners.begin(), corners.end()};
}

QPolygonF cornersOfCell(const Layout& layout, Cell cell) {
    QPolygonF points = layout.outlineOf(cell);
    points.pop_back();
    const auto isEarlier = [](QPointF one, QPointF other) { return 100 * (one - other).y() + (one - other).x() < 0; };
    std::rotate(points.begin(), std::min_element(points.begin(), points.end(), isEarlier), points.end());
    return points;
}

int riseOfFlip(const Board& board, Cell corner, const std::vector<Cell>& ring) {
    const auto heightWithPairsFrom = [&](std::size_t first) {
        Board lone = board.blank();
        for (std::size_t at = first; at < ring.size(); at += 2) {
            const std::pair<Cell, Cell> halves = std::minmax(ring[at], ring[(at + 1) % ring.size()]);
            lone.lay(Domino{halves.first, halves.second});
        }
        return heightsOf(lone).at(corner).value_or(0);
    };
    return heightWithPairsFrom(1) - heightWithPairsFrom(0);
}

} // namespace

QJsonArray pointFields(QPointF point) {
    return {std::round(point.x() * 100) / 100, std::round(point.y() * 100) / 100};
}

int shapeNumberOf(Grid grid, Cell cell) {
    return grid.allowsShift(cell) ? 0 : 1;
}

QJsonArray cubeFields(Cell cube) {
    const Site site = cubeOf(cube);
    return {site.column, -site.row, site.layer};
}

WebCells::WebCells(Board board)
    : board_(std::move(board)), cells_(cellsWhere(board_, [&](Index at) { return board_[at] != Square::Blocked; })) {}

int WebCells::numberOf(Cell cell) const {
    const auto found = std::lower_bound(cells_.begin(), cells_.end(), cell);
    return found != cells_.end() && *found == cell ? static_cast<int>(found - cells_.begin()) : -1;
}

QJsonArray WebCells::numbersOf(const std::vector<Cell>& cells) const {
    QJsonArray numbers;
    for (const Cell cell : cells) {
        if (numberOf(cell) >= 0) numbers << numberOf(cell);
    }
    return numbers;
}

QJsonArray WebCells::fields(const Board& rest, const Viewport& viewport) const {
    const Grid grid = board_.grid();
    const std::vector<int> savedRows = savedRowsOf(board_);
    QJsonArray all;
    for (const Cell cell : cells_) {
        std::vector<Cell> near;
        for (const Cell step : grid.stepsFrom(cell))
            near.push_back(shifted(cell, step));
        const auto savedRow = std::find(savedRows.begin(), savedRows.end(), cell.row) - savedRows.begin();
        QJsonObject fields{{"name", toQString(settingText(std::vector{cell}))},
                           {"label", toQString(nameOf(cell, grid))},
                           {"at", QJsonArray{cell.row, cell.column}},
                           {"saved", QJsonArray{static_cast<int>(savedRow), cell.column}},
                           {"center", pointFields(viewport.toPixels(layoutOf(board_).centerOf(cell)))},
                           {"shape", shapeNumberOf(grid, cell)},
                           {"part", grid.siteOf(cell).layer},
                           {"near", numbersOf(near)},
                           {"free", rest[cell] == Square::Free},
                           {"dark", grid.hasTwoColors() && grid.isDark(cell)}};
        if (grid == kCubes) fields["cube"] = cubeFields(cell);
        all << fields;
    }
    return all;
}

QJsonArray WebCells::shapes(double scale) const {
    const Layout& layout = layoutOf(board_);
    QJsonArray all;
    for (Cell cell{0, 0}; shapeNumberOf(board_.grid(), cell) == all.size(); ++cell.column) {
        QJsonArray points;
        for (const QPointF point : cornersOfCell(layout, cell))
            points.append(pointFields((point - layout.centerOf(cell)) * scale));
        all.append(points);
    }
    return all;
}

std::pair<QJsonArray, QJsonArray> WebCells::corners(const Board& tiling, bool withHeights,
                                                    const Viewport& viewport) const {
    const Layout& layout = layoutOf(board_);
    std::map<Cell, Corner> corners;
    for (const Cell cell : cells_) {
        const QPolygonF points = cornersOfCell(layout, cell);
        const std::vector<Cell> names = cornerNamesOf(board_.grid(), cell);
        for (int at = 0; at < points.size(); ++at) {
            corners[names[at]].point = points[at];
            corners[names[at]].around.push_back(cell);
        }
    }
    const Heights heights = heightsOf(tiling);
    withHeights = withHeights && !heights.manyValued();
    std::pair<QJsonArray, QJsonArray> fields;
    for (auto& named : corners) {
        std::vector<Cell>& ring = named.second.around;
        const QPointF point = named.second.point;
        const auto angleOf = [&](Cell cell) { return QLineF(point, layout.centerOf(cell)).angle(); };
        std::sort(ring.begin(), ring.end(), [&](Cell one, Cell other) { return angleOf(one) < angleOf(other); });
        if (ring.size() != (board_.grid() == kSquares ? 4U : 6U)) ring.clear();
        fields.first << QJsonObject{{"point", pointFields(viewport.toPixels(point))},
                                    {"ring", numbersOf(ring)},
                                    {"rise", withHeights && !ring.empty() ? riseOfFlip(board_, named.first, ring) : 0}};
        if (!withHeights) continue;
        const std::optional<int> height = heights.at(named.first);
        fields.second << (height ? QJsonValue(*height) : QJsonValue());
    }
    return fields;
}

} // namespace dominoscope::app
