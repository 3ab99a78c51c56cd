#include "app/scenes/box/box_scene.h"

#include "app/paint/painter_surface.h"
#include "app/scene/annotation_painter.h"
#include "app/scene/framing.h"
#include "app/scenes/board/gallery_scene.h"
#include "app/scenes/box/box_painter.h"
#include "app/scenes/castle/cube_marks.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace dominoscope::app {

namespace {

/// In cubes.
constexpr double kLandingHeight = 1.6;

bool paintsAlike(const Frame& one, const Frame& other) {
    const auto fieldsOf = [](const Frame& frame) {
        return std::tie(frame.theme, frame.options.all(), frame.step, frame.progress, frame.live, frame.secret,
                        frame.pointer, frame.tool);
    };
    return fieldsOf(one) == fieldsOf(other);
}

/// Takes the pieces that are solid out of `trace`.
Filling takeFilling(CellTrace& trace, const Board& board, const Frame& frame) {
    Filling filling{.tints = std::move(trace.tints),
                    .plain = frame.theme->lightCell.rgb(),
                    .apart = static_cast<float>(frame.options[kPulledApart]) / 5};
    std::vector<int> owners(board.slotCount(), -1);
    std::vector<TracedPiece> overlays;
    for (TracedPiece& piece : trace.pieces) {
        const QColor& fill = piece.ink.fill;
        const auto isVacant = [&](Cell cell) { return board.contains(cell) && owners[board.indexOf(cell)] < 0; };
        const int under = board.contains(piece.cells.front()) ? owners[board.indexOf(piece.cells.front())] : -1;
        if (fill.isValid() && under >= 0 && filling.pieces[under].cells == piece.cells) {
            filling.pieces[under].color = mixed(filling.pieces[under].color, fill.rgb(), fill.alphaF()).rgb();
        } else if (fill.isValid() && fill.alpha() == 255 &&
                   std::all_of(piece.cells.begin(), piece.cells.end(), isVacant)) {
            for (const Cell cell : piece.cells)
                owners[board.indexOf(cell)] = static_cast<int>(filling.pieces.size());
            filling.pieces.push_back(
                {std::move(piece.cells), fill.rgb(), static_cast<float>((1 - piece.grown) * kLandingHeight)});
        } else {
            overlays.push_back(std::move(piece));
        }
    }
    trace.pieces = std::move(overlays);
    filling.isClosed = !filling.tints.empty() || (filling.pieces.empty() && frame.tool != &layTool());
    return filling;
}

} // namespace

BoxScene::BoxScene(std::unique_ptr<BoardScene> layers) : Scene(layers->layout()), layers_(std::move(layers)) {
    static_cast<Telling&>(*this) = *layers_;
    controls.push_back(Control::number(kPulledApart, tr("Pull apart"),
                                       tr("Move the pieces away from one another, or the layers if there are none"), 0,
                                       10, 10)
                           .in(Control::Group::Hand));
    controls.push_back(projectionControl());
    besideCells = true;
    usualPitch = 28;
}

Legend BoxScene::legend(const Frame& frame) const {
    const auto spansLayers = [](const Filling::Piece& piece) {
        return cubeOf(piece.cells.front()).layer != cubeOf(piece.cells.back()).layer;
    };
    Legend legend = layers_->legend(frame);
    if (std::ranges::any_of(sightOf(frame)->model->filling().pieces, spansLayers))
        legend.entries.push_back(
            {frame.theme->ink, tr("goes on in the layer before or after"), LegendEntry::Shape::Arrowheads});
    return legend;
}

