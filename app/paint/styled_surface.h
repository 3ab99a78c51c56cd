#pragma once

#include "app/paint/surface.h"

#include <optional>

namespace dominoscope::app {

/// The part of a style that is not color.
struct Linework {
    bool square = false;
    /// Multiplies the width of every line.
    double weight = 1;
    friend bool operator==(const Linework&, const Linework&) = default;
};

/// The sizes of text in print, in pixels. With none, text has the size that it is given.
struct Typesetting {
    /// No text is larger, and text of nearly this size gets exactly it.
    double body = 0;
    double smallest = 0;
};

/// Draws on another surface in a style, so that no scene needs to know of styles.
class StyledSurface final : public Surface {
public:
    StyledSurface(Surface& target, Linework linework, Typesetting type)
        : target_(target), linework_(linework), type_(type) {
        Surface::setViewport(target.viewport());
    }

    void setViewport(const Viewport& viewport) override;
    [[nodiscard]] double density() const override { return target_.density(); }
    [[nodiscard]] bool roundsCorners() const override { return !linework_.square; }
    [[nodiscard]] double smallestText() const override { return type_.smallest; }
    void box(const QRectF& rect, double radius, const Ink& ink) override;
    void disc(QPointF center, double radius, const Ink& ink) override { target_.disc(center, radius, weighted(ink)); }
    void path(const QPolygonF& points, const Ink& ink) override { target_.path(points, weighted(ink)); }
    void text(QPointF anchor, const QString& text, const Lettering& lettering) override;
    void formula(QPointF anchor, const QString& tex, const Lettering& lettering) override;
    void image(const QRectF& rect, const QImage& image) override { target_.image(rect, image); }
    void tiles(const std::vector<QRectF>& rects, const QColor& color) override { target_.tiles(rects, color); }
    void rules(const std::vector<QLineF>& lines, const QColor& color, double width) override;
    void domino(const DominoShape& shape) override;
    void copies(const QPolygonF& shape, const std::vector<QPointF>& places, const Ink& ink) override {
        target_.copies(shape, places, weighted(ink));
    }

private:
    [[nodiscard]] Ink weighted(Ink ink) const;
    /// Nothing if it is too small.
    [[nodiscard]] std::optional<Lettering> typeset(Lettering lettering) const;

    Surface& target_;
    Linework linework_;
    Typesetting type_;
};

} // namespace dominoscope::app
