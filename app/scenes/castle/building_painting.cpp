#include "app/scene/annotation_painter.h"
#include "app/scenes/castle/block_tool.h"
#include "app/scenes/castle/building_scene.h"
#include "app/tools/annotating.h"

namespace dominoscope::app {

namespace {

/// Only the window has a hand to build with.
bool isOnScreen(const Frame& frame) {
    return frame.tool != nullptr;
}

/// A lesson that only asks about the blocks hands over the pointer, and then there is nothing in hand.
bool isBuilding(const Frame& frame) {
    return frame.tool == &blockTool();
}

double sizeThatFits(const QString& text, double width) {
    constexpr double kMeasuredAt = 100;
    return width * kMeasuredAt / textWidth(text, kMeasuredAt);
}

void paintKeyHelp(Surface& surface, const Frame& frame) {
    const Viewport& viewport = surface.viewport();
    const std::array lines{tr("Click or Space: place, or lift · N: next pair · Drag: look around"),
                           tr("Arrows: move · Shift with Up or Down: higher or lower")};
    const double size = std::min({frame.em * 0.9, sizeThatFits(lines[0], viewport.area.width() - frame.em),
                                  sizeThatFits(lines[1], viewport.area.width() - frame.em)});
    QPointF anchor(viewport.area.center().x(), viewport.area.top() + frame.em * 1.1);
    for (const QString& line : lines) {
        surface.text(viewport.toUnits(anchor), line, {size / viewport.scale, frame.theme->softInk});
        anchor.ry() += size * 1.35;
    }
}

} // namespace

QRectF BuildingScene::trayArea(const Frame& frame) const {
    const QRectF table = hull_.bounds(projection(frame), frame.live);
    const double side = table.width() * std::min(0.7, 0.28 + 0.025 * built_.colorCount);
    return {table.right(), table.center().y() - side * 0.8, side, side};
}

PairTriangle BuildingScene::tray(const Frame& frame) const {
    return {built_.colorCount, trayArea(frame)};
}

QRectF BuildingScene::areaOf(Button button, const Frame& frame) const {
    const QRectF above = trayArea(frame);
    const double unit = hull_.bounds(projection(frame), frame.live).width() * 0.064;
    return {above.center().x() - unit * 1.9, above.bottom() + unit * (button == Button::Turn ? 0.4 : 1.6), unit * 4.2,
            unit};
}

QRectF BuildingScene::bounds(const Frame& frame) const {
    const QRectF all = hull_.bounds(projection(frame), frame.live) | trayArea(frame);
    return isOnScreen(frame) ? all | areaOf(Button::Swap, frame) : all;
}

QMarginsF BuildingScene::margins(const Frame& frame) const {
    return {0, isOnScreen(frame) ? 2 : 0.5, 0, 0};
}

SolidFigure BuildingScene::figureIn(const Theme& theme) const {
    const auto make = [&] {
        const CubeFaces faces(theme, built_.colorCount);
        Mesh mesh;
        for (const castle::Block& block : built_.blocks) {
            for (const DrawnCube& cube : cubesOf(block))
                faces.addWithGaps(mesh, cube);
        }
        return std::make_shared<const Mesh>(std::move(mesh));
    };
    return {.still = mesh_.at(&theme, make), .radius = hull_.radius()};
}

void BuildingScene::paintTray(Surface& surface, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const std::optional<castle::Pair> held = isBuilding(frame) ? heldPair(frame.options) : std::nullopt;
    tray(frame).paint(surface, theme, [&](castle::Pair pair) {
        const bool unused = !site_.blockOf(pair);
        return PairTile{{unused, unused}, false, pair == held};
    });
    if (!isBuilding(frame)) return;
    for (const Button button : {Button::Turn, Button::Swap}) {
        const QRectF area = areaOf(button, frame);
        const bool pointed = held && frame.pointer && area.contains(*frame.pointer);
        surface.box(area, area.height() * 0.2,
                    {pointed ? theme.accentFill : theme.paper, held ? theme.softInk : theme.border,
                     1 / surface.viewport().scale});
        const QString label = button == Button::Turn ? tr("Turn (R)") : tr("Swap ends (X)");
        surface.text(area.center(), label,
                     {std::min(area.height() * 0.46, sizeThatFits(label, area.width() * 0.92)),
                      held ? theme.ink : theme.softInk});
    }
}

void BuildingScene::paintStrays(const CubeMarks& marks) const {
    const QColor& bad = marks.frame.theme->bad;
    const auto cornerOfCube = [&](int cube) { return cornerOf(castle::pointOf(built_, grid_.cubes[cube])); };
    // Words would hide small blocks.
    const bool worded = marks.surface.viewport().scale > 3 * marks.frame.em;
    std::vector<int> tagged;
    for (const int color : shortfall_.colorsInPieces) {
        for (auto piece = pieces_[color].begin() + 1; piece != pieces_[color].end(); ++piece) {
            for (const int cube : *piece)
                marks.outline(cornerOfCube(cube), cornerOfCube(cube), bad);
            if (worded) tagged.push_back(piece->front());
        }
    }
    for (const int cube : tagged)
        marks.tag(cornerOfCube(cube), tr("cut off"), bad);
}

void BuildingScene::paintHand(const CubeMarks& marks) const {
    const Frame& frame = marks.frame;
    const Theme& theme = *frame.theme;
    const Aim aim = aimAt(frame);
    if (!heldPair(frame.options)) {
        if (aim.cube) {
            const castle::Block& block = built_.blocks[*site_.blockAt(*aim.cube)];
            marks.outline(cornerOf(block.cubes[0]), cornerOf(block.cubes[1]), theme.ink);
        } else if (!frame.pointer) {
            marks.outline(cornerOf(aim.place), cornerOf(aim.place), theme.softInk, true);
        }
        return;
    }
    const std::optional<castle::Block> block = heldBlockAt(aim.place, frame.options);
    if (!block) {
        marks.outline(cornerOf(aim.place), cornerOf(aim.place), theme.bad, true);
        return marks.tag(cornerOf(aim.place), tr("✕ No room here"), theme.bad);
    }
    // It is painted over the castle, so it shows even where the cursor is behind other blocks.
    SolidFigure preview{.radius = hull_.radius()};
    const CubeFaces faces(theme, built_.colorCount);
    for (const DrawnCube& cube : cubesOf(*block))
        faces.addWithGaps(preview.moving, cube, 190);
    paintSolid(marks.surface, theme, preview, marks.projection, {});
    if (frame.options[setting::kNumbers]) paintCubeNumbers(marks.surface, preview, marks.projection);
    const bool stands = site_.supports(*block);
    marks.outline(cornerOf(block->cubes[0]), cornerOf(block->cubes[1]), stands ? theme.accent : theme.bad, true);
    if (!stands) marks.tag(cornerOf(aim.place), tr("✕ It touches nothing"), theme.bad);
}

void BuildingScene::paint(Surface& surface, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const CubeMarks marks{surface, frame, projection(frame)};
    const SolidFigure figure = figureIn(theme);
    paintGround(surface, theme, ground_, shadow_, marks.projection);
    paintSolid(surface, theme, figure, marks.projection, frame.quality);
    if (frame.options[setting::kNumbers]) paintCubeNumbers(surface, figure, marks.projection);
    paintStrays(marks);
    paintTray(surface, frame);
    if (isBuilding(frame)) {
        paintHand(marks);
        paintKeyHelp(surface, frame);
    }
    paintAnnotations(surface, *this, frame);
}

std::optional<Anchor> BuildingScene::anchorAt(QPointF point, const Frame& frame) const {
    const std::optional<Aim> aim = aimOfPointer(point, frame);
    if (!aim || !aim->cube) return {};
    return *aim->cube;
}

QPolygonF BuildingScene::shapeOf(const Anchor& anchor, const Frame& frame) const {
    const auto* point = std::get_if<Point>(&anchor);
    if (point == nullptr || !site_.blockAt(*point)) return {};
    return projection(frame).silhouette(cornerOf(*point), cornerOf(*point) + QVector3D(1, 1, 1));
}

} // namespace dominoscope::app
