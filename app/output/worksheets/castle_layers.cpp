#include "app/output/worksheets/castle_layers.h"

#include "app/language/phrases.h"
#include "app/output/worksheets/paper_figure.h"
#include "core/problems/castle/building.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

constexpr double kLayerLabel = 11;

Ink blockInk() {
    return {pencilTheme().darkCell, Qt::black, 0.7};
}

/// The first place and the size of what the layers show.
std::pair<Point, Point> roomOf(const Castle& castle, bool roomToBuild) {
    Point low = castle.blocks.empty() ? Point{1, 1, 1} : castle.blocks.front().cubes[0];
    Point high = low;
    for (const castle::Block& block : castle.blocks) {
        for (const Point cube : block.cubes) {
            low = {std::min(low.x, cube.x), std::min(low.y, cube.y), 1};
            high = {std::max(high.x, cube.x), std::max(high.y, cube.y), std::max(high.z, cube.z)};
        }
    }
    Point size{high.x - low.x + 1, high.y - low.y + 1, high.z};
    if (!roomToBuild) return {low, size};
    if (!castle.blocks.empty()) {
        low = {low.x - 1, low.y - 1, 1};
        size = {size.x + 2, size.y + 2, size.z};
    }
    const std::int64_t colors = castle.colors;
    return {low, {std::max(size.x, colors + 1), std::max<std::int64_t>(size.y, 4), std::max(size.z, colors)}};
}

} // namespace

void paintBlockList(Surface& surface, const Castle& castle, QRectF& box) {
    const int count = castle::blockCountFor(castle.colors);
    const Tiled tiled = tiledIn({box.width(), box.height() / 4}, count, {2, 1}, {4, 3}, 12);
    for (int number = 0; number < count; ++number) {
        const QPointF corner = box.topLeft() + tiled.cornerOf(number);
        surface.box({corner, QSizeF(2, 1) * tiled.cell}, 2, blockInk());
        for (const int end : {0, 1})
            surface.text(corner + QPointF(end + 0.5, 0.5) * tiled.cell, numeral(castle::pairNumbered(number)[end]),
                         {tiled.cell * 0.65, Qt::black});
    }
    box.setTop(box.top() + tiled.cornerOf(count - 1).y() + tiled.pitch.height() + 3);
}

void paintCastleLayers(Surface& surface, const Castle& castle, const QRectF& box, bool roomToBuild) {
    const std::pair<Point, Point> room = roomOf(castle, roomToBuild);
    const QSizeF cells(static_cast<double>(room.second.x), static_cast<double>(room.second.y));
    const auto layers = static_cast<int>(room.second.z);
    const Tiled tiled = tiledIn(box.size(), layers, cells, {8, kLayerLabel + 4}, 24);
    const auto cornerOf = [&](int layer) { return box.topLeft() + tiled.cornerOf(layer) + QPointF(0, kLayerLabel); };
    for (int layer = 0; layer < layers; ++layer) {
        const QRectF grid(cornerOf(layer), cells * tiled.cell);
        const QString name = tr("Layer %1").arg(numeral(layer + 1));
        surface.text(grid.topLeft() - QPointF(0, kLayerLabel / 2),
                     textWidth(name, 7) < tiled.pitch.width() ? name : numeral(layer + 1),
                     {7, Qt::black, false, Qt::AlignLeft});
        std::vector<QLineF> lines;
        for (int at = 0; at <= room.second.x; ++at)
            lines.push_back(QLineF(grid.topLeft(), grid.bottomLeft()).translated(at * tiled.cell, 0));
        for (int at = 0; at <= room.second.y; ++at)
            lines.push_back(QLineF(grid.topLeft(), grid.topRight()).translated(0, at * tiled.cell));
        surface.rules(lines, Qt::gray, 0.5);
    }
    const auto squareOf = [&](Point cube) {
        const QPointF place(static_cast<double>(cube.x - room.first.x), static_cast<double>(cube.y - room.first.y));
        return QRectF(cornerOf(static_cast<int>(cube.z) - 1) + place * tiled.cell, QSizeF(1, 1) * tiled.cell)
            .adjusted(1, 1, -1, -1);
    };
    for (const castle::Block& block : castle.blocks) {
        // One that stands upright is a disc in each of its layers.
        const bool lies = block.cubes[0].z == block.cubes[1].z;
        if (lies) surface.box(squareOf(block.cubes[0]) | squareOf(block.cubes[1]), 2, blockInk());
        for (const int end : {0, 1}) {
            const QRectF square = squareOf(block.cubes[end]);
            if (!lies) surface.disc(square.center(), square.width() / 2, blockInk());
            surface.text(square.center(), numeral(block.colors[end]), {tiled.cell * 0.55, Qt::black});
        }
    }
}

} // namespace dominoscope::app
