#include "app/paint/board_painter.h"
#include "app/scene/annotation_painter.h"
#include "app/scene/framing.h"
#include "app/scenes/castle/castle_scene.h"

#include <algorithm>

namespace dominoscope::app {

namespace {
/// In pixels for a cube.
constexpr double kSmallestWithGaps = 10;
/// A gap of two pixels only flickers in a rough picture, and its walls take software OpenGL most of its time.
constexpr double kSmallestWithGapsInMotion = 24;
constexpr double kSmallestWithShadow = 5;
constexpr double kSmallestWithPlainNumbers = 30;
} // namespace

const CastleLayout& CastleScene::layoutAt(const Frame& frame) const {
    return model_.layout(frame.options[setting::kExplode]);
}

Projection CastleScene::projection(const Frame& frame) const {
    return layoutAt(frame).hull().projection(frame.camera, isInPerspective(frame));
}

std::vector<CastleScene::Side> CastleScene::sidesAt(const Frame& frame) const {
    const Hull& hull = layoutAt(frame).hull();
    std::vector<Side> sides{{projection(frame), hull.bounds(projection(frame), frame.live)}};
    if (!frame.options[setting::kBothSides]) return sides;
    // As in a mirror behind it, so that both pictures show the same end.
    Projection behind =
        hull.projection({.yaw = 180 - frame.camera.yaw, .pitch = frame.camera.pitch}, isInPerspective(frame));
    const QRectF first = sides.front().bounds;
    behind.shift.setX(first.right() + first.width() * 0.04 - hull.bounds(behind, frame.live).left());
    sides.push_back({behind, hull.bounds(behind, frame.live)});
    return sides;
}

QRectF CastleScene::castleBounds(const Frame& frame) const {
    const std::vector<Side> sides = sidesAt(frame);
    return sides.front().bounds | sides.back().bounds;
}

std::optional<QRectF> CastleScene::triangleArea(const Frame& frame) const {
    if (!frame.options[setting::kPairs] || model_.answer().colorCount > PairTriangle::kMostColors) return {};
    const QRectF castle = castleBounds(frame);
    const double side = 0.62 * castle.height();
    return QRectF(castle.right() + side * 0.04, castle.center().y() - side * 0.6, side, side);
}

QRectF CastleScene::bounds(const Frame& frame) const {
    return castleBounds(frame) | triangleArea(frame).value_or(QRectF());
}

QMarginsF CastleScene::margins(const Frame& frame) const {
    const QMarginsF tags = inspection.findings.empty() ? QMarginsF() : QMarginsF(1.5, 2, 1.5, 0);
    return tags + QMarginsF(0, 0, 0, frame.options[setting::kBothSides] ? 3 : 0);
}

QVector3D CastleScene::cornerOf(int half, const Frame& frame) const {
    return layoutAt(frame).cornerOf(model_.cubeOfHalf(half));
}

void CastleScene::outlineBlock(const CubeMarks& marks, int half, const QColor& color, float height) const {
    const int other = model_.cubeOfHalf(half).seam != castle::kNoFace ? half ^ 1 : half;
    const QVector3D lift(0, 0, height);
    marks.outline(cornerOf(half, marks.frame) + lift, cornerOf(other, marks.frame) + lift, color);
}

void CastleScene::paintFaults(const CubeMarks& marks, const CastleCut& cut) const {
    const Theme& theme = *marks.frame.theme;
    const int isolated = cut.slice.isolated;
    const auto shows = [&](int half) {
        return half >= 0 && half < 2 * cut.landing && cut.slice.holds(model_.cubeOfHalf(half));
    };
    const auto outline = [&](int half, const QColor& color) {
        marks.outline(cornerOf(half, marks.frame), cornerOf(half, marks.frame), color);
    };
    const int chosen = marks.frame.options[setting::kFault] - 1;
    const int chosenHalf = chosen >= 0 && chosen < std::ssize(inspection.findings) ? faultHalves_[chosen] : -1;
    // More marks than this would hide the castle; a chosen fault is always marked.
    int room = 200;
    std::map<int, std::pair<QString, QColor>> tags;
    for (const int half : faultHalves_) {
        if (!shows(half) || (half != chosenHalf && (!cut.slice.isSolid(model_.cubeOfHalf(half)) || --room < 0)))
            continue;
        outline(half, theme.bad);
        tags[half] = {"✕", theme.bad};
    }
    // The largest piece is taken to be right, as the checker takes it.
    const int count = pieces_.empty() ? 0 : static_cast<int>(pieces_[isolated].size());
    for (int number = 0; count > 1 && number < std::min(count, 100); ++number) {
        const castle::Piece& piece = pieces_[isolated][number];
        for (auto cube = piece.begin(); number > 0 && cube != piece.end() && --room >= 0; ++cube) {
            if (const int half = model_.grid().cubes[*cube].half; shows(half)) outline(half, theme.bad);
        }
        const QString name = count < 7 ? tr("piece %1").arg(number + 1) : QString::number(number + 1);
        if (const int half = model_.grid().cubes[piece.front()].half; shows(half))
            tags[half] = {number == 0 ? name : "✕ " + name, number == 0 ? theme.ink : theme.bad};
    }
    if (shows(chosenHalf)) outline(chosenHalf, theme.focus);
    for (const auto& [half, tag] : tags)
        marks.tag(cornerOf(half, marks.frame), tag.first, tag.second);
}

void CastleScene::paintSideName(Surface& surface, const Frame& frame, const Side& side) const {
    const bool front = side.projection.toward.y() < 0;
    QString name = front ? tr("Front") : tr("Back");
    if (isConstruction_ && !frame.hidesCaption())
        name = front ? tr("In front, each color is a column.") : tr("Behind, each color is a row.");
    const double scale = surface.viewport().scale;
    QPointF anchor(side.bounds.center().x(), side.bounds.bottom() + frame.em / scale);
    for (const QString& line : wrappedEvenly(name, frame.em, side.bounds.width() * scale)) {
        surface.text(anchor, line, {frame.em / scale, frame.theme->ink});
        anchor.ry() += 1.3 * frame.em / scale;
    }
}

void CastleScene::paint(Surface& surface, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const CastleCut cut = cutAt(frame);
    const double scale = surface.viewport().scale;
    const auto height = static_cast<float>(0.9 * (1 - eased(frame.progress)));
    const SolidFigure figure = scale >= (frame.quality.moving ? kSmallestWithGapsInMotion : kSmallestWithGaps) &&
                                       std::ssize(model_.answer().blocks) <= CastleModel::kMostBlocksWithGaps
                                   ? model_.withGaps(cut, height)
                                   : model_.merged(cut, height, frame.quality.live);
    const Shadow shadow = scale >= kSmallestWithShadow ? model_.shadow(figure, cut.slice.exploded) : Shadow();

    const int newest = !byLayer_ && frame.step > 0 && frame.step < stepCount() ? frame.step - 1 : -1;
    const int picked = frame.options[setting::kPicked] - 1;
    const bool isPicked = picked >= 0 && picked < model_.grid().size();
    const int hovered = frame.pointer ? halfAt(*frame.pointer, frame).value_or(-1) : -1;
    const std::vector<Side> sides = sidesAt(frame);
    for (const Side& side : sides) {
        paintGround(surface, theme, layoutAt(frame).ground(), shadow, side.projection);
        paintSolid(surface, theme, figure, side.projection, frame.quality);
        if (frame.options[setting::kNumbers]) paintCubeNumbers(surface, figure, side.projection);
        if (sides.size() > 1) paintSideName(surface, frame, side);
    }
    if (const std::optional<QRectF> area = triangleArea(frame)) {
        const int marked = hovered >= 0 ? hovered / 2 : (isPicked ? picked / 2 : newest);
        PairTriangle(model_.answer().colorCount, *area).paint(surface, theme, [&](castle::Pair pair) {
            const std::optional<int> block = blockOf(pair);
            const auto isBright = [&](std::int64_t color) {
                return block < cut.landing && (cut.slice.isolated == 0 || cut.slice.isolated == color);
            };
            return PairTile{{isBright(pair[0]), isBright(pair[1])}, !block, block == marked};
        });
    }
    for (const Side& side : sides) {
        const CubeMarks marks{surface, frame, side.projection};
        if (newest >= 0 && cut.slice.holds(model_.cubeOfHalf(2 * newest)))
            outlineBlock(marks, 2 * newest, theme.focus, height);
        paintFaults(marks, cut);
        if (isPicked) {
            outlineBlock(marks, picked, theme.ink);
            marks.tag(cornerOf(picked, frame), describe(picked), theme.ink);
        }
        if (hovered < 0 || hovered == picked) continue;
        if (frame.options[setting::kPairs]) outlineBlock(marks, hovered, theme.ink);
        // However small the cubes are, pointing at one gives its number.
        const castle::Block& block = model_.answer().blocks[hovered / 2];
        if ((scale < kSmallestWithPlainNumbers || !frame.options[setting::kNumbers]) &&
            side.bounds.contains(*frame.pointer))
            marks.tag(cornerOf(hovered, frame),
                      tr("color %1 · block (%2, %3)")
                          .arg(block.colors[hovered % 2])
                          .arg(block.colors[0])
                          .arg(block.colors[1]),
                      theme.ink);
    }
    paintAnnotations(surface, *this, frame);
}

} // namespace dominoscope::app
