#pragma once

#include "app/paint/viewport.h"

#include <QColor>
#include <QFont>
#include <QImage>
#include <QPolygonF>
#include <QStringList>

#include <vector>

namespace dominoscope::app {

/// How a shape is filled and outlined. A color that is not valid leaves that part out.
struct Ink {
    QColor fill = {};
    QColor line = {};
    double width = 0;
    bool dashed = false;
};

[[nodiscard]] inline Ink stroke(const QColor& line, double width, bool dashed = false) {
    return {{}, line, width, dashed};
}

/// Text is centered upright on its anchor; `align` says which end of it lies there.
struct Lettering {
    double size = 1;
    QColor color;
    bool bold = false;
    Qt::Alignment align = Qt::AlignHCenter;
};

struct DominoShape {
    /// The first half's column and row.
    QPoint corner;
    bool upright = false;
    QRgb first = 0;
    QRgb second = 0;
    QRgb edge = 0;
    double radius = kRadius;
    double line = kLine;

    static constexpr double kInset = 0.075;
    static constexpr double kRadius = 0.16;
    static constexpr double kLine = 0.024;
    [[nodiscard]] QRectF body() const {
        return QRectF(corner, QSizeF(upright ? 1 : 2, upright ? 2 : 1)).adjusted(kInset, kInset, -kInset, -kInset);
    }
};

/// What every figure is drawn on: the screen and each export format. Lengths are in the viewport's units.
class Surface {
public:
    Surface() = default;
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    virtual ~Surface() = default;

    /// Clips what follows to the viewport's area.
    virtual void setViewport(const Viewport& viewport) { viewport_ = viewport; }
    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    /// Device pixels for each pixel of a viewport, or 0 where the output is vectors.
    [[nodiscard]] virtual double density() const { return 0; }
    /// For shapes whose corners the caller rounds itself.
    [[nodiscard]] virtual bool roundsCorners() const { return true; }
    /// In pixels. Smaller text is left out, and so should be whatever only serves as its ground.
    [[nodiscard]] virtual double smallestText() const { return 0; }

    virtual void box(const QRectF& rect, double radius, const Ink& ink) = 0;
    virtual void disc(QPointF center, double radius, const Ink& ink) = 0;
    /// Closed if it is filled.
    virtual void path(const QPolygonF& points, const Ink& ink) = 0;
    virtual void text(QPointF anchor, const QString& text, const Lettering& lettering) = 0;
    virtual void image(const QRectF& rect, const QImage& image) = 0;
    /// Many rectangles of one color with no seam between them, and many straight lines.
    virtual void tiles(const std::vector<QRectF>& rects, const QColor& color) = 0;
    virtual void rules(const std::vector<QLineF>& lines, const QColor& color, double width) = 0;
    virtual void domino(const DominoShape& shape);
    /// One filled and outlined shape, moved to each of many places where the copies do not overlap.
    virtual void copies(const QPolygonF& shape, const std::vector<QPointF>& places, const Ink& ink);
    /// A formula in TeX. Where there is no TeX, it is written as nearly as plain text can.
    virtual void formula(QPointF anchor, const QString& tex, const Lettering& lettering);

private:
    Viewport viewport_;
};

/// The one font of all figures, so that they are laid out alike everywhere.
[[nodiscard]] QFont figureFont(double pixels, bool bold = false);
[[nodiscard]] double textWidth(const QString& text, double pixels, bool bold = false);
/// The same text, but no line breaks inside "(4, 2)", "4 × 4" or "a(n − 1)".
[[nodiscard]] QString unbroken(QString text);
[[nodiscard]] QStringList wrapped(const QString& text, double pixels, double width, bool bold = false);
/// As many lines as `wrapped` gives, but of about equal length, for centered text.
[[nodiscard]] QStringList wrappedEvenly(const QString& text, double pixels, double width);
/// How far the baseline lies below a text's anchor, as a share of its size.
inline constexpr double kBaselineDrop = 0.36;

} // namespace dominoscope::app
