#include "app/scene/annotation_painter.h"

#include "app/paint/piece_painter.h"
#include "app/scene/annotation_layout.h"
#include "app/scene/scratch_painter.h"

#include <QLineF>

namespace dominoscope::app {

namespace {

struct AnnotationPainter {
    Surface& surface;
    const Scene& scene;
    const Frame& frame;
    const Theme& theme = *frame.theme;
    /// One em, and a bold line that stays visible from afar, in the figure's units.
    double unit = frame.em / surface.viewport().scale;
    double width = std::clamp(0.075, unit * 0.11, unit * 0.28);

    /// A light rim keeps a line apart from whatever it crosses.
    [[nodiscard]] Ink rim(double around) const { return stroke(theme.paper, around + width * 0.8); }

    void set(const Annotation& annotation) const {
        const QColor color = colorOf(annotation, theme);
        const std::vector<QPolygonF> edges = edgesOf(annotation, scene, frame, surface.roundsCorners() ? 0.16 : 0);
        if (edges.empty()) return;
        if (annotation.kind == Annotation::Kind::Tint)
            return paintOutlines(surface, edges, {faded(color, theme.gray ? 0.25 : 0.4), color, width * 0.55});
        paintOutlines(surface, edges, rim(width));
        paintOutlines(surface, edges, stroke(color, width));
    }

    void arrow(const Annotation& annotation) const {
        const std::optional<QPointF> from = middleOf(annotation.anchors.front(), scene, frame);
        const std::optional<QPointF> to = middleOf(annotation.anchors.back(), scene, frame);
        const double length = from && to ? QLineF(*from, *to).length() : 0;
        if (length < 0.01) return;
        const QPointF way = (*to - *from) / length;
        // It stops short of both middles, where there may be labels.
        const QPointF tip = *to - way * std::min(0.3, length * 0.16);
        const QPointF tail = *from + way * std::min(0.3, length * 0.16);
        const double head = std::min(width * 4.2, length * 0.5);
        const QPointF neck = tip - way * head;
        const QPointF aside = QPointF(-way.y(), way.x()) * head * 0.48;
        const QPolygonF point({tip, neck + aside, neck - aside, tip});
        const QColor color = colorOf(annotation, theme);
        surface.path({{tail, neck}}, rim(width));
        surface.path(point, rim(0));
        surface.path({{tail, neck}}, stroke(color, width));
        surface.path(point, {color});
    }

    void words(const Annotation& annotation) const {
        const std::optional<SetWords> set =
            wordsOf(annotation, scene, frame, surface.viewport(), surface.smallestText());
        if (!set) return;
        const QColor color = colorOf(annotation, theme);
        const QRectF& box = set->box;
        if (!box.contains(set->anchor)) {
            const QPolygonF leader({box.center(), set->anchor});
            surface.path(leader, stroke(theme.paper, unit * 0.22));
            surface.path(leader, stroke(color, unit * 0.1));
            surface.disc(set->anchor, unit * 0.22, {color, theme.paper, unit * 0.06});
        }
        const bool isLabel = annotation.kind == Annotation::Kind::Label;
        surface.box(box, set->size * (isLabel ? 0.7 : 0.3), {theme.paper, color, set->size * 0.055});
        const Lettering lettering{set->size, color};
        if (annotation.math) return surface.formula(box.center(), toQString(annotation.text), lettering);
        const double pitch = SetWords::kLineSpacing * set->size;
        QPointF place = box.center() - QPointF(0, pitch * static_cast<double>(set->lines.size() - 1) / 2);
        for (const QString& line : set->lines) {
            surface.text(place, line, lettering);
            place.ry() += pitch;
        }
    }
};

} // namespace

QColor colorOf(const Annotation& annotation, const Theme& theme) {
    const QString name = toQString(annotation.color);
    const QColor own = name.startsWith('#') ? QColor(name) : (name.isEmpty() ? QColor() : theme.role(name));
    if (own.isValid()) return own.rgb();
    return annotation.hasText() ? theme.ink : (annotation.kind == Annotation::Kind::Tint ? theme.focus : theme.bad);
}

void paintAnnotations(Surface& surface, const Scene& scene, const Frame& frame) {
    paintScratch(surface, scene, frame);
    const AnnotationPainter painter{surface, scene, frame};
    // Words come last, so that no line runs through them.
    for (const bool worded : {false, true}) {
        for (const Annotation& annotation : frame.annotations) {
            if (!annotation.showsAt(frame.step) || annotation.hasText() != worded) continue;
            if (worded)
                painter.words(annotation);
            else if (annotation.isSet())
                painter.set(annotation);
            else
                painter.arrow(annotation);
        }
    }
}

} // namespace dominoscope::app
