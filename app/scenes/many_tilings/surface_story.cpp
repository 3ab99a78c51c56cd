#include "app/paint/face_map.h"
#include "app/paint/hull.h"
#include "app/scene/annotation_painter.h"
#include "app/scene/framing.h"
#include "app/scene/remembered.h"
#include "app/scenes/many_tilings/tiling_scene.h"

namespace dominoscope::app {

namespace {

constexpr int kLargestSurface = 400 * 400;

/// Each domino is a terrace at its height.
class SurfaceScene final : public TilingScene, public SolidView {
public:
    SurfaceScene(const Board& start, NamedTiling tiling, Heights heights)
        : TilingScene(start), tiling_(std::move(tiling)), heights_(std::move(heights)) {
        card = {Card::Tone::Many, tr("The stepped surface"), {tiling_.account}};
        handling.tools = {&pointerTool()};
        controls = {projectionControl(), heightControls().back()};
        usualPitch = 44.4;
        followsPointer = false;
        measure();
    }

    [[nodiscard]] const Board* grid() const override { return nullptr; }
    [[nodiscard]] const SolidView* solid() const override { return this; }
    [[nodiscard]] QString caption(const Frame& /*frame*/) const override {
        return tr("Each domino lies at its height. A flip lifts or lowers one pair.");
    }
    [[nodiscard]] QMarginsF margins(const Frame& /*frame*/) const override { return {}; }
    [[nodiscard]] QRectF bounds(const Frame& frame) const override {
        return hull_.bounds(projection(frame), frame.live);
    }
    [[nodiscard]] Projection projection(const Frame& frame) const override {
        return hull_.projection(frame.camera, isInPerspective(frame));
    }
    [[nodiscard]] Mesh model(const Frame& frame) const override {
        return meshOf(*frame.theme, frame.options[setting::kShading], Form::Model);
    }
    void paint(Surface& surface, const Frame& frame) const override {
        paintSolid(surface, *frame.theme, figureIn(*frame.theme, frame.options[setting::kShading]), projection(frame),
                   frame.quality);
        paintAnnotations(surface, *this, frame);
    }

    [[nodiscard]] Spot spotAt(QPointF point, const Frame& frame) const override {
        const std::optional<Index> at = halfAt(point, frame);
        if (!at) return {};
        return {tr("Cell %1: height %2").arg(name(*at)).arg(dominoHeight(heights_, tiling_.board, *at) / 4.0)};
    }

    [[nodiscard]] std::optional<Anchor> anchorAt(QPointF point, const Frame& frame) const override {
        const std::optional<Index> at = halfAt(point, frame);
        if (!at) return {};
        return board().cellAt(*at);
    }

    [[nodiscard]] QPolygonF shapeOf(const Anchor& anchor, const Frame& frame) const override {
        const auto* cell = std::get_if<Cell>(&anchor);
        if (cell == nullptr || !board().contains(*cell) || !isHalf(tiling_.board[*cell])) return {};
        const QVector3D corner = footOf(*cell) + QVector3D(0, 0, topOf(board().indexOf(*cell), Form::Sheet));
        return projection(frame).silhouette(corner, corner + QVector3D(1, 1, 0));
    }

    [[nodiscard]] SolidFigure figureIn(const Theme& theme, bool shading) const {
        const auto make = [&] { return std::make_shared<const Mesh>(meshOf(theme, shading, Form::Sheet)); };
        return {.still = mesh_.at({&theme, shading}, make), .radius = hull_.radius(), .line = 0.02F, .columns = true};
    }

private:
    /// A picture shows a thin sheet with low steps, so that the dominoes are seen and not the walls under them. A
    /// model stands on a flat foot, so that it can be printed.
    enum class Form : std::uint8_t { Sheet, Model };
    struct Column {
        float bottom = 0;
        float top = 0;
    };

    [[nodiscard]] std::optional<Index> halfAt(QPointF point, const Frame& frame) const {
        const std::optional<FaceMap::Hit> hit =
            FaceMap::pick(figureIn(*frame.theme, frame.options[setting::kShading]), projection(frame), point);
        if (!hit) return {};
        const std::optional<Index> at =
            indexAt(QPointF(board().columns() / 2.0 + hit->cube.x(), board().rows() / 2.0 - hit->cube.y()));
        return at && isHalf(tiling_.board[*at]) ? at : std::nullopt;
    }

    [[nodiscard]] float topOf(Index at, Form form) const {
        const float middle = static_cast<float>(heights_.lowest + heights_.highest) / 2;
        return (static_cast<float>(dominoHeight(heights_, tiling_.board, at)) / 4 - middle) *
               (form == Form::Sheet ? 0.24F : 0.5F);
    }

