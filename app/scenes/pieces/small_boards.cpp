#include "app/scenes/pieces/small_boards.h"

#include "app/paint/layout.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

/// The board's own painter leaves out the lines of cells as small as these.
void paintSmallGround(Surface& surface, const Theme& theme, const Board& board, const Box& window) {
    std::vector<QRectF> cells;
    std::vector<QLineF> inner;
    std::vector<QLineF> outer;
    for (int row = window.corner.row; row <= window.last().row; ++row) {
        for (int column = window.corner.column; column <= window.last().column; ++column) {
            const Index at = board.indexOf({row, column});
            if (!board.isFree(at)) continue;
            const QRectF box = cells.emplace_back(squareLayout().boxOf({row, column}));
            (board.isFree(at + 1) ? inner : outer).emplace_back(box.topRight(), box.bottomRight());
            (board.isFree(at + board.stride()) ? inner : outer).emplace_back(box.bottomLeft(), box.bottomRight());
            if (!board.isFree(at - 1)) outer.emplace_back(box.topLeft(), box.bottomLeft());
            if (!board.isFree(at - board.stride())) outer.emplace_back(box.topLeft(), box.topRight());
        }
    }
    surface.tiles(cells, theme.lightCell);
    surface.rules(inner, theme.gridLine, 0.04);
    surface.rules(outer, theme.softInk, std::min(0.1, surface.viewport().atLeast(0.04, 1)));
}

} // namespace

void paintStrikeMark(Surface& surface, const Theme& theme, QPointF center, double reach, double width) {
    for (const double slope : {reach, -reach})
        surface.path({{center - QPointF(reach, slope), center + QPointF(reach, slope)}}, stroke(theme.bad, width));
}

void SmallBoards::paint(Surface& surface, const Theme& theme, const QRectF& area) const {
    const int count = static_cast<int>(labels.size());
    const QRectF part(window.corner.column, window.corner.row, window.columns, window.rows);
    // In cells of a small board.
    const double gap = std::max(part.width(), part.height()) * 0.12;
    double widestLabel = 1;
    for (const QString& label : labels)
        widestLabel = std::max(widestLabel, textWidth(label, 100, true) / 100);
    const double text = std::min(std::max(part.width(), part.height()) * 0.12, (part.width() + gap / 2) / widestLabel);
    const QSizeF slot(part.width() + gap, part.height() + gap + 1.3 * text);
    const auto rowsWith = [&](int across) { return (count + across - 1) / across; };
    const auto cellWith = [&](int across) {
        return std::min(area.width() / (across * slot.width()), area.height() / (rowsWith(across) * slot.height()));
    };
    int across = 1;
    for (int tried = 2; tried <= count; ++tried)
        across = cellWith(tried) > cellWith(across) ? tried : across;
    const double cell = cellWith(across);
    const QPointF corner(area.center().x() - across * slot.width() * cell / 2,
                         area.center().y() - rowsWith(across) * slot.height() * cell / 2);

    const Viewport whole = surface.viewport();
    for (int which = 0; which < count; ++which) {
        const int row = which / across;
        const QPointF place =
            corner + QPointF(which % across * slot.width() + gap / 2, row * slot.height() + gap / 2) * cell;
        const Viewport own{whole.area, whole.scale * cell, whole.toPixels(place - part.topLeft() * cell)};
        surface.setViewport(own);
        surface.text({part.center().x(), part.bottom() + 0.85 * text}, labels[which],
                     {text, which == current ? theme.focus : theme.ink, true});
        if (which == current)
            surface.box(part.adjusted(-gap / 4, -gap / 4, gap / 4, gap / 4), gap / 3, stroke(theme.focus, gap / 4));
        paintSmallGround(surface, theme, board, window);
        paintOn(surface, which);
    }
    surface.setViewport(whole);
}

} // namespace dominoscope::app
