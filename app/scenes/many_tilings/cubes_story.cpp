#include "app/paint/face_map.h"
#include "app/scene/annotation_painter.h"
#include "app/scene/framing.h"
#include "app/scene/remembered.h"
#include "app/scenes/many_tilings/cube_stack.h"
#include "app/scenes/many_tilings/flipping.h"
#include "app/scenes/many_tilings/tiling_scene.h"
#include "core/basics/random.h"
#include "core/heights/flips.h"
#include "core/tiling/forcing_set.h"

#include <QtMath>

namespace dominoscope::app {

namespace {

constexpr int kMostStackedLozenges = 120'000;
/// With more, the flat picture beside the solid would be too fine to read.
constexpr int kMostLozengesBeside = 700;
constexpr double kScaleBeside = 0.56;

/// From where the solid is seen. `roll` tips its top to the right, and `nearness` is as for `Projection`.
struct Pose {
    double yaw = 0;
    double pitch = 0;
    double roll = 0;
    double nearness = 0;

    [[nodiscard]] Pose toward(const Pose& other, double share) const {
        return {yaw + std::remainder(other.yaw - yaw, 360) * share, std::lerp(pitch, other.pitch, share),
                std::lerp(roll, other.roll, share), std::lerp(nearness, other.nearness, share)};
    }
    [[nodiscard]] Projection projection() const {
        Projection seen({.yaw = yaw, .pitch = pitch}, static_cast<float>(nearness));
        const auto angle = static_cast<float>(qDegreesToRadians(roll));
        const QVector3D level = seen.right;
        seen.right = level * std::cos(angle) + seen.up * std::sin(angle);
        seen.up = seen.up * std::cos(angle) - level * std::sin(angle);
        return seen;
    }
};

/// Along the cubes' diagonal, turned as the board lies.
constexpr Pose kAsOnTheBoard{45, 35.26439, 30};

Control cubeControl(bool adds) {
    const auto change = [adds](Document document, int, const Job& job) {
        return shownTiling(document, job).map([&](const ShownTiling& shown) {
            std::vector<Index> blocks = flippableBlocks(shown.fixed, shown.tiling);
            std::erase_if(blocks, [&](Index block) { return flipAddsCube(shown.tiling, block) != adds; });
            document.view.step = kLastStep;
            if (blocks.empty()) return document;
            Random random(document.view.seed, document.subject.drawing()->flips.size());
            return withFlip(document, blocks[random.below(static_cast<int>(blocks.size()))]);
        });
    };
    return adds ? Control::button("add-cube", tr("Add a cube"), tr("Make one of the flips that add a cube"), change)
                : Control::button("take-cube", tr("Take a cube"), tr("Make one of the flips that take a cube"), change);
}

/// The flat picture stands up and tilts into cubes. From each axis only one kind of lozenge shows, which counts it.
class CubesScene final : public TilingScene, public SolidView {
public:
    CubesScene(ShownTiling shown, CubeStack stack)
        : TilingScene(std::move(shown.fixed)), tiling_(std::move(shown.tiling)), stack_(std::move(stack)),
          blocks_(flippableBlocks(board(), tiling_)) {
        for (int step = 0; step < static_cast<int>(Step::Flipping); ++step)
            stages.append(1);
        card = {Card::Tone::Many, tr("Cubes in a corner"), {tally()}};
        if (stack_.isInRoom())
            card.lines << plural(stack_.surface().cubeCount(), "This one is %1 cube in a room of %2 × %3 × %4.",
                                 "This one is %1 cubes in a room of %2 × %3 × %4.")
                              .arg(sideOf(0), sideOf(1), sideOf(2));
        handling.tools = {&pointerTool()};
        handling.clickName = tr("Flip");
        controls = {cubeControl(true), cubeControl(false), projectionControl()};
        usualPitch = 27;
    }

    [[nodiscard]] const Board* grid() const override { return nullptr; }
    [[nodiscard]] const SolidView* solid() const override { return this; }
    [[nodiscard]] QMarginsF margins(const Frame& /*frame*/) const override { return {}; }
    [[nodiscard]] Mesh model(const Frame& frame) const override { return stack_.modelIn(*frame.theme); }

