#include "app/output/worksheets/paper_figure.h"

#include "app/scene/framing.h"
#include "app/scenes/board/board_scene.h"
#include "app/scenes/catalog.h"
#include "app/scenes/explore/stories.h"
#include "core/questions/places.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

/// The blocked cells that are not part of the outside.
std::vector<Cell> holesIn(const Board& board) {
    std::vector<bool> isOutside(board.slotCount());
    std::vector<Index> waiting;
    const auto reach = [&](Index at) {
        if (!board.contains(board.cellAt(at)) || board[at] != Square::Blocked || isOutside[at]) return;
        isOutside[at] = true;
        waiting.push_back(at);
    };
    const auto isOnRim = [&](Index at) {
        const Cell cell = board.cellAt(at);
        return cell.row == 0 || cell.column == 0 || cell.row == board.rows() - 1 || cell.column == board.columns() - 1;
    };
    for (const Cell cell : cellsWhere(board, isOnRim))
        reach(board.indexOf(cell));
    while (!waiting.empty()) {
        const Index at = waiting.back();
        waiting.pop_back();
        board.forEachNeighbor(at, reach);
    }
    return cellsWhere(board, [&](Index at) { return board[at] == Square::Blocked && !isOutside[at]; });
}

std::unique_ptr<Scene> flatSceneOf(const Document& document) {
    if (document.subject.board().grid() == kCubes) return storyScene(document, {});
    return buildScene(document).value();
}

} // namespace

Tiled tiledIn(QSizeF room, int count, QSizeF cells, QSizeF margin, double largestCell) {
    Tiled best{1, count};
    for (int across = 1; across <= count; ++across) {
        const int down = (count + across - 1) / across;
        const double cell = std::min({(room.width() / across - margin.width()) / cells.width(),
                                      (room.height() / down - margin.height()) / cells.height(), largestCell});
        if (cell >= best.cell) best = {cell, across};
    }
    best.pitch = cells * best.cell + margin;
    return best;
}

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
    : scene_(flatSceneOf(document)), frame_(scene_->frameOf(document.view, theme)) {
    frame_.showWorkOn(document.subject);
    // On paper a hole looks too much like a cell to draw in. Shapes of triangles and hexagons have an outside as well.
    auto* flat = dynamic_cast<BoardScene*>(scene_.get());
    if (flat != nullptr && (flat->board().grid() == kSquares || flat->board().grid() == kCubes))
        flat->checkers = true;
    else if (isGrid())
        holes_ = holesIn(*scene_->grid());
    frame_.em = 9;
    frame_.secret = true;
    // A box's layers need the whole width.
    frame_.narrow = document.subject.board().grid() == kCubes;
}

QSizeF PaperFigure::extent() const {
    return extentOf(*scene_, frame_).size();
}

QSizeF PaperFigure::sizeAt(double cell) const {
    return (extent() * cell).grownBy(marginsOf(*scene_, frame_) * frame_.em + QMarginsF(5, 5, 5, 5));
}

double PaperFigure::cellIn(QSizeF room) const {
    constexpr double kPencilCell = 36;
    room -= sizeAt(0);
    return std::min({room.width() / extent().width(), room.height() / extent().height(), kPencilCell});
}

QRectF PaperFigure::paint(Surface& surface, QPointF corner, double cell) const {
    const Viewport page = surface.viewport();
    const QRectF area(corner, sizeAt(cell));
    surface.setViewport(viewportOf(*scene_, frame_, area));
    scene_->paint(surface, frame_);
    for (const Cell hole : holes_)
        surface.disc(scene_->shownLayout().centerOf(hole), 0.34, {frame_.theme->checker});
    surface.setViewport(page);
    return area;
}

} // namespace dominoscope::app
