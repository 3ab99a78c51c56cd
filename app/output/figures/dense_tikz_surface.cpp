#include "app/output/figures/dense_tikz_surface.h"

#include "app/output/figures/decimal.h"

#include <utility>

namespace dominoscope::app {

namespace {

constexpr const char* kDenseMacros =
    R"(% Boxes by a corner and a size, and lines by their ends, in points from the picture's top left.
\def\quickbox(#1,#2)(#3,#4){\pgfpathrectangle{\pgfqpoint{#1bp}{-#2bp}}{\pgfqpoint{#3bp}{-#4bp}}}
\def\quickline(#1,#2)(#3,#4){\pgfpathmoveto{\pgfqpoint{#1bp}{-#2bp}}\pgfpathlineto{\pgfqpoint{#3bp}{-#4bp}}}
\def\quickfrom(#1,#2){\pgfpathmoveto{\pgfqpoint{#1bp}{-#2bp}}}
\def\quickto(#1,#2){\pgfpathlineto{\pgfqpoint{#1bp}{-#2bp}}}
)";

// Measured as those of the base are.
constexpr int kBatchWords = 130;
constexpr int kQuickBoxWords = 58;
constexpr int kQuickLineWords = 60;
constexpr int kQuickCornerWords = kQuickLineWords / 2 + 1;

QString pairOf(QPointF point) {
    return "(" + decimal(point.x(), 3) + "," + decimal(point.y(), 3) + ")";
}

} // namespace

QString DenseTikzSurface::finish() {
    addWaitingDominoes();
    return kDenseMacros + TikzSurface::finish();
}

void DenseTikzSurface::setViewport(const Viewport& viewport) {
    addWaitingDominoes();
    TikzSurface::setViewport(viewport);
}

void DenseTikzSurface::add(const QString& line, std::int64_t words) {
    addWaitingDominoes();
    TikzSurface::add(line, words);
}

void DenseTikzSurface::addPaths(const char* macro, const std::vector<QRectF>& rects, const Ink& ink) {
    const bool areBoxes = ink.fill.isValid();
    QStringList parts;
    for (const QRectF& rect : rects) {
        if (!shows(rect, ink.width)) continue;
        const QPointF from = inPoints(nearPartOf(rect).topLeft());
        const QPointF to = inPoints(nearPartOf(rect).bottomRight());
        parts << macro + pairOf(from) + pairOf(areBoxes ? to - from : to);
    }
    addParts(parts, ink, areBoxes ? kQuickBoxWords : kQuickLineWords);
}

void DenseTikzSurface::copies(const QPolygonF& shape, const std::vector<QPointF>& places, const Ink& ink) {
    QStringList parts;
    for (const QPointF place : places) {
        if (!shows(shape.boundingRect().translated(place), ink.width)) continue;
        QString part;
        for (const QPointF corner : shape)
            part += (part.isEmpty() ? "\\quickfrom" : "\\quickto") + pairOf(inPoints(place + corner));
        parts << part + "\\pgfpathclose";
    }
    addParts(parts, ink, kQuickCornerWords * static_cast<int>(shape.size()));
}

void DenseTikzSurface::addParts(const QStringList& parts, const Ink& ink, int wordsEach) {
    if (parts.isEmpty()) return;
    const bool isFilled = ink.fill.isValid();
    QString text = "\\begin{pgfscope}\\pgftransformreset";
    if (isFilled) text += "\\pgfsetfillcolor{" + nameOf(ink.fill) + "}";
    if (ink.line.isValid())
        text += "\\pgfsetstrokecolor{" + nameOf(ink.line) + "}\\pgfsetlinewidth{" +
                decimal(ink.width * pointsPerCell(), 4) + "bp}";
    // TeX's time grows with the square of a path's length.
    constexpr int kPartsPerPath = 48;
    constexpr int kPartsPerLine = 3;
    const QString use = !isFilled ? "stroke" : (ink.line.isValid() ? "fill,stroke" : "fill");
    for (qsizetype at = 0; at < parts.size(); ++at) {
        text += (at % kPartsPerLine == 0 ? "\n" : "") + parts[at];
        if ((at + 1) % kPartsPerPath == 0 || at + 1 == parts.size()) text += "\\pgfusepath{" + use + "}";
    }
    add(text + "\n\\end{pgfscope}", kBatchWords + parts.size() * wordsEach);
}

void DenseTikzSurface::tiles(const std::vector<QRectF>& rects, const QColor& color) {
    addPaths("\\quickbox", rects, {color});
}

void DenseTikzSurface::rules(const std::vector<QLineF>& lines, const QColor& color, double width) {
    std::vector<QRectF> spans;
    spans.reserve(lines.size());
    for (const QLineF& line : lines)
        spans.emplace_back(line.p1(), line.p2());
    addPaths("\\quickline", spans, stroke(color, width));
}

void DenseTikzSurface::domino(const DominoShape& shape) {
    dominoLine_ = shape.line;
    const QRectF body = shape.body();
    if (shape.first == shape.second) return waiting_[{shape.first, shape.edge}].push_back(body);
    const QPointF half = shape.upright ? QPointF(0, body.height() / 2) : QPointF(body.width() / 2, 0);
    waiting_[{shape.first, shape.edge}].emplace_back(body.topLeft(), body.bottomRight() - half);
    waiting_[{shape.second, shape.edge}].emplace_back(body.topLeft() + half, body.bottomRight());
}

void DenseTikzSurface::addWaitingDominoes() {
    for (const auto& run : std::exchange(waiting_, {}))
        addPaths("\\quickbox", run.second, {run.first.first, run.first.second, dominoLine_});
}

} // namespace dominoscope::app
