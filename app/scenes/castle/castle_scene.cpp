#include "app/scenes/castle/castle_scene.h"

#include "app/paint/face_map.h"
#include "app/scene/framing.h"
#include "core/problems/castle/castle_checker.h"

#include <algorithm>

namespace dominoscope::app {

CastleScene::CastleScene(castle::Stacking answer, const Faults* faults, const Settings& settings, const Job& job)
    : model_(std::move(answer), job), layers_(castle::layersOf(model_.answer())), isConstruction_(faults == nullptr) {
    const Control pace = Control::choice(setting::kPace, tr("Pace"), tr("How much one step adds"),
                                         {{"block", tr("Block by block")}, {"layer", tr("Layer by layer")}})
                             .in(Control::Group::Story);
    byLayer_ = Options(settings, {pace})[setting::kPace] == "layer";
    if (!byLayer_) stages = layers_;
    for (int layer = 0; byLayer_ && layer < layers_.count(); ++layer)
        stages.append(1);
    stageName = tr("layer");

    Faults own;
    if (isConstruction_) castle::check(model_.answer(), model_.grid(), own);
    const Faults& found = isConstruction_ ? own : *faults;
    addFindings(found);
    addControls(pace, found.has(castle::kMissingPair));
    card = {Card::Tone::Good,
            tr("A sound castle"),
            {tr("%1, each pair once.").arg(plural(std::ssize(model_.answer().blocks), "%1 block", "%1 blocks")),
             tr("The whole is connected, and so is each color.")}};
    if (!found.empty()) card = {Card::Tone::Bad, tr("Not a castle"), {inspection.findings.front().cause}};
    QStringList notes;
    if (model_.layout(false).isUpsideDown()) notes << tr("It stands on its wide side, so z counts downward.");
    if (model_.grid().gapsNarrowed)
        notes << tr("Wide empty gaps are drawn narrow. Click a cube for its true coordinates.");
    if (!isConstruction_) inspection.remarks = notes.join(' ');
    // Meshing here keeps it off the GUI thread.
    (void)model_.merged(cutAt(frameOf(View{kLastStep, settings}, lightTheme())), 0);
}

void CastleScene::addFindings(const Faults& faults) {
    const std::vector<castle::Block>& blocks = model_.answer().blocks;
    if (faults.has(castle::kColorInPieces) || faults.has(castle::kCastleInPieces))
        pieces_ = castle::piecesBySize(model_.grid(), model_.answer().colorCount);
    for (const Fault& fault : faults.kept()) {
        const Place& place = fault.place;
        int half = -1;
        auto block = std::partition_point(blocks.begin(), blocks.end(),
                                          [&](const castle::Block& each) { return each.line < place.line; });
        for (; place.point && half < 0 && block != blocks.end() && block->line == place.line; ++block) {
            if (block->cubes[0] == *place.point || block->cubes[1] == *place.point)
                half = 2 * static_cast<int>(block - blocks.begin()) + (block->cubes[0] == *place.point ? 0 : 1);
        }
        faultHalves_.push_back(half);
        inspection.findings.push_back(
            {sentence(fault.why()),
             place.line,
             {},
             {setting::kIsolate.is(static_cast<int>(place.color)), setting::kExplode.is(false),
              setting::kFromLayer.is(1), setting::kToLayer.is(model_.grid().extent[2])}});
        if (half >= 0)
            inspection.findings.back().place =
                model_.layout(false).cornerOf(model_.cubeOfHalf(half)) + QVector3D(0.5, 0.5, 0.5);
    }
}

void CastleScene::addControls(const Control& pace, bool pairsMissing) {
    const int colors = model_.answer().colorCount;
    const int height = std::max(1, model_.grid().extent[2]);
    Control isolate =
        Control::number(setting::kIsolate, tr("One color"), tr("Keep one color solid and turn the others to glass"), 0,
                        colors, colors)
            .usually(inspection.findings.empty() ? 0 : setting::kIsolate.in(inspection.findings.front().settings));
    isolate.leastLabel = tr("All");
    controls = {
        pace,
        projectionControl(),
        isolate,
        Control::number(setting::kFromLayer, tr("From layer"), tr("Cut away the layers of lower z"), 1, height, height),
        Control::number(setting::kToLayer, tr("To layer"), tr("Cut away the layers of higher z"), 1, height, height)
            .usually(height),
        Control::toggle(setting::kBothSides, tr("Front and back"), tr("Show both sides, next to each other")),
        Control::toggle(setting::kExplode, tr("Layers apart"), tr("Lift the layers off one another")),
        Control::toggle(setting::kNumbers, tr("Color numbers"), tr("Write each cube's color on it")),
        Control::toggle(setting::kPlan, tr("Blocks to come"), tr("Show the blocks that are not placed yet as glass"))};
    if (colors <= PairTriangle::kMostColors)
        controls.push_back(Control::toggle(setting::kPairs, tr("Triangle of pairs"),
                                           tr("One tile for each block; point at either to find the other"))
                               .usually(pairsMissing));
}

int CastleScene::blocksAfter(int step) const {
    return byLayer_ ? layers_.startOf(std::max(step, 0)) : std::max(step, 0);
}

CastleCut CastleScene::cutAt(const Frame& frame) const {
    const Options& options = frame.options;
    const int landing = blocksAfter(frame.step);
    const int lowest = options[setting::kFromLayer] - 1;
    return {{options[setting::kIsolate], lowest, std::max(lowest, options[setting::kToLayer] - 1),
             options[setting::kExplode]},
            frame.progress < 1 ? blocksAfter(frame.step - 1) : landing,
            landing,
            options[setting::kPlan],
            frame.theme};
}

std::optional<int> CastleScene::blockOf(castle::Pair pair) const {
    const std::vector<castle::Block>& blocks = model_.answer().blocks;
    const auto found = std::find_if(blocks.begin(), blocks.end(), [&](const castle::Block& block) {
        return block.colors == pair || block.colors == castle::Pair{pair[1], pair[0]};
    });
    return found != blocks.end() ? std::optional(static_cast<int>(found - blocks.begin())) : std::nullopt;
}

QString CastleScene::describe(int half) const {
    const castle::Block& block = model_.answer().blocks[half / 2];
    return tr("Block (%1, %2): color %3 at %4")
        .arg(block.colors[0])
        .arg(block.colors[1])
        .arg(block.colors[half % 2])
        .arg(toQString(nameOf(block.cubes[half % 2])));
}

QString CastleScene::caption(const Frame& frame) const {
    const int isolated = frame.options[setting::kIsolate];
    if (frame.step == stepCount()) {
        if (!inspection.findings.empty())
            return inspection
                .findings[std::clamp<std::int64_t>(frame.options[setting::kFault], 1, std::ssize(inspection.findings)) -
                          1]
                .cause;
        if (!isConstruction_) return tr("Every pair is placed once, the castle is connected, and so is each color.");
        if (isolated > 0)
            return tr("Color %1 is a row behind and a column in front. Its own block (%1, %1) joins them into an L.")
                .arg(isolated);
        if (frame.options[setting::kBothSides]) return tr("Each color's own block joins its column to its row.");
        return tr("Each color is a column in front and a row behind, joined by its own block. Turn the castle to see.");
    }
    if (frame.step == 0) return tr("There is one block for each pair of colors. Each color must end up in one piece.");
    const castle::Block& block = model_.answer().blocks[blocksAfter(frame.step) - 1];
    if (isConstruction_) return constructionCaption(block);
    if (byLayer_) return tr("Up to line %1: the blocks that start at z = %2.").arg(block.line).arg(block.cubes[0].z);
    return tr("Line %1 puts color %2 at %3 and color %4 at %5.")
        .arg(block.line)
        .arg(block.colors[0])
        .arg(toQString(nameOf(block.cubes[0])))
        .arg(block.colors[1])
        .arg(toQString(nameOf(block.cubes[1])));
}

QString CastleScene::constructionCaption(const castle::Block& newest) const {
    const auto [low, high] = newest.colors;
    const bool onGround = high == model_.answer().colorCount;
    if (byLayer_)
        return (onGround ? tr("Layer %1 pairs color %1 with every color: a row behind, and the foot of each column.")
                         : tr("Layer %1 pairs color %1 with every color up to itself: a new row behind, and those "
                              "columns one taller."))
            .arg(high);
    if (low == high)
        return tr("Block (%1, %1) ends the row of color %1 and tops its column, which joins the two.").arg(low);
    return (onGround
                ? tr("Block (%1, %2) starts the column of color %1, and adds to the row of color %2 behind.")
                : tr("Block (%1, %2) makes the column of color %1 taller, and adds to the row of color %2 behind."))
        .arg(low)
        .arg(high);
}

Legend CastleScene::legend(const Frame& frame) const {
    // The panel has room for the contest's largest castle, a figure for fewer. Of more, the numbers on cubes tell.
    const int most = frame.live ? 200 : 24;
    const int colors = model_.answer().colorCount;
    Legend legend;
    for (int color = 1; color <= colors; ++color) {
        if (color > most && color != frame.options[setting::kIsolate]) continue;
        legend.entries.push_back({frame.theme->castleColor(color),
                                  QString::number(color) + (color == most && color < colors ? " …" : ""),
                                  LegendEntry::Shape::Swatch,
                                  {setting::kIsolate.is(color == frame.options[setting::kIsolate] ? 0 : color)}});
    }
    return legend;
}

std::optional<int> CastleScene::halfAt(QPointF point, const Frame& frame) const {
    if (const std::optional<QRectF> area = triangleArea(frame); area && area->contains(point)) {
        const std::optional<castle::Pair> pair = PairTriangle(model_.answer().colorCount, *area).pairAt(point);
        if (const std::optional<int> block = pair ? blockOf(*pair) : std::nullopt) return 2 * *block;
    }
    const SolidFigure figure = model_.merged(cutAt(frame), 0, frame.quality.live);
    for (const Side& side : sidesAt(frame)) {
        if (!side.bounds.contains(point)) continue;
        const std::optional<FaceMap::Hit> hit = FaceMap::pick(figure, side.projection, point);
        if (const castle::Cube* cube = hit ? layoutAt(frame).cubeAt(hit->cube) : nullptr) return cube->half;
    }
    return {};
}

Spot CastleScene::spotAt(QPointF point, const Frame& frame) const {
    const std::optional<int> half = halfAt(point, frame);
    return half ? Spot{describe(*half), model_.answer().blocks[*half / 2].line} : Spot{};
}

std::optional<Document> CastleScene::clicked(const Document& document, QPointF point, const Frame& frame) const {
    Document changed = document;
    setting::kPicked.set(changed.view.settings, halfAt(point, frame).value_or(-1) + 1);
    return changed;
}

} // namespace dominoscope::app