    [[nodiscard]] QString caption(const Frame& frame) const override {
        switch (static_cast<Step>(frame.step)) {
        case Step::Flat:
            return tr("Lozenges lie in three ways. Every tiling of this board has just as many of each kind as this "
                      "one. Why?");
        case Step::Upright:
            return stack_.isInRoom()
                       ? tr("Turn the picture a little, and look again: it is cubes, stacked in the corner of a room.")
                       : tr("Turn the picture a little, and look again: it is a slope of cubes.");
        case Step::Solid: return tr("Each lozenge is a square face. The three kinds face up, left and right.");
        case Step::FromAbove:
            return viewed(2,
                          tr("From above, only one kind shows. However the cubes are stacked, it covers the floor "
                             "once: %1 × %2 = %3."),
                          tr("From above, only one kind shows. The board's rim fixes the area that it covers: %1."));
        case Step::FromLeft:
            return viewed(0, tr("From the left, the second kind covers one wall once: %1 × %2 = %3."),
                          tr("From the left, only the second kind shows, and the rim fixes its area too: %1."));
        case Step::FromRight:
            return viewed(1, tr("From the right, the third kind covers the other wall once: %1 × %2 = %3."),
                          tr("From the right, only the third kind shows, and the rim fixes its area too: %1."));
        case Step::Flipping: break;
        }
        if (blocks_.empty()) return tr("So the numbers never change. No cube can be added or taken here.");
        return tr("So the numbers never change. A flip turns one lozenge of each kind, and adds or takes a cube.");
    }

    [[nodiscard]] Legend legend(const Frame& frame) const override {
        const auto entry = [&](int axis, const QString& text) {
            return LegendEntry{CubeStack::colorOf(*frame.theme, axis),
                               text.arg(numeral(stack_.surface().counts()[axis]))};
        };
        if (frame.step == 0)
            return {{entry(2, tr("leaning left: %1")), entry(0, tr("upright: %1")), entry(1, tr("leaning right: %1"))}};
        return {{entry(2, tr("facing up: %1")), entry(0, tr("facing left: %1")), entry(1, tr("facing right: %1"))}};
    }

    [[nodiscard]] Projection projection(const Frame& frame) const override {
        return poseAt(frame.step - 1, frame).toward(poseAt(frame.step, frame), shareOf(frame)).projection();
    }

    [[nodiscard]] QRectF bounds(const Frame& frame) const override {
        const QRectF to = boundsAt(frame.step, frame);
        if (frame.progress >= 1) return to;
        const QRectF from = boundsAt(frame.step - 1, frame);
        const double share = shareOf(frame);
        return QRectF(from.topLeft() + (to.topLeft() - from.topLeft()) * share,
                      from.size() + (to.size() - from.size()) * share) |
               stack_.hull().bounds(projection(frame), false);
    }

    void paint(Surface& surface, const Frame& frame) const override {
        const Theme& theme = *frame.theme;
        paintSolid(surface, theme, figureIn(theme, frame.step > 0), projection(frame), frame.quality);
        const std::optional<Index> pointed = frame.pointer ? blockUnder(*frame.pointer, frame) : std::nullopt;
        if (pointed) paintPointed(surface, theme, cubeOutline(*pointed, projection(frame)));
        if (showsFlatBeside(frame.step) && frame.progress >= 1) paintFlat(surface, frame, pointed);
        paintAnnotations(surface, *this, frame);
    }

    [[nodiscard]] Spot spotAt(QPointF point, const Frame& frame) const override {
        const std::optional<Index> block = blockUnder(point, frame);
        if (!block) return {};
        return {flipAddsCube(tiling_, *block) ? tr("Click to add a cube here") : tr("Click to take this cube")};
    }

    [[nodiscard]] std::optional<Document> clicked(const Document& document, QPointF point,
                                                  const Frame& frame) const override {
        const std::optional<Index> block = blockUnder(point, frame);
        if (!block) return {};
        return withFlip(document, *block);
    }

    [[nodiscard]] std::optional<Anchor> anchorAt(QPointF point, const Frame& frame) const override {
        const std::optional<Index> at = indexAt(onBoard(point, frame));
        if (!at) return {};
        return board().cellAt(*at);
    }

