#include "core/document/annotation_edits.h"

#include <algorithm>
#include <numbers>
#include <utility>

namespace dominoscope {

namespace {

void turnOffset(Annotation& annotation, const Reshaping& reshaping) {
    const bool slanted = reshaping.grid() == kTriangles || reshaping.grid() == kHexagons;
    if (!slanted) {
        const Coordinates right = reshaping.turn()({1, 0, 0});
        const Coordinates down = reshaping.turn()({0, 1, 0});
        const double across = annotation.right;
        annotation.right = across * right[0] + annotation.down * down[0];
        annotation.down = across * right[1] + annotation.down * down[1];
        return;
    }
    // As the three coordinates of hexagons whose centers are 1 apart.
    const double rows = annotation.down * 2 / std::numbers::sqrt3;
    const std::array<double, 3> place{annotation.right - rows / 2, rows, -annotation.right - rows / 2};
    const auto turned = [&](int axis) { return reshaping.turn().signs[axis] * place[reshaping.turn().from[axis]]; };
    if (reshaping.turn() == Turn{}) return;
    annotation.right = std::clamp<double>(turned(0) + turned(1) / 2, -kFarthestText, kFarthestText);
    annotation.down = std::clamp<double>(turned(1) * std::numbers::sqrt3 / 2, -kFarthestText, kFarthestText);
}

} // namespace

Annotations reshaped(Annotations annotations, const Reshaping& reshaping) {
    for (Annotation& annotation : annotations) {
        for (const Anchor& anchor : std::exchange(annotation.anchors, {})) {
            const auto* cell = std::get_if<Cell>(&anchor);
            if (const std::optional<Cell> moved = cell != nullptr ? reshaping.moved(*cell) : std::nullopt)
                annotation.anchors.emplace_back(*moved);
        }
        if (annotation.isSet()) std::sort(annotation.anchors.begin(), annotation.anchors.end());
        turnOffset(annotation, reshaping);
    }
    std::erase_if(annotations, [](const Annotation& annotation) { return flawOf(annotation).has_value(); });
    return annotations;
}

Annotation shifted(Annotation annotation, const Anchor& from, const Anchor& to) {
    for (Anchor& anchor : annotation.anchors) {
        if (anchor.index() != from.index() || anchor.index() != to.index()) continue;
        if (auto* cell = std::get_if<Cell>(&anchor)) {
            cell->row += std::get<Cell>(to).row - std::get<Cell>(from).row;
            cell->column += std::get<Cell>(to).column - std::get<Cell>(from).column;
            continue;
        }
        // An answer's coordinates may be of any size, so the sum wraps around.
        for (const auto axis : {&Point::x, &Point::y, &Point::z}) {
            const auto of = [&](const Anchor& cube) { return static_cast<std::uint64_t>(std::get<Point>(cube).*axis); };
            std::get<Point>(anchor).*axis = static_cast<std::int64_t>(of(anchor) + of(to) - of(from));
        }
    }
    return annotation;
}

void extend(Annotation& set, const Anchor& from, const Anchor& to, Grid grid) {
    const auto add = [&](const Anchor& anchor) {
        const auto place = std::lower_bound(set.anchors.begin(), set.anchors.end(), anchor);
        if ((place == set.anchors.end() || *place != anchor) && std::ssize(set.anchors) < kMaxAnchors)
            set.anchors.insert(place, anchor);
    };
    if (!std::holds_alternative<Cell>(from) || !std::holds_alternative<Cell>(to)) return add(to);
    for (const Cell cell : cellsAlong(std::get<Cell>(from), std::get<Cell>(to), grid))
        add(cell);
}

} // namespace dominoscope