QRectF BoxScene::roomOf(const Frame& frame) const {
    const QRectF flat = layers_->bounds(frame);
    const QRectF cells = layers_->shownLayout().extentOf(layers_->board());
    const double side = std::max(1.25 * std::sqrt(cells.width() * cells.height()), 0.8 * flat.height());
    const QRectF left(flat.left() - 1.08 * side, flat.center().y() - side / 2, side, side);
    const double tall = std::max(side, 0.85 * flat.width() - flat.height());
    const QRectF above(flat.left(), flat.top() - 1.02 * tall, flat.width(), tall);
    // A window has about as much room down as across, but a figure is better wide.
    const double shape = frame.narrow ? 1 : (frame.live ? 1.3 : 2.4);
    const auto costOf = [&](const QRectF& room) {
        return std::max((room | flat).width() / shape, (room | flat).height());
    };
    return costOf(left) <= costOf(above) ? left : above;
}

Projection BoxScene::projection(const Frame& frame) const {
    return sightOf(frame)->model->hull().projection(frame.camera, isInPerspective(frame));
}

Viewport BoxScene::placingOf(const BoxModel& model, const Frame& frame) const {
    const QRectF room = roomOf(frame);
    const QRectF seen = model.hull().bounds(model.hull().projection(frame.camera, isInPerspective(frame)), frame.live);
    const double scale = std::min(room.width() / seen.width(), room.height() / seen.height());
    return {room, scale, room.center() - seen.center() * scale};
}

std::shared_ptr<const BoxScene::Sight> BoxScene::sightOf(Frame frame) const {
    frame.pointer.reset();
    return tracedSightOf(frame);
}

std::shared_ptr<const BoxScene::Sight> BoxScene::tracedSightOf(const Frame& frame) const {
    const std::scoped_lock lock(cacheMutex_);
    std::shared_ptr<const Sight>& kept = sights_[frame.pointer ? 1 : 0];
    std::vector<Cell> marks(frame.marks.begin(), frame.marks.end());
    if (kept && paintsAlike(kept->frame, frame) && kept->marks == marks) return kept;

    Frame bare = frame;
    bare.annotations = {};
    bare.coordinates = false;
    bare.narrow = true;
    const Board& board = layers_->board();
    CellTracer tracer(board, layers_->layout());
    layers_->paint(tracer, bare);
    bare.marks = {};
    Sight sight{bare, std::move(marks), {}, tracer.take()};
    Filling filling = takeFilling(sight.overlays, board, frame);
    for (const std::shared_ptr<const Sight>& earlier : sights_) {
        if (earlier && earlier->model->filling() == filling) sight.model = earlier->model;
    }
    if (!sight.model) sight.model = std::make_shared<const BoxModel>(board, std::move(filling));
    return kept = std::make_shared<const Sight>(std::move(sight));
}

bool BoxScene::turnsAt(QPointF point, const Frame& frame) const {
    return roomOf(frame).contains(point);
}

std::optional<BoxModel::Aim> BoxScene::aimAt(QPointF point, const Frame& frame) const {
    if (grid() == nullptr || !turnsAt(point, frame)) return {};
    const std::shared_ptr<const BoxModel> model = sightOf(frame)->model;
    return model->aimAt(placingOf(*model, frame).toUnits(point), projection(frame));
}

std::optional<Cell> BoxScene::cellAt(QPointF point, const Frame& frame, bool otherSide) const {
    const std::optional<BoxModel::Aim> aim = aimAt(point, frame);
    if (!aim) return {};
    const bool lays = frame.tool == &layTool();
    const bool goesBeside =
        aim->beside && lays != otherSide && (!lays || layers_->board()[*aim->beside] == Square::Free);
    return goesBeside ? *aim->beside : aim->cell;
}

QPointF BoxScene::pointOf(Cell cell, int side, const Frame& frame) const {
    const std::shared_ptr<const BoxModel> model = sightOf(frame)->model;
    return placingOf(*model, frame).toPixels(projection(frame)(cubeFace(model->cornerOf(cell), side, 0).at(0.5, 0.5)));
}

QPointF BoxScene::onLayers(QPointF point, const Frame& frame) const {
    const std::optional<Cell> cell = cellAt(point, frame, false);
    return cell ? layout().centerOf(*cell) : point;
}

Frame BoxScene::onLayers(Frame frame) const {
    if (frame.pointer) frame.pointer = onLayers(*frame.pointer, frame);
    frame.annotations = {};
    return frame;
}