    [[nodiscard]] QPolygonF shapeOf(const Anchor& anchor, const Frame& frame) const override {
        const auto* cell = std::get_if<Cell>(&anchor);
        if (cell == nullptr || !board().contains(*cell) || !isHalf(tiling_[*cell])) return {};
        QPolygonF outline;
        for (const Cell corner : cornersOfTriangle(*cell))
            outline << projection(frame)(stack_.placeOf(stack_.surface().pointOf(corner)));
        return outline << QPointF(outline.front());
    }

    [[nodiscard]] SolidFigure figureIn(const Theme& theme, bool paleRoom) const {
        const auto make = [&] { return std::make_shared<const Mesh>(stack_.meshIn(theme, paleRoom)); };
        return {.still = mesh_.at({&theme, paleRoom}, make), .radius = stack_.hull().radius(), .line = 0.018F};
    }

private:
    enum class Step : std::uint8_t { Flat, Upright, Solid, FromAbove, FromLeft, FromRight, Flipping };

    [[nodiscard]] static double shareOf(const Frame& frame) {
        return frame.progress * frame.progress * (3 - 2 * frame.progress);
    }

    [[nodiscard]] QString sideOf(int axis) const {
        return numeral(stack_.surface().high()[axis] - stack_.surface().low()[axis]);
    }

    [[nodiscard]] QString tally() const {
        const std::array<int, 3>& counted = stack_.surface().counts();
        return tr("In every tiling, the three kinds of lozenge number %1, %2 and %3.")
            .arg(numeral(counted[2]), numeral(counted[0]), numeral(counted[1]));
    }

    [[nodiscard]] QString viewed(int axis, const QString& inRoom, const QString& elsewhere) const {
        const QString count = numeral(stack_.surface().counts()[axis]);
        return stack_.isInRoom() ? inRoom.arg(sideOf(axis == 0 ? 1 : 0), sideOf(axis == 2 ? 1 : 2), count)
                                 : elsewhere.arg(count);
    }

    /// A step whose caption says from where it is seen leaves the camera out.
    [[nodiscard]] static bool followsCamera(int step) {
        return step == static_cast<int>(Step::Solid) || step == static_cast<int>(Step::Flipping);
    }

    [[nodiscard]] Pose poseAt(int step, const Frame& frame) const {
        if (followsCamera(step))
            return {frame.camera.yaw, frame.camera.pitch, 0,
                    stack_.hull().projection(frame.camera, isInPerspective(frame)).convergence};
        switch (static_cast<Step>(std::max(step, 0))) {
        case Step::Upright: return {kAsOnTheBoard.yaw, kAsOnTheBoard.pitch};
        case Step::FromAbove: return {0, 90};
        case Step::FromLeft: return {0, 0};
        case Step::FromRight: return {90, 0};
        default: return kAsOnTheBoard;
        }
    }

    [[nodiscard]] bool showsFlatBeside(int step) const {
        return step == stepCount() && std::ssize(stack_.surface().faces()) <= kMostLozengesBeside;
    }

    [[nodiscard]] QRectF solidBoundsAt(int step, const Frame& frame) const {
        return stack_.hull().bounds(poseAt(step, frame).projection(), frame.live && followsCamera(step));
    }

    /// From the flat picture's own projection to its place on the left of the solid.
    [[nodiscard]] QTransform besideSolid(const Frame& frame) const {
        const QRectF solid = solidBoundsAt(stepCount(), frame);
        const QRectF flat = solidBoundsAt(0, frame);
        return QTransform::fromTranslate(-flat.right(), -flat.center().y()) *
               QTransform::fromScale(kScaleBeside, kScaleBeside) *
               QTransform::fromTranslate(solid.left() - 0.05 * solid.width(), solid.center().y());
    }

    [[nodiscard]] QRectF boundsAt(int step, const Frame& frame) const {
        const QRectF solid = solidBoundsAt(step, frame);
        return showsFlatBeside(step) ? solid | besideSolid(frame).mapRect(solidBoundsAt(0, frame)) : solid;
    }

