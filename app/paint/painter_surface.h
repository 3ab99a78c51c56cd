#pragma once

#include "app/paint/surface.h"

#include <QPainter>

#include <map>
#include <tuple>

namespace dominoscope::app {

/// Draws through a QPainter: on the screen, on an image, or as vectors on a PDF page.
class PainterSurface final : public Surface {
public:
    PainterSurface(QPainter& painter, double density);
    ~PainterSurface() override;

    void setViewport(const Viewport& viewport) override;
    [[nodiscard]] double density() const override { return density_; }
    void box(const QRectF& rect, double radius, const Ink& ink) override;
    void disc(QPointF center, double radius, const Ink& ink) override;
    void path(const QPolygonF& points, const Ink& ink) override;
    void text(QPointF anchor, const QString& text, const Lettering& lettering) override;
    void image(const QRectF& rect, const QImage& image) override;
    void tiles(const std::vector<QRectF>& rects, const QColor& color) override;
    void rules(const std::vector<QLineF>& lines, const QColor& color, double width) override;
    void domino(const DominoShape& shape) override;
    void copies(const QPolygonF& shape, const std::vector<QPointF>& places, const Ink& ink) override;

private:
    void use(const Ink& ink);
    [[nodiscard]] QPointF snapped(QPointF pixel) const;

    QPainter& painter_;
    double density_;
    /// Copying a small picture is ten times faster than filling and stroking a rounded box.
    std::map<std::tuple<bool, QRgb, QRgb, QRgb>, QImage> sprites_;
};

} // namespace dominoscope::app