    [[nodiscard]] Column columnAt(Index at, Form form) const {
        const float top = topOf(at, form);
        if (form == Form::Model) return {static_cast<float>(heights_.lowest - heights_.highest) / 4 - 0.5F, top};
        float lowest = top;
        for (const Direction direction : kDirections) {
            if (const Index beside = board().neighbor(at, direction); isHalf(tiling_.board[beside]))
                lowest = std::min(lowest, topOf(beside, form));
        }
        return {lowest - 0.08F, top};
    }

    /// Rows run down the page, which is toward lower y.
    [[nodiscard]] QVector3D footOf(Cell cell) const {
        return QVector3D(QPointF(cell.column - board().columns() / 2.0, board().rows() / 2.0 - 1 - cell.row));
    }

    /// A box for each square of cells, tight around its terraces.
    void measure() {
        const int side = std::max(board().rows(), board().columns()) / 32 + 1;
        std::map<Cell, std::array<QVector3D, 2>> boxes;
        for (Index at = board().firstIndex(); at < board().endIndex(); ++at) {
            if (!isHalf(tiling_.board[at])) continue;
            const Cell cell = board().cellAt(at);
            const Column column = columnAt(at, Form::Sheet);
            const std::array own{footOf(cell) + QVector3D(0, 0, column.bottom),
                                 footOf(cell) + QVector3D(1, 1, column.top)};
            auto& box = boxes.try_emplace({cell.row / side, cell.column / side}, own).first->second;
            for (int axis = 0; axis < 3; ++axis) {
                box[0][axis] = std::min(box[0][axis], own[0][axis]);
                box[1][axis] = std::max(box[1][axis], own[1][axis]);
            }
        }
        for (const auto& box : boxes)
            hull_.add(box.second[0], box.second[1]);
    }

    [[nodiscard]] Mesh meshOf(const Theme& theme, bool shading, Form form) const {
        Mesh mesh;
        for (Index at = board().firstIndex(); at < board().endIndex(); ++at) {
            const Square square = tiling_.board[at];
            if (!isHalf(square)) continue;
            const QColor color = shading
                                     ? theme.ramp((dominoHeight(heights_, tiling_.board, at) / 4.0 - heights_.lowest) /
                                                  std::max(1, heights_.highest - heights_.lowest))
                                     : theme.compass[static_cast<int>(compass().headingOf(at, square))];
            // The tops have the legend's colors, and the walls are darker.
            const auto add = [&](int side, float level, float height, int seam = Face::kNoSeam) {
                if (height <= 0) return;
                const double shade = form == Form::Model ? 0 : std::array{0.42, 0.42, 0.26, 0.26, 0.5, 0.0}[side];
                mesh.push_back({footOf(board().cellAt(at)) + QVector3D(side == 1 ? 1 : 0, side == 3 ? 1 : 0, level), 1,
                                height, mixed(color, Qt::black, shade).rgb(), static_cast<std::uint8_t>(side),
                                static_cast<std::uint8_t>(seam)});
            };
            const auto sideToward = [](Direction way) { return std::array{1, 2, 0, 3}[static_cast<int>(way)]; };
            const Column own = columnAt(at, form);
            const int seam = sideToward(towardPartner(square));
            add(5, own.top, 1, seam);
            add(4, own.bottom, 1);
            for (const Direction direction : kDirections) {
                const Index beside = board().neighbor(at, direction);
                const Column other = isHalf(tiling_.board[beside]) ? columnAt(beside, form) : Column{own.top, own.top};
                const int side = sideToward(direction);
                add(side, other.top, own.top - other.top, side / 2 == seam / 2 ? Face::kNoSeam : seam % 2);
                add(side, own.bottom, other.bottom - own.bottom);
            }
        }
        return mesh;
    }

    NamedTiling tiling_;
    Heights heights_;
    Hull hull_;
    Remembered<std::pair<const Theme*, bool>, SharedMesh> mesh_;
};

} // namespace

StoryResult surfaceStory(const Document& document, const Job& job) {
    const Board& board = document.subject.board();
    if (board.grid() == kTriangles) return cubesStory(document, job);
    if (board.area() > kLargestSurface)
        return refuseAsTooLarge(tr("a surface takes boards of up to %1; shading by height has no limit")
                                    .arg(cellCount(kLargestSurface))
                                    .toStdString());
    Result<NamedTiling> tiling = tilingNamed(setting::kTiling.in(document.view.settings), document, job);
    if (!tiling) return failureOf(tiling);
    Heights heights = heightsOf(tiling->board, job.silent());
    if (heights.manyValued()) return refuse(manyValuedNote(board, heights).toStdString());
    auto scene = std::make_unique<SurfaceScene>(board, std::move(*tiling), std::move(heights));
    // Meshing here keeps it off the GUI thread.
    (void)scene->figureIn(lightTheme(), setting::kShading.in(document.view.settings));
    scene->controls.insert(scene->controls.begin(), {tilingChoice(setting::kTiling, tr("Tiling")), shuffleControl()});
    return scene;
}

} // namespace dominoscope::app
