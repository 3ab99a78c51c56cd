#include "app/tools/annotation_drag.h"

#include "app/scene/annotation_layout.h"
#include "core/document/annotation_edits.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

/// How near the pointer must come to a line or a dot, in pixels.
constexpr double kGripPixels = 8;

bool isTiedTo(const Annotation& annotation, const std::optional<Anchor>& anchor) {
    return anchor && std::count(annotation.anchors.begin(), annotation.anchors.end(), *anchor) > 0;
}

} // namespace

AnnotationDrag::AnnotationDrag(int index, const Annotation& annotation, Grip grip, const Sight& sight)
    : index_(index), before_(annotation), now_(annotation), grip_(grip), start_(sight.point), first_(sight.anchor()),
      last_(first_), isNew_(index == std::ssize(sight.frame.annotations)) {}

std::optional<AnnotationDrag::Grip> AnnotationDrag::gripOn(const Annotation& annotation, const Sight& sight) {
    const double reach = kGripPixels / sight.viewport.scale;
    if (annotation.isSet()) return isTiedTo(annotation, sight.anchor()) ? std::optional(Grip::Whole) : std::nullopt;
    if (annotation.hasText()) {
        const std::optional<SetWords> words = wordsOf(annotation, sight.scene, sight.frame, sight.viewport);
        if (words && words->box.contains(sight.point))
            return annotation.kind == Annotation::Kind::Text ? Grip::Words : Grip::FirstAnchor;
        return words && QLineF(words->anchor, sight.point).length() < reach ? std::optional(Grip::FirstAnchor)
                                                                            : std::nullopt;
    }
    const std::optional<QPointF> tail = middleOf(annotation.anchors.front(), sight.scene, sight.frame);
    const std::optional<QPointF> tip = middleOf(annotation.anchors.back(), sight.scene, sight.frame);
    if (!tail || !tip || *tail == *tip) return {};
    const QPointF way = *tip - *tail;
    const double share =
        std::clamp(QPointF::dotProduct(sight.point - *tail, way) / QPointF::dotProduct(way, way), 0.0, 1.0);
    if (QLineF(*tail + way * share, sight.point).length() > std::max(reach, 0.15)) return {};
    return share < 0.3 ? Grip::FirstAnchor : (share > 0.7 ? Grip::LastAnchor : Grip::Whole);
}

std::optional<AnnotationDrag> AnnotationDrag::begin(const Tool& tool, const Sight& sight) {
    const std::span<const Annotation> all = sight.frame.annotations;
    const std::optional<Anchor> anchor = sight.anchor();
    // What is on top is taken first, and a set last, since it lies under all that is said of its cells.
    for (const bool sets : {false, true}) {
        for (auto at = static_cast<int>(all.size()) - 1; at >= 0; --at) {
            const Annotation& each = all[at];
            if (!each.showsAt(sight.frame.step) || each.isSet() != sets) continue;
            if (tool.draws == each.kind && sets && isTiedTo(each, anchor))
                return AnnotationDrag(at, each, Grip::Growing, sight);
            if (tool.draws && (tool.draws != each.kind || !each.hasText())) continue;
            if (const std::optional<Grip> grip = gripOn(each, sight)) return AnnotationDrag(at, each, *grip, sight);
        }
    }
    if (!tool.draws || !anchor) return {};
    Annotation made{*tool.draws, {*anchor}};
    Grip grip = made.isSet() ? Grip::Growing : Grip::LastAnchor;
    if (made.kind == Annotation::Kind::Arrow) made.anchors.push_back(*anchor);
    if (made.kind == Annotation::Kind::Text) {
        grip = Grip::Words;
        const QPointF offset = sight.point - middleOf(*anchor, sight.scene, sight.frame).value_or(sight.point);
        made.right = offset.x();
        made.down = offset.y();
    }
    return AnnotationDrag(static_cast<int>(all.size()), made, grip, sight);
}

void AnnotationDrag::moveTo(const Sight& sight) {
    const QPointF shift = sight.point - start_;
    if (grip_ == Grip::Words) {
        moved_ = moved_ || shift.manhattanLength() * sight.viewport.scale > kGripPixels;
        if (!moved_) return;
        // Words that were dragged out of sight could not be taken up again.
        const QRectF room = sight.viewport.visible();
        const QPointF kept(std::clamp(sight.point.x(), room.left(), room.right()),
                           std::clamp(sight.point.y(), room.top(), room.bottom()));
        const auto tidy = [](double cells) {
            return std::clamp(std::round(cells * 20) / 20, -kFarthestText, kFarthestText);
        };
        now_.right = tidy(before_.right + kept.x() - start_.x());
        now_.down = tidy(before_.down + kept.y() - start_.y());
        return;
    }
    const std::optional<Anchor> anchor = sight.anchor();
    if (!anchor || anchor == last_) return;
    moved_ = true;
    if (grip_ == Grip::Growing) {
        extend(now_, last_.value_or(*anchor), *anchor,
               sight.scene.grid() != nullptr ? sight.scene.grid()->grid() : Grid());
    } else if (grip_ != Grip::Whole) {
        (grip_ == Grip::FirstAnchor ? now_.anchors.front() : now_.anchors.back()) = *anchor;
    } else if (first_) {
        Annotation moved = shifted(before_, *first_, *anchor);
        const auto isShown = [&](const Anchor& each) { return !sight.scene.shapeOf(each, sight.frame).isEmpty(); };
        if (std::all_of(moved.anchors.begin(), moved.anchors.end(), isShown)) now_ = std::move(moved);
    }
    last_ = anchor;
}

Annotation AnnotationDrag::released() const {
    Annotation done = now_;
    if (moved_) return done;
    if (grip_ == Grip::Growing && !isNew_) std::erase(done.anchors, *first_);
    if (grip_ == Grip::Words && isNew_) done.right = done.down = 0;
    return done;
}

} // namespace dominoscope::app
