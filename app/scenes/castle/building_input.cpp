#include "app/paint/face_map.h"
#include "app/scene/framing.h"
#include "app/scenes/castle/building_scene.h"

namespace dominoscope::app {

namespace {

castle::Grip gripIn(const Options& options) {
    return {options[setting::kEndsSwapped] ? 1 : 0,
            std::clamp(options[setting::kBlockTurn], 0, castle::kFaceCount - 1)};
}

Document withCursorAt(Document document, Point place) {
    for (int axis = 0; const std::int64_t coordinate : {place.x, place.y, place.z})
        setting::kBlockCursor[axis++].set(document.view.settings, static_cast<int>(coordinate));
    return document;
}

Document withNextPair(Document document, int step) {
    const Castle& subject = *document.subject.as<Castle>();
    const int held =
        std::clamp(setting::kHeldPair.in(document.view.settings), 0, castle::blockCountFor(subject.colors));
    if (const std::optional<int> next = castle::Site(subject.colors, subject.blocks).nextUnused(held - 1, step))
        setting::kHeldPair.set(document.view.settings, *next + 1);
    return document;
}

Document withEndsSwapped(Document document) {
    setting::kEndsSwapped.set(document.view.settings, !setting::kEndsSwapped.in(document.view.settings));
    return document;
}

/// As it would turn at `place`.
Document withBlockTurned(Document document, Point place) {
    const Castle& subject = *document.subject.as<Castle>();
    const castle::Grip grip = gripIn(Options(document.view.settings, {}));
    setting::kBlockTurn.set(document.view.settings, castle::Site(subject.colors, subject.blocks).nextTurn(place, grip));
    return document;
}

/// The level face of a cube that lies most toward `way`.
int faceToward(QVector3D way) {
    const int axis = std::abs(way.x()) >= std::abs(way.y()) ? 0 : 1;
    return 2 * axis + (way[axis] > 0 ? 1 : 0);
}

} // namespace

void BuildingScene::addControls() {
    const auto button = [](const char* key, const QString& label, const QString& tip, auto edit) {
        return Control::button(key, label, tip, [edit](Document document, int, const Job&) -> Result<Document> {
            return edit(std::move(document));
        });
    };
    controls = {button("next-pair", tr("Next pair"), tr("Take the next unused pair in hand"),
                       [](Document document) { return withNextPair(std::move(document), 1); })
                    .onKey("N"),
                button("clear-table", tr("Clear the table"), tr("Lift every block"),
                       [](Document document) {
                           document.subject.as<Castle>()->blocks.clear();
                           return document;
                       }),
                projectionControl(),
                Control::toggle(setting::kNumbers, tr("Color numbers"), tr("Write each cube's color on it"))};
}

std::optional<castle::Pair> BuildingScene::heldPair(const Options& options) const {
    const int held = options[setting::kHeldPair];
    if (held < 1 || held > castle::blockCountFor(built_.colorCount)) return {};
    const castle::Pair pair = castle::pairNumbered(held - 1);
    return site_.blockOf(pair) ? std::nullopt : std::optional(pair);
}

std::optional<castle::Block> BuildingScene::heldBlockAt(Point place, const Options& options) const {
    const std::optional<castle::Pair> pair = heldPair(options);
    return pair ? site_.fitted(*pair, place, gripIn(options)) : std::nullopt;
}

Point BuildingScene::cursor(const Options& options) const {
    const Point place{options[setting::kBlockCursor[0]], options[setting::kBlockCursor[1]],
                      options[setting::kBlockCursor[2]]};
    return site_.contains(place) ? place : Point{(site_.side() + 1) / 2, (site_.side() + 1) / 2, 1};
}

std::optional<BuildingScene::Aim> BuildingScene::aimOfPointer(QPointF point, const Frame& frame) const {
    const Projection seen = projection(frame);
    const auto placeOf = [&](QVector3D inside) {
        const QVector3D offset = inside - cornerOf({0, 0, 0});
        const auto whole = [](float value) { return static_cast<std::int64_t>(std::clamp(value, 0.0F, 1e3F)); };
        return Point{whole(offset.x()), whole(offset.y()), whole(offset.z())};
    };
    if (const std::optional<FaceMap::Hit> hit = FaceMap::pick(wholeCubes_, seen, point))
        return Aim{castle::beside(placeOf(hit->cube), hit->side), placeOf(hit->cube)};
    if (seen.eyeAbove(2, kTableLevel) < 1e-3) return {};
    const Point place = placeOf(seen.onPlane(point, 2, kTableLevel) + QVector3D(0, 0, 0.5));
    return site_.isFree(place) ? std::optional(Aim{place, {}}) : std::nullopt;
}

BuildingScene::Aim BuildingScene::aimAt(const Frame& frame) const {
    if (const std::optional<Aim> pointed = frame.pointer ? aimOfPointer(*frame.pointer, frame) : std::nullopt)
        return *pointed;
    Aim aim{cursor(frame.options), {}};
    if (site_.blockAt(aim.place)) aim.cube = aim.place;
    while (site_.blockAt(aim.place))
        ++aim.place.z;
    return aim;
}

Document BuildingScene::withBlockLifted(Document document, int block) const {
    std::vector<castle::Block>& blocks = document.subject.as<Castle>()->blocks;
    blocks.erase(blocks.begin() + block);
    // It stays in the hand as it lay, so that putting it straight back changes nothing.
    const castle::Block& lifted = built_.blocks[block];
    setting::kHeldPair.set(document.view.settings, castle::numberOf(lifted.colors) + 1);
    const int nearEnd = lifted.cubes[1] == cursor(Options(document.view.settings, {})) ? 1 : 0;
    setting::kEndsSwapped.set(document.view.settings, nearEnd == 1);
    setting::kBlockTurn.set(document.view.settings, cubesOf(lifted)[nearEnd].seam);
    return withCursorAt(std::move(document), lifted.cubes[nearEnd]);
}

Document BuildingScene::placedOrLifted(Document document, const Aim& aim, const Options& options) const {
    if (!heldPair(options))
        return aim.cube ? withBlockLifted(withCursorAt(std::move(document), *aim.cube), *site_.blockAt(*aim.cube))
                        : document;
    const std::optional<castle::Block> block = heldBlockAt(aim.place, options);
    if (!block || !site_.supports(*block)) return document;
    document.subject.as<Castle>()->blocks.push_back(*block);
    return withCursorAt(std::move(document), aim.place);
}

Document BuildingScene::withButtonUsed(Document document, Button button, const Frame& frame) const {
    return button == Button::Swap ? withEndsSwapped(std::move(document))
                                  : withBlockTurned(std::move(document), aimAt(frame).place);
}

Document BuildingScene::withCursorMoved(Document document, QKeyCombination key, const Frame& frame) const {
    const bool holding = heldPair(frame.options).has_value();
    const Aim aim = aimAt(frame);
    Point place = holding ? aim.place : aim.cube.value_or(aim.place);
    const bool upright = key.key() == Qt::Key_Up || key.key() == Qt::Key_Down;
    const int way = key.key() == Qt::Key_Up || key.key() == Qt::Key_Right ? 1 : -1;
    if (upright && key.keyboardModifiers().testFlag(Qt::ShiftModifier)) {
        do {
            place.z += way;
        } while (holding && site_.blockAt(place));
    } else {
        // Right is to the right on the screen, however the table is turned.
        const int rightward = faceToward(projection(frame).right);
        const int face = upright ? std::array{2, 3, 1, 0}[rightward] : rightward;
        place = castle::beside({place.x, place.y, 1}, way > 0 ? face : face ^ 1);
        // A block in hand drops to the lowest free place, and an empty hand goes to the top of the pile.
        for (const castle::Block& block : built_.blocks) {
            for (const Point cube : block.cubes) {
                if (!holding && cube.x == place.x && cube.y == place.y) place.z = std::max(place.z, cube.z);
            }
        }
    }
    return site_.contains(place) ? withCursorAt(std::move(document), place) : document;
}

std::optional<Document> BuildingScene::builtByClick(const Document& document, QPointF point, const Frame& frame) const {
    for (const Button button : {Button::Turn, Button::Swap}) {
        if (areaOf(button, frame).contains(point)) return withButtonUsed(document, button, frame);
    }
    if (const std::optional<castle::Pair> pair = tray(frame).pairAt(point)) {
        if (const std::optional<int> block = site_.blockOf(*pair)) return withBlockLifted(document, *block);
        Document changed = document;
        setting::kHeldPair.set(changed.view.settings,
                               pair == heldPair(frame.options) ? 0 : castle::numberOf(*pair) + 1);
        return changed;
    }
    const std::optional<Aim> aim = aimOfPointer(point, frame);
    return aim ? std::optional(placedOrLifted(document, *aim, frame.options)) : std::nullopt;
}

std::optional<Document> BuildingScene::builtByKey(const Document& document, QKeyCombination key,
                                                  const Frame& frame) const {
    if (key.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) return {};
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down: return withCursorMoved(document, key, frame);
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: return placedOrLifted(document, aimAt(frame), frame.options);
    case Qt::Key_Delete:
    case Qt::Key_Backspace: {
        const std::optional<Point> cube = aimAt(frame).cube;
        return cube ? withBlockLifted(withCursorAt(document, *cube), *site_.blockAt(*cube)) : document;
    }
    case Qt::Key_R: return withButtonUsed(document, Button::Turn, frame);
    case Qt::Key_X: return withButtonUsed(document, Button::Swap, frame);
    // Without Shift, it is the key of a control.
    case Qt::Key_N: return withNextPair(document, -1);
    default: return {};
    }
}

} // namespace dominoscope::app