Spot BoxScene::spotAt(QPointF point, const Frame& frame) const {
    const std::optional<BoxModel::Aim> aim = aimAt(point, frame);
    Spot spot = layers_->spotAt(aim ? layout().centerOf(aim->cell) : point, frame);
    if (aim && frame.tool == &layTool() && cellAt(point, frame, false) != aim->cell)
        spot.description =
            tr("%1. A click lays the piece against this face, and with Shift it lifts this one.").arg(spot.description);
    return spot;
}

std::optional<Document> BoxScene::clicked(const Document& document, QPointF point, const Frame& frame) const {
    return layers_->clicked(document, onLayers(point, frame), frame);
}

std::optional<Anchor> BoxScene::anchorAt(QPointF point, const Frame& frame) const {
    return layers_->anchorAt(onLayers(point, frame), frame);
}

Mesh BoxScene::model(const Frame& frame) const {
    Mesh all;
    for (const Mesh& part : parts(frame))
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

void BoxScene::paintLayers(Surface& surface, const Frame& frame) const {
    if (frame.quality.live == nullptr || !frame.quality.moving || surface.density() == 0)
        return layers_->paint(surface, frame);
    const Viewport whole = surface.viewport();
    const QSize size = (whole.area.size() * surface.density()).toSize();
    std::vector<Cell> marks(frame.marks.begin(), frame.marks.end());
    const auto placeOf = [](const Viewport& viewport) {
        return std::tie(viewport.area, viewport.scale, viewport.origin);
    };
    if (!drawn_ || !paintsAlike(drawn_->frame, frame) || drawn_->marks != marks ||
        placeOf(drawn_->viewport) != placeOf(whole) || drawn_->image.size() != size) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(frame.theme->ground);
        {
            QPainter painter(&image);
            painter.scale(surface.density(), surface.density());
            painter.translate(-whole.area.topLeft());
            PainterSurface inImage(painter, surface.density());
            inImage.setViewport(whole);
            layers_->paint(inImage, frame);
        }
        drawn_ = {frame, std::move(marks), whole, std::move(image)};
    }
    surface.image(whole.visible(), drawn_->image);
}

void BoxScene::paint(Surface& surface, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    Frame flat = onLayers(frame);
    paintLayers(surface, flat);

    // The pointed cell is outlined on both, so that each can be found on the other.
    const Cell pointed = flat.pointer ? layout().cellAt(*flat.pointer) : Cell{-1, -1};
    const bool points = grid() != nullptr && grid()->contains(pointed);
    const Viewport whole = surface.viewport();
    if (points && frame.pointer != flat.pointer)
        surface.path(layout().outlineOf(pointed), stroke(theme.ink, whole.atLeast(0.08, 2)));
    flat.pointer = points ? std::optional(layout().centerOf(pointed)) : std::nullopt;
    const std::shared_ptr<const Sight> sight = tracedSightOf(flat);
    const Viewport placing = placingOf(*sight->model, frame);
    const Projection seen = sight->model->hull().projection(frame.camera, isInPerspective(frame));
    surface.setViewport({whole.area, whole.scale * placing.scale, whole.toPixels(placing.origin)});
    paintBox(surface, frame, *sight->model, sight->overlays, seen);
    if (points && frame.tool != &layTool()) {
        const QVector3D corner = sight->model->cornerOf(pointed);
        CubeMarks{surface, frame, seen}.outline(corner, corner, theme.ink);
    }
    surface.setViewport(whole);
    paintAnnotations(surface, *this, frame);
}

std::unique_ptr<Scene> withSolid(std::unique_ptr<BoardScene> scene) {
    const bool showsTheBoard = scene->grid() != nullptr || dynamic_cast<const GalleryScene*>(scene.get()) != nullptr;
    if (scene->board().grid() != kCubes || !showsTheBoard) return scene;
    return std::make_unique<BoxScene>(std::move(scene));
}

} // namespace dominoscope::app
