#include "app/scene/annotation_layout.h"

#include "app/paint/piece_painter.h"
#include "app/paint/plain_math.h"

#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

/// In ems.
constexpr double kWidestText = 15;
constexpr double kWidestTextAtASide = 8;
constexpr double kGapBesideText = 0.3;
/// Words are measured at this many pixels, since a font has only whole sizes.
constexpr double kMeasuringSize = 64;

QStringList linesOf(const Annotation& annotation, double widestInEms) {
    const QString text = toQString(annotation.text);
    if (annotation.math) return {plainMath(text)};
    if (annotation.kind == Annotation::Kind::Label) return {text.simplified()};
    return wrappedEvenly(text, kMeasuringSize, widestInEms * kMeasuringSize);
}

/// With the space around the letters.
QSizeF sizeInEms(const QStringList& lines) {
    double widest = 0;
    for (const QString& line : lines)
        widest = std::max(widest, textWidth(line, kMeasuringSize) / kMeasuringSize);
    return {std::max(widest + 0.6, 1.4), SetWords::kLineSpacing * static_cast<double>(lines.size()) + 0.15};
}

/// The side of the figure that a text stands on, if its middle is off the figure. Print has larger words than the
/// screen, so such a text is kept clear of the figure whatever its size.
std::optional<Direction> sideOf(const Annotation& annotation, QPointF anchor, const Scene& scene, const Frame& frame) {
    // A solid must keep its size while it turns.
    if (annotation.kind != Annotation::Kind::Text || (scene.isAllSolid() && frame.live)) return {};
    const QRectF own = scene.bounds(frame);
    const QPointF middle = anchor + QPointF(annotation.right, annotation.down);
    if (middle.y() < own.top() || middle.y() > own.bottom())
        return middle.y() < own.top() ? Direction::Up : Direction::Down;
    if (middle.x() < own.left() || middle.x() > own.right())
        return middle.x() < own.left() ? Direction::Left : Direction::Right;
    return {};
}

double widestOn(std::optional<Direction> side) {
    return side == Direction::Left || side == Direction::Right ? kWidestTextAtASide : kWidestText;
}

void keepClear(QRectF& box, const QRectF& taken, Direction side) {
    switch (side) {
    case Direction::Right: return box.moveLeft(std::max(box.left(), taken.right()));
    case Direction::Down: return box.moveTop(std::max(box.top(), taken.bottom()));
    case Direction::Left: return box.moveRight(std::min(box.right(), taken.left()));
    case Direction::Up: return box.moveBottom(std::min(box.bottom(), taken.top()));
    }
}

} // namespace

std::optional<QPointF> middleOf(const Anchor& anchor, const Scene& scene, const Frame& frame) {
    const QPolygonF shape = scene.shapeOf(anchor, frame);
    return shape.isEmpty() ? std::nullopt : std::optional(shape.boundingRect().center());
}

std::optional<SetWords> wordsOf(const Annotation& annotation, const Scene& scene, const Frame& frame,
                                const Viewport& viewport, double smallestPrint) {
    const QRectF visible = viewport.visible();
    const std::optional<QPointF> anchor = middleOf(annotation.anchors.front(), scene, frame);
    if (!anchor || !visible.adjusted(-0.5, -0.5, 0.5, 0.5).contains(*anchor)) return {};
    const std::optional<Direction> side = sideOf(annotation, *anchor, scene, frame);
    SetWords words{*anchor,
                   {},
                   frame.em / viewport.scale,
                   linesOf(annotation, std::clamp(viewport.area.width() / frame.em - 1, 2.0, widestOn(side)))};
    const QSizeF ems = sizeInEms(words.lines);
    const bool isLabel = annotation.kind == Annotation::Kind::Label;
    if (isLabel) {
        constexpr double kSmallestLabel = 7;
        // It keeps to its cell while that leaves it large enough, and else takes some of the neighbors' room.
        const double fitting = std::min(0.5, 0.92 / ems.width());
        words.size = std::min({std::max(fitting, words.size * 0.75), 0.66, 1.9 / ems.width(), words.size * 1.6});
        // The program's own numbers drop out of small print, but an author's label is the point of the figure.
        if (smallestPrint > 0)
            words.size = std::max(words.size, smallestPrint * 1.001 / viewport.scale);
        else if (words.size * viewport.scale < kSmallestLabel)
            return {};
    }
    words.box.setSize(ems * words.size);
    words.box.moveCenter(isLabel ? *anchor : *anchor + QPointF(annotation.right, annotation.down));
    if (isLabel) return words;
    if (side) keepClear(words.box, scene.bounds(frame) + (scene.margins(frame) + kGapBesideText) * words.size, *side);
    const QRectF room = visible.marginsRemoved(QMarginsF(1, 1, 1, 1) * words.size * 0.15);
    words.box.translate(std::min(0.0, room.right() - words.box.right()),
                        std::min(0.0, room.bottom() - words.box.bottom()));
    words.box.translate(std::max(0.0, room.left() - words.box.left()), std::max(0.0, room.top() - words.box.top()));
    // The line stops short of the middle, where a number may stand.
    const QPointF toWords = words.box.center() - *anchor;
    if (!words.box.contains(*anchor))
        words.anchor += toWords * 0.3 / std::max(0.3, std::hypot(toWords.x(), toWords.y()));
    return words;
}

std::vector<QPolygonF> edgesOf(const Annotation& set, const Scene& scene, const Frame& frame, double radius) {
    std::vector<Cell> cells;
    QPainterPath shapes;
    shapes.setFillRule(Qt::WindingFill);
    for (const Anchor& anchor : set.anchors) {
        const QPolygonF shape = scene.shapeOf(anchor, frame);
        if (shape.isEmpty()) continue;
        if (scene.isAllSolid()) {
            shapes.addPolygon(shape);
            shapes.closeSubpath();
        } else {
            cells.push_back(std::get<Cell>(anchor));
        }
    }
    if (!scene.isAllSolid()) return outlinesOf(scene.layout(), cells, 0.015, radius);
    const QList<QPolygonF> joined = shapes.simplified().toSubpathPolygons();
    return {joined.begin(), joined.end()};
}

RoomForTexts roomForTexts(const Scene& scene, const Frame& frame) {
    const QRectF own = scene.bounds(frame);
    RoomForTexts room{own, {}};
    for (const Annotation& annotation : frame.annotations) {
        const std::optional<QPointF> anchor = middleOf(annotation.anchors.front(), scene, frame);
        const std::optional<Direction> side = anchor ? sideOf(annotation, *anchor, scene, frame) : std::nullopt;
        if (!side) continue;
        const QPointF middle = *anchor + QPointF(annotation.right, annotation.down);
        const QPointF edge(std::clamp(middle.x(), own.left(), own.right()),
                           std::clamp(middle.y(), own.top(), own.bottom()));
        room.bounds |= QRectF((middle + edge) / 2, own.center()).normalized();
        const QSizeF ems = sizeInEms(linesOf(annotation, widestOn(side))) + QSizeF(kGapBesideText, kGapBesideText);
        const auto on = [&](Direction each, double length) { return side == each ? length : 0; };
        room.margins = room.margins | QMarginsF(on(Direction::Left, ems.width()), on(Direction::Up, ems.height()),
                                                on(Direction::Right, ems.width()), on(Direction::Down, ems.height()));
    }
    return room;
}

} // namespace dominoscope::app
