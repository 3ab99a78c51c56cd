#include "app/scenes/castle/building_scene.h"

#include "app/scene/framing.h"
#include "app/scenes/castle/block_tool.h"
#include "core/problems/castle/mesher.h"

namespace dominoscope::app {

namespace {

Card buildingCard(const castle::Shortfall& shortfall, std::int64_t placed) {
    if (shortfall.isNone())
        return {Card::Tone::Good, tr("A sound castle"), {tr("Every pair is placed, and each color is in one piece.")}};
    Card card{Card::Tone::Bad, tr("Not a castle yet")};
    if (shortfall.unplaced > 0)
        card = {Card::Tone::Plain, plural(shortfall.unplaced, "%1 block to place", "%1 blocks to place")};
    if (!shortfall.colorsInPieces.empty())
        card.lines << sentence(shortfall.colorsClaim());
    else if (placed > 0)
        card.lines << tr("So far, each color is in one piece.");
    if (shortfall.wholeInPieces) card.lines << tr("The castle itself is in pieces.");
    return card;
}

} // namespace

BuildingScene::BuildingScene(const Castle& subject)
    : built_{subject.colors, subject.blocks}, site_(built_.colorCount, built_.blocks), grid_(castle::gridOf(built_)),
      pieces_(castle::piecesBySize(grid_, built_.colorCount)), shortfall_(castle::shortfallOf(built_)) {
    const int side = site_.side();
    ground_ = {{cornerOf({1, 1, 1}).toPointF(), QSizeF(side, side)}, kTableLevel};
    // Room for a first layer and a tower in the middle, so that the view seldom has to change.
    hull_.add(cornerOf({1, 1, 1}), cornerOf({side + 1, side + 1, 2}));
    hull_.add({-1, -1, kTableLevel}, {1, 1, kTableLevel + static_cast<float>(built_.colorCount) + 1});
    const CubeFaces faces(lightTheme(), built_.colorCount);
    for (const castle::Block& block : built_.blocks) {
        for (const DrawnCube& cube : cubesOf(block))
            hull_.add(cube.corner, cube.corner + QVector3D(1, 1, 2));
    }
    for (const castle::Quad& quad : castle::mesh(grid_, std::vector<std::uint8_t>(grid_.size(), 1), {.merge = false})) {
        const castle::Cube& cube = grid_.cubes[quad.cube];
        wholeCubes_.moving.push_back(faces.faceOf({cornerOf(castle::pointOf(built_, cube)), cube.color}, quad.face));
    }
    shadow_ = shadowOf(wholeCubes_.moving, ground_.area, ground_.level);
    card = buildingCard(shortfall_, std::ssize(built_.blocks));
    usualPitch = 33.3;
    handling.tools = {&blockTool()};
    addControls();
}

QVector3D BuildingScene::cornerOf(Point place) const {
    const float half = static_cast<float>(site_.side()) / 2;
    return QVector3D(place.x - 1, place.y - 1, place.z - 1) + QVector3D(-half, -half, kTableLevel);
}

std::array<DrawnCube, 2> BuildingScene::cubesOf(const castle::Block& block) const {
    int seam = 0;
    while (castle::beside(block.cubes[0], seam) != block.cubes[1])
        ++seam;
    return {{{cornerOf(block.cubes[0]), static_cast<int>(block.colors[0]), seam},
             {cornerOf(block.cubes[1]), static_cast<int>(block.colors[1]), seam ^ 1}}};
}

Projection BuildingScene::projection(const Frame& frame) const {
    return hull_.projection(frame.camera, isInPerspective(frame));
}

Mesh BuildingScene::model(const Frame& frame) const {
    Mesh mesh = wholeCubes_.moving;
    for (Face& face : mesh)
        face.color = frame.theme->castleColor(face.label).rgb();
    return mesh;
}

QString BuildingScene::caption(const Frame& frame) const {
    if (shortfall_.isNone()) return tr("Every pair is placed once, the castle is connected, and so is each color.");
    const QString claim = shortfall_.colorsInPieces.empty() ? QString() : sentence(shortfall_.colorsClaim()) + " ";
    if (const std::optional<castle::Pair> pair = heldPair(frame.options))
        return claim + tr("Place block (%1, %2) on the table or against a face.").arg((*pair)[0]).arg((*pair)[1]);
    return claim + (shortfall_.unplaced > 0 ? tr("Pick an unused pair, or click a block to lift it.")
                                            : tr("Click a block to lift it, and find it a better place."));
}

Legend BuildingScene::legend(const Frame& frame) const {
    Legend legend;
    for (int color = 1; color <= built_.colorCount; ++color) {
        const auto count = pieces_[color].size();
        legend.entries.push_back({frame.theme->castleColor(color),
                                  count > 1 ? tr("%1: in %2 pieces").arg(color).arg(count) : QString::number(color)});
    }
    return legend;
}

Spot BuildingScene::spotAt(QPointF point, const Frame& frame) const {
    const auto nameOfPair = [](castle::Pair pair) { return tr("Block (%1, %2)").arg(pair[0]).arg(pair[1]); };
    if (const std::optional<castle::Pair> pair = tray(frame).pairAt(point))
        return {(site_.blockOf(*pair) ? tr("%1: placed; click to lift it") : tr("%1: unused")).arg(nameOfPair(*pair))};
    const std::optional<Aim> aim = aimOfPointer(point, frame);
    if (!aim) return {};
    if (!aim->cube) return {tr("The table, below %1").arg(toQString(nameOf(aim->place)))};
    const castle::Block& block = built_.blocks[*site_.blockAt(*aim->cube)];
    return {tr("%1: color %2 at %3")
                .arg(nameOfPair(block.colors))
                .arg(block.colors[block.cubes[0] == *aim->cube ? 0 : 1])
                .arg(toQString(nameOf(*aim->cube)))};
}

} // namespace dominoscope::app
