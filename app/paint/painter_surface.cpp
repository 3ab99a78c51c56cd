#include "app/paint/painter_surface.h"

#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>

namespace dominoscope::app {

namespace {

template <class Paint>
QImage spriteOf(QSize size, double scale, QPointF origin, double density, Paint paint) {
    QImage sprite(size, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    {
        QPainter painter(&sprite);
        PainterSurface surface(painter, 0);
        surface.setViewport({sprite.rect(), scale, origin});
        paint(surface);
    }
    sprite.setDevicePixelRatio(density);
    return sprite;
}

} // namespace

PainterSurface::PainterSurface(QPainter& painter, double density) : painter_(painter), density_(density) {
    painter_.save();
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::LosslessImageRendering);
}

PainterSurface::~PainterSurface() {
    painter_.restore();
}

void PainterSurface::setViewport(const Viewport& viewport) {
    Surface::setViewport(viewport);
    painter_.setClipRect(viewport.area.toAlignedRect());
    sprites_.clear();
}

void PainterSurface::use(const Ink& ink) {
    painter_.setBrush(ink.fill.isValid() ? QBrush(ink.fill) : QBrush());
    if (!ink.line.isValid()) return painter_.setPen(Qt::NoPen);
    QPen pen(ink.line, ink.width * viewport().scale, Qt::SolidLine, ink.dashed ? Qt::FlatCap : Qt::RoundCap,
             Qt::RoundJoin);
    if (ink.dashed) pen.setDashPattern({3, 2});
    painter_.setPen(pen);
}

QPointF PainterSurface::snapped(QPointF pixel) const {
    return QPointF(std::round(pixel.x() * density_), std::round(pixel.y() * density_)) / density_;
}

void PainterSurface::box(const QRectF& rect, double radius, const Ink& ink) {
    use(ink);
    painter_.drawRoundedRect(viewport().toPixels(rect), radius * viewport().scale, radius * viewport().scale);
}

void PainterSurface::disc(QPointF center, double radius, const Ink& ink) {
    use(ink);
    painter_.drawEllipse(viewport().toPixels(center), radius * viewport().scale, radius * viewport().scale);
}

void PainterSurface::path(const QPolygonF& points, const Ink& ink) {
    use(ink);
    QPolygonF pixels = points;
    for (QPointF& point : pixels)
        point = viewport().toPixels(point);
    if (ink.fill.isValid())
        painter_.drawPolygon(pixels);
    else
        painter_.drawPolyline(pixels);
}

void PainterSurface::text(QPointF anchor, const QString& text, const Lettering& lettering) {
    const int pixels = qMax(1, qRound(lettering.size * viewport().scale));
    const QFont& current = painter_.font();
    if (current.pixelSize() != pixels || current.bold() != lettering.bold ||
        current.hintingPreference() != QFont::PreferNoHinting)
        painter_.setFont(figureFont(pixels, lettering.bold));
    painter_.setPen(lettering.color);
    const double width = lettering.align == Qt::AlignLeft ? 0 : QFontMetricsF(painter_.font()).horizontalAdvance(text);
    painter_.drawText(viewport().toPixels(anchor) +
                          QPointF(lettering.align == Qt::AlignRight ? -width : -width / 2, kBaselineDrop * pixels),
                      text);
}

void PainterSurface::image(const QRectF& rect, const QImage& image) {
    QRectF target = viewport().toPixels(rect);
    // One that is meant pixel for pixel must not be stretched by a rounding error, which would leave a seam.
    if (const QSizeF excess = target.size() * density_ - image.size();
        std::abs(excess.width()) + std::abs(excess.height()) < 0.01)
        target = {snapped(target.topLeft()), QSizeF(image.size()) / density_};
    painter_.setRenderHint(QPainter::SmoothPixmapTransform,
                           density_ > 0 && image.width() > 1.5 * target.width() * density_);
    painter_.drawImage(target, image);
}

void PainterSurface::tiles(const std::vector<QRectF>& rects, const QColor& color) {
    QPainterPath whole;
    painter_.setRenderHint(QPainter::Antialiasing, density_ == 0);
    for (const QRectF& rect : rects) {
        const QRectF pixels = viewport().toPixels(rect);
        if (density_ == 0)
            whole.addRect(pixels);
        else
            painter_.fillRect(QRectF(snapped(pixels.topLeft()), snapped(pixels.bottomRight())), color);
    }
    painter_.fillPath(whole, color);
    painter_.setRenderHint(QPainter::Antialiasing);
}

void PainterSurface::rules(const std::vector<QLineF>& lines, const QColor& color, double width) {
    const auto isSlanted = [](const QLineF& line) { return line.dx() != 0 && line.dy() != 0; };
    if (density_ == 0 || std::any_of(lines.begin(), lines.end(), isSlanted)) {
        use(stroke(color, width));
        for (const QLineF& line : lines)
            painter_.drawLine(viewport().toPixels(line.p1()), viewport().toPixels(line.p2()));
        return;
    }
    const double thickness = std::max(1.0, std::round(width * viewport().scale * density_));
    const QPointF before = QPointF(1, 1) * std::ceil(thickness / 2) / density_;
    const QPointF after = QPointF(1, 1) * std::floor(thickness / 2) / density_;
    painter_.setRenderHint(QPainter::Antialiasing, false);
    for (const QLineF& line : lines)
        painter_.fillRect(
            QRectF(snapped(viewport().toPixels(line.p1())) - before, snapped(viewport().toPixels(line.p2())) + after),
            color);
    painter_.setRenderHint(QPainter::Antialiasing);
}

void PainterSurface::domino(const DominoShape& shape) {
    constexpr double kLargestSprite = 64;
    const double side = viewport().scale * density_;
    if (density_ == 0 || side > kLargestSprite) return Surface::domino(shape);
    QImage& sprite = sprites_[{shape.upright, shape.first, shape.second, shape.edge}];
    if (sprite.isNull())
        sprite = spriteOf((QSizeF(shape.upright ? 1 : 2, shape.upright ? 2 : 1) * side).toSize(), side,
                          -QPointF(shape.corner) * side, density_, [&](Surface& surface) { surface.domino(shape); });
    painter_.drawImage(snapped(viewport().toPixels(QPointF(shape.corner))), sprite);
}

void PainterSurface::copies(const QPolygonF& shape, const std::vector<QPointF>& places, const Ink& ink) {
    // Slanted sides cannot snap to pixels, so there is a sprite for each third of a pixel that a copy may be off.
    constexpr int kPhases = 3;
    constexpr std::size_t kFewCopies = 12;
    constexpr double kLargestSprite = 96;
    const double side = viewport().scale * density_;
    if (density_ == 0 || side > kLargestSprite || places.size() <= kFewCopies)
        return Surface::copies(shape, places, ink);
    const QRectF box = shape.boundingRect() + QMarginsF(1, 1, 1, 1) * (ink.width / 2 + 1 / side);
    std::array<std::array<QImage, kPhases>, kPhases> sprites;
    for (const QPointF place : places) {
        const QPointF corner = viewport().toPixels(place + box.topLeft()) * density_ + QPointF(0.5, 0.5) / kPhases;
        const QPointF whole(std::floor(corner.x()), std::floor(corner.y()));
        const int across = std::min(static_cast<int>((corner.x() - whole.x()) * kPhases), kPhases - 1);
        const int down = std::min(static_cast<int>((corner.y() - whole.y()) * kPhases), kPhases - 1);
        QImage& sprite = sprites[across][down];
        if (sprite.isNull())
            sprite = spriteOf((box.size() * side).toSize() + QSize(1, 1), side,
                              QPointF(across, down) / kPhases - box.topLeft() * side, density_,
                              [&](Surface& surface) { surface.path(shape, ink); });
        painter_.drawImage(whole / density_, sprite);
    }
}

} // namespace dominoscope::app
