#include "app/paint/cell_raster.h"

#include "app/paint/scanline_raster.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

/// The pixels along one axis that show one row or column of cells.
struct PixelRun {
    int line;
    int start;
    int length;
};

std::vector<PixelRun> pixelRuns(double firstUnit, double pixelsPerCell, int pixels, int lines) {
    std::vector<PixelRun> runs;
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const int line = std::clamp(static_cast<int>(firstUnit + (pixel + 0.5) / pixelsPerCell), 0, lines - 1);
        if (runs.empty() || runs.back().line != line) runs.push_back({line, pixel, 0});
        ++runs.back().length;
    }
    return runs;
}

QRgb averaged(QRgb color, QRgb other) {
    return 0xff000000U | (((color & 0xfefefeU) + (other & 0xfefefeU)) >> 1U);
}

void paintRowsAndColumns(QImage& image, const QRectF& units, double side, const Board& board, const CellColors colors,
                         const Looks& looks) {
    const bool rims = side >= 3.5;
    const std::vector<PixelRun> columns = pixelRuns(units.left(), side, image.width(), board.columns());
    for (const PixelRun& row : pixelRuns(units.top(), side, image.height(), board.rows())) {
        auto* top = reinterpret_cast<QRgb*>(image.scanLine(row.start));
        auto* bottom = reinterpret_cast<QRgb*>(image.scanLine(row.start + row.length - 1));
        const Index first = board.indexOf({row.line, 0});
        if (!rims && row.length == 1 && std::ssize(columns) == image.width()) {
            // Each pixel is a cell of its own here, so this is where the most cells are drawn.
            for (const PixelRun& column : columns)
                *top++ = colors.of(first + column.line, looks(first + column.line));
            continue;
        }
        for (const PixelRun& column : columns) {
            const Index at = first + column.line;
            const CellLook look = looks(at);
            const QRgb color = colors.of(at, look);
            const bool rimmed = rims && isHalf(look.square);
            const QRgb rim = rimmed ? averaged(color, colors.edge) : color;
            const int last = column.start + column.length - 1;
            for (int x = column.start; x <= last; ++x) {
                bottom[x] = look.square == Square::UpperHalf ? color : rim;
                top[x] = color;
            }
            if (look.square != Square::LeftHalf) top[last] = bottom[last] = rim;
        }
        for (int y = 1; y + 1 < row.length; ++y)
            std::copy_n(top, image.width(), reinterpret_cast<QRgb*>(image.scanLine(row.start + y)));
    }
}

} // namespace

void paintCellsAsPixels(Surface& surface, const Theme& theme, const Board& board, BoardStyle style,
                        const Looks& looks) {
    const Viewport& viewport = surface.viewport();
    const double density = surface.density() > 0 ? surface.density() : 2;
    const QRectF shown = viewport.toPixels(layoutOf(board).extentOf(board)) & viewport.area;
    if (shown.isEmpty()) return;
    const QRect device(QPoint(qRound(shown.left() * density), qRound(shown.top() * density)),
                       (shown.size() * density).toSize().expandedTo({1, 1}));
    const QRectF units(viewport.toUnits(QPointF(device.topLeft()) / density),
                       QSizeF(device.size()) / density / viewport.scale);
    const double side = viewport.scale * density;

    // Light cells alone would not show where a board ends, unless it is the rectangle that its frame suggests.
    const bool isShaded = side < 2 || (!style.chessboard && board.grid() != kSquares);
    const QRgb even = mixed(theme.lightCell, theme.darkCell, isShaded ? 0.7 : 0).rgb();
    const std::array<QRgb, 2> ground{even, style.chessboard && side >= 2 ? theme.darkCell.rgb() : even};
    const CellColors colors{style, ground, style.checkers ? theme.checker.rgb() : 0, theme.edge.rgb()};
    QImage image(device.size(), QImage::Format_ARGB32_Premultiplied);
    if (board.grid() == kSquares)
        paintRowsAndColumns(image, units, side, board, colors, looks);
    else
        paintScanlines(image, units, board, colors, looks);
    surface.image(units, image);
}

} // namespace dominoscope::app
