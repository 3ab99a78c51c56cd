#include "app/scenes/pieces/small_boards.h"

#include "app/paint/layout.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

/// The free cells of a window on the board. The layers of a box are shown whole, since they lie side by side.
std::vector<Cell> cellsShown(const Board& board, Box window) {
    if (board.grid() == kCubes) window = {{0, 0}, board.rows(), board.columns()};
    std::vector<Cell> cells;
    for (int row = window.corner.row; row <= window.last().row; ++row) {
        for (int column = window.corner.column; column <= window.last().column; ++column) {
            if (board[Cell{row, column}] == Square::Free) cells.push_back({row, column});
        }
    }
    return cells;
}

/// The board's own painter leaves out the lines of cells as small as these.
void paintSmallGround(Surface& surface, const Theme& theme, const Board& board, const std::vector<Cell>& cells) {
    const Layout& layout = layoutOf(board);
    std::vector<QRectF> squares;
    std::vector<QLineF> inner;
    std::vector<QLineF> outer;
    for (const Cell cell : cells) {
        if (layout.sidesOf(cell).size() == 4)
            squares.push_back(layout.boxOf(cell));
        else
            surface.path(layout.outlineOf(cell), {theme.lightCell});
        for (const CellSide& side : layout.sidesOf(cell)) {
            const Cell across = shifted(cell, side.step);
            const bool isInner = board.contains(across) && board[across] == Square::Free;
            if (isInner && across < cell) continue;
            // Rules run to the right or down.
            const QPointF from = layout.centerOf(cell) + side.from;
            const QPointF to = layout.centerOf(cell) + side.to;
            (isInner ? inner : outer)
                .push_back(from.x() + from.y() < to.x() + to.y() ? QLineF(from, to) : QLineF(to, from));
        }
    }
    surface.tiles(squares, theme.lightCell);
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
    const std::vector<Cell> cells = cellsShown(board, window);
    const QRectF part = board.grid() == kSquares || cells.empty()
                            ? QRectF(window.corner.column, window.corner.row, window.columns, window.rows)
                            : layoutOf(board).boxAround(cells);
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
        paintSmallGround(surface, theme, board, cells);
        paintOn(surface, which);
    }
    surface.setViewport(whole);
}

} // namespace dominoscope::app