    [[nodiscard]] std::optional<QPointF> onBoard(QPointF point, const Frame& frame) const {
        if (showsFlatBeside(frame.step) && point.x() < solidBoundsAt(frame.step, frame).left())
            return stack_.onBoard(kAsOnTheBoard.projection().onPlane(besideSolid(frame).inverted().map(point), 2, 0));
        const Projection seen = projection(frame);
        const std::optional<FaceMap::Hit> hit = FaceMap::pick(figureIn(*frame.theme, frame.step > 0), seen, point);
        // The others are backs.
        if (!hit || (hit->side != 1 && hit->side != 2 && hit->side != 5)) return {};
        const int axis = hit->side / 2;
        return stack_.onBoard(seen.onPlane(point, axis, hit->cube[axis] + (hit->side % 2 == 0 ? -0.5F : 0.5F)));
    }

    [[nodiscard]] std::optional<Index> blockUnder(QPointF point, const Frame& frame) const {
        const std::optional<QPointF> flat = frame.step == stepCount() ? onBoard(point, frame) : std::nullopt;
        return flat ? blockAt(board(), tiling_, *flat) : std::nullopt;
    }

    [[nodiscard]] QPolygonF cubeOutline(Index block, const Projection& seen) const {
        const QVector3D corner = stack_.placeOf(stack_.surface().cubeOfFlip(tiling_, block));
        return seen.silhouette(corner, corner + QVector3D(1, -1, 1));
    }

    static void paintPointed(Surface& surface, const Theme& theme, const QPolygonF& outline) {
        surface.path(outline, {faded(theme.paper, 0.3), theme.ink, surface.viewport().atLeast(0.05, 2)});
    }

    void paintFlat(Surface& surface, const Frame& frame, std::optional<Index> pointed) const {
        const Theme& theme = *frame.theme;
        const Projection seen = kAsOnTheBoard.projection();
        const QTransform beside = besideSolid(frame);
        for (const CubeSurface::Face& face : stack_.surface().faces()) {
            const QColor color = CubeStack::colorOf(theme, face.axis);
            QPolygonF outline;
            for (const QVector3D corner : stack_.faceOf(face, color).corners())
                outline << beside.map(seen(corner));
            surface.path(outline, {color, theme.edge, 0.016});
        }
        for (const Index block : blocks_) {
            const QPointF middle = beside.map(cubeOutline(block, seen).boundingRect().center());
            constexpr double kArm = 0.065;
            surface.disc(middle, 2 * kArm, {theme.paper, theme.ink, 0.016});
            for (const QPointF arm : {QPointF(kArm, 0), QPointF(0, kArm)}) {
                if (arm.x() > 0 || flipAddsCube(tiling_, block))
                    surface.path({{middle - arm, middle + arm}}, stroke(theme.ink, 0.028));
            }
        }
        if (pointed) paintPointed(surface, theme, beside.map(cubeOutline(*pointed, seen)));
    }

    Board tiling_;
    CubeStack stack_;
    std::vector<Index> blocks_;
    Remembered<std::pair<const Theme*, bool>, SharedMesh> mesh_;
};

} // namespace

StoryResult cubesStory(const Document& document, const Job& job) {
    const Board& board = document.subject.board();
    const int cells = board.area() - board.count(Square::Blocked);
    if (cells == 0) return refuse(tr("this board has no triangle").toStdString());
    if (cells > 2 * kMostStackedLozenges)
        return refuseAsTooLarge(tr("cubes are drawn for boards of up to %1; the flat picture has no limit")
                                    .arg(cellCount(2 * kMostStackedLozenges))
                                    .toStdString());
    Result<ShownTiling> shown = shownTiling(document, job);
    if (!shown) return failureOf(shown);
    Heights heights = heightsOf(shown->tiling, job.silent());
    if (heights.manyValued()) return refuse(manyValuedNote(board, heights).toStdString());
    CubeStack stack({shown->tiling, std::move(heights)}, findHexagon(boardUnder(shown->tiling)).has_value());
    auto scene = std::make_unique<CubesScene>(std::move(*shown), std::move(stack));
    // Meshing here keeps it off the GUI thread.
    (void)scene->figureIn(lightTheme(), true);
    if (board.count(Square::Free) > 0)
        scene->controls.insert(scene->controls.begin(),
                               {tilingChoice(setting::kTiling, tr("Start")), shuffleControl()});
    return scene;
}

} // namespace dominoscope::app
