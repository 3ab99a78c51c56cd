#include "app/scenes/pieces/small_boards.h"

#include "app/paint/board_painter.h"

#include <algorithm>

namespace dominoscope::app {

void SmallBoards::paint(Surface& surface, const Theme& theme, const QRectF& area) const {
    const int count = static_cast<int>(labels.size());
    const QRectF part(window.first.column, window.first.row, window.columns(), window.rows());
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
        Viewport own{whole.area, whole.scale * cell, whole.toPixels(place - part.topLeft() * cell)};
        surface.setViewport(own);
        surface.text({part.center().x(), part.bottom() + 0.85 * text}, labels[which],
                     {text, which == current ? theme.focus : theme.ink, true});
        if (which == current)
            surface.box(part.adjusted(-gap / 4, -gap / 4, gap / 4, gap / 4), gap / 3, stroke(theme.focus, gap / 4));
        own.area &= own.toPixels(part.adjusted(-0.06, -0.06, 0.06, 0.06));
        if (own.area.isEmpty()) continue;
        surface.setViewport(own);
        BoardPainter(surface, theme, board).cells({.chessboard = false}, [&](Index at) {
            return CellLook{board.isFree(at) ? Square::Free : Square::Blocked};
        });
        paintOn(surface, which);
    }
    surface.setViewport(whole);
}

} // namespace dominoscope::app
