#include "app/output/worksheets/paper_figure.h"

#include "app/scene/framing.h"
#include "app/scenes/board/board_scene.h"
#include "app/scenes/catalog.h"

#include <algorithm>

namespace dominoscope::app {

const Theme& pencilTheme() {
    static const Theme kPencil = [] {
        Theme pencil = grayTheme();
        pencil.laid = Qt::white;
        pencil.darkCell = 0xdcdcdcU;
        pencil.rampStops = {0xc4c4c4U, 0xf4f4f4U};
        return pencil;
    }();
    return kPencil;
}

PaperFigure::PaperFigure(const Document& document, const Theme& theme)
    : scene_(buildScene(document).value()), frame_(scene_->frameOf(document.view, theme)) {
    frame_.showWorkOn(document.subject);
    // On paper a hole looks too much like a cell to draw in.
    if (auto* board = dynamic_cast<BoardScene*>(scene_.get())) board->checkers = true;
    frame_.em = 9;
    frame_.secret = true;
}

QSizeF PaperFigure::sizeAt(double cell) const {
    return (extentOf(*scene_, frame_).size() * cell)
        .grownBy(marginsOf(*scene_, frame_) * frame_.em + QMarginsF(5, 5, 5, 5));
}

double PaperFigure::cellIn(QSizeF room) const {
    constexpr double kPencilCell = 36;
    const QSizeF extent = extentOf(*scene_, frame_).size();
    room -= sizeAt(0);
    return std::min({room.width() / extent.width(), room.height() / extent.height(), kPencilCell});
}

QRectF PaperFigure::paint(Surface& surface, QPointF corner, double cell) const {
    const Viewport page = surface.viewport();
    const QRectF area(corner, sizeAt(cell));
    surface.setViewport(viewportOf(*scene_, frame_, area));
    scene_->paint(surface, frame_);
    surface.setViewport(page);
    return area;
}

} // namespace dominoscope::app
