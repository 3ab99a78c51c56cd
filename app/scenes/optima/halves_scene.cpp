#include "app/scenes/optima/halves_scene.h"

#include "app/paint/cell_tracer.h"

namespace dominoscope::app {

HalvesScene::HalvesScene(const Subject& subject) : PieceScene(subject, Side::None) {
    const QRectF extent = layout().extentOf(board());
    lettering_ =
        std::max({std::min(extent.width(), 0.5 * extent.width() + extent.height()), 0.9 * extent.height(), 4.0}) / 15;
    const double spare = std::max(0.0, 11 * lettering_ - extent.width()) / 2;
    panel_ = extent.adjusted(-spare, -1.9 * lettering_, spare, 0);
    // What was laid here would not show.
    handling = drawingFreely();
    std::erase(handling.tools, &layTool());
}

QPointF HalvesScene::shift(const Frame& frame) const {
    const bool stacks = panel_.width() > (frame.narrow ? 0.8 : 1.9) * panel_.height();
    // Whole cells keep the second board's lines as sharp as the first's.
    return stacks ? QPointF(0, std::ceil(panel_.height() + 0.5 * lettering_))
                  : QPointF(std::ceil(panel_.width() + 1.2 * lettering_), 0);
}

QRectF HalvesScene::bounds(const Frame& frame) const {
    return panel_ | panel_.translated(shift(frame));
}

Spot HalvesScene::spotAt(QPointF point, const Frame& frame) const {
    const Half half = indexAt(point) ? Half::Built : Half::Bound;
    const std::optional<Index> at = indexAt(half == Half::Built ? point : point - shift(frame));
    return at ? Spot{tr("Cell %1: %2").arg(name(*at), describeIn(half, *at, frame))} : Spot();
}

QString HalvesScene::describeIn(Half /*half*/, Index at, const Frame& frame) const {
    return describe(at, frame);
}

void HalvesScene::paintHalf(Half /*half*/, const BoardPainter& painter, Surface& surface, const Frame& frame) const {
    paintGround(painter, surface, frame);
}

void HalvesScene::paintTitle(Half half, Surface& surface, const Frame& frame) const {
    const QString title = titleOf(half, frame);
    if (title.isEmpty()) return;
    const double size = std::min(lettering_, panel_.width() * 100 / textWidth(title, 100, true));
    surface.text({panel_.center().x(), panel_.top() + 0.8 * lettering_}, title,
                 {size, half == Half::Built ? frame.theme->good : frame.theme->bad, true});
}

void HalvesScene::paintNotice(Surface& surface, const Frame& frame, const QString& text) const {
    const double size = 0.72 * lettering_;
    const QStringList lines = wrappedEvenly(text, 100, 1200);
    const QPointF middle = layout().extentOf(board()).center();
    const QSizeF box(13.5 * size, (1.4 * static_cast<double>(lines.size()) + 0.8) * size);
    if (box.height() > layout().extentOf(board()).height()) return;
    surface.box({middle - QPointF(box.width(), box.height()) / 2, box}, size / 2,
                {frame.theme->paper, frame.theme->border, size / 16});
    for (int line = 0; line < lines.size(); ++line)
        surface.text(middle + QPointF(0, 1.4 * size * (line - static_cast<double>(lines.size() - 1) / 2)), lines[line],
                     {size, frame.theme->ink});
}

void HalvesScene::paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
    if (CellTracer::of(surface) != nullptr) return paintHalf(spokenHalf(frame), painter, surface, frame);
    paintHalf(Half::Built, painter, surface, frame);
    paintTitle(Half::Built, surface, frame);
    const Viewport whole = surface.viewport();
    surface.setViewport({whole.area, whole.scale, whole.toPixels(shift(frame))});
    paintHalf(Half::Bound, BoardPainter(surface, *frame.theme, board()), surface, frame);
    paintTitle(Half::Bound, surface, frame);
    surface.setViewport(whole);
}

} // namespace dominoscope::app
