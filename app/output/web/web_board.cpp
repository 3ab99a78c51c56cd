#include "app/output/web/web_board.h"

#include "app/language/phrases.h"
#include "app/output/web/web_tools.h"
#include "app/paint/lozenge.h"
#include "app/scenes/pieces/piece_scene.h"
#include "core/document/laying.h"
#include "core/problems/castle/building.h"
#include "core/questions/places.h"
#include "core/teaching/hand_in.h"

#include <QJsonDocument>

#include <algorithm>

namespace dominoscope::app {

namespace {

/// In a browser's pixels. A board that would have smaller cells scrolls, if a task is answered on it.
constexpr double kSmallestTappedCell = 20;

std::vector<TaskTool> toolsFor(const Subject& start, TaskTool first) {
    std::vector tools{first};
    if (start.is<Castle>() || first == TaskTool::Flip || first == TaskTool::None) return tools;
    const bool hasFreeCells = restOf(start).board.count(Square::Free) > 0;
    const bool paints = start.is<ColoringBoard>() && first != TaskTool::Lay;
    if (paints && first != TaskTool::PaintHalves) tools.push_back(TaskTool::PaintHalves);
    if (hasFreeCells && !paints && first != TaskTool::Lay) tools.push_back(TaskTool::Lay);
    if (hasFreeCells && first != TaskTool::ColorCells) tools.push_back(TaskTool::ColorCells);
    return tools;
}

Board withDominoesLifted(Board board) {
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at)
        board.lift(at);
    return board;
}

/// Fills in the fields of `BoardData` for one board.
class BoardMaker {
public:
    BoardMaker(const Document& document, BoardUse use, const Theme& theme)
        : start_(document.subject), settings_(document.view.settings), use_(use), theme_(theme),
          cells_(webCellsOf(start_)), tools_(toolsFor(start_, use.tool)) {}

    [[nodiscard]] const WebCells& cells() const { return cells_; }
    [[nodiscard]] bool has(TaskTool tool) const { return std::count(tools_.begin(), tools_.end(), tool) > 0; }
    [[nodiscard]] bool isLayered() const { return cells_.board().grid() == kCubes; }

    /// Badges for the lines' counts lie `aside` of the board, in pixels.
    [[nodiscard]] QJsonObject fields(const Viewport& viewport, double aside, const Job& job) const {
        QJsonArray tools;
        for (const TaskTool tool : tools_)
            tools << toolFields(tool, start_, cells_);
        const auto [corners, heights] = has(TaskTool::Flip)
                                            ? cells_.corners(start_.board(), setting::kHeights.in(settings_), viewport)
                                            : std::pair<QJsonArray, QJsonArray>();
        const std::string saved = writeDocument({bareWork(start_)});
        const bool hasPatterns = use_.offersPatterns && use_.tool == TaskTool::ColorCells;
        return {{"cells", cellFields(viewport)},
                {"shapes", cells_.shapes(viewport.scale)},
                {"unit", viewport.scale},
                {"tools", tools},
                {"answers", use_.answers},
                {"start", startFields(heights)},
                {"document", QJsonDocument::fromJson(QByteArray::fromStdString(saved)).object()},
                {"pieces", has(TaskTool::None) ? QJsonArray() : piecesOf(start_, theme_, viewport.scale)},
                {"given", has(TaskTool::PaintHalves) || isLayered() ? laidFields() : QJsonArray()},
                {"layered", isLayered()},
                {"chessboard", setting::kChessboard.in(settings_) && !hasTray(start_) && !isLayered()},
                {"hasTray", hasTray(start_)},
                {"corners", corners},
                {"ways", wayColors()},
                {"lines", has(TaskTool::PaintHalves) ? lineFields(viewport, aside) : QJsonArray()},
                {"castleColors", castleColors()},
                {"patterns", hasPatterns ? patternsOf(start_, cells_, job) : QJsonArray()}};
    }

private:
    [[nodiscard]] QJsonArray cellFields(const Viewport& viewport) const {
        const bool isCastle = start_.is<Castle>();
        QJsonArray all = cells_.fields(
            isCastle || has(TaskTool::Flip) ? withDominoesLifted(cells_.board()) : restOf(start_).board, viewport);
        for (int at = 0; isCastle && at < all.size(); ++at) {
            const Site site = cubeOf(cells_.all()[at]);
            QJsonObject cell = all[at].toObject();
            cell["name"] =
                QString("%1 %2 %3").arg(site.column + 1).arg(cells_.board().size().row - site.row).arg(site.layer + 1);
            all[at] = cell;
        }
        return all;
    }

    /// All that lies on the board.
    [[nodiscard]] QJsonArray laidFields() const {
        QJsonArray all;
        for (const pieces::Tiling& some : {pieces::dominoesOn(start_.board()), piecesOn(start_)}) {
            for (const pieces::Placement& placement : some)
                all << QJsonObject{{"piece", placement.piece}, {"cells", cells_.numbersOf(placement.cells)}};
        }
        return all;
    }

    [[nodiscard]] QJsonArray blockFields(const Castle& castle) const {
        QJsonArray all;
        for (const castle::Block& block : castle.blocks) {
            std::vector<Cell> places;
            for (const Point cube : block.cubes)
                places.push_back(
                    cellOf({static_cast<int>(cube.z) - 1, cells_.board().size().row - static_cast<int>(cube.y),
                            static_cast<int>(cube.x) - 1}));
            if (const QJsonArray numbers = cells_.numbersOf(places); numbers.size() == 2)
                all << QJsonObject{{"piece", castle::numberOf(block.colors)}, {"cells", numbers}};
        }
        return all;
    }

    [[nodiscard]] QJsonObject startFields(const QJsonArray& heights) const {
        // What no tool can change is in the picture.
        const auto coat = [&](TaskTool tool) { return coatOf(tool, has(tool) ? start_ : Subject{Castle{}}, cells_); };
        const auto* castle = start_.as<Castle>();
        return {
            {"laid", castle != nullptr ? blockFields(*castle) : (has(TaskTool::Flip) ? laidFields() : QJsonArray())},
            {"heights", heights},
            {"block", coat(TaskTool::BlockCells)},
            {"mark", coat(TaskTool::MarkCells)},
            {"color", coat(TaskTool::ColorCells)},
            {"paint", coat(TaskTool::PaintHalves)}};
    }

    [[nodiscard]] QJsonArray lineFields(const Viewport& viewport, double aside) const {
        const Board& board = start_.board();
        QJsonArray lines;
        for (const coloring::Axis axis : {coloring::Axis::Row, coloring::Axis::Column}) {
            const bool isRow = axis == coloring::Axis::Row;
            for (int number = 0; number < (isRow ? board.rows() : board.columns()); ++number) {
                const std::vector<Cell> covered = coveredCellsIn(board, {axis, number});
                const QPointF badge =
                    isRow ? viewport.toPixels(QPointF(board.columns(), number + 0.5)) + QPointF(aside, 0)
                          : viewport.toPixels(QPointF(number + 0.5, board.rows())) + QPointF(0, 0.75 * aside);
                if (covered.empty()) continue;
                lines << QJsonObject{{"name", toQString(named(coloring::Line{axis, number}))},
                                     {"cells", cells_.numbersOf(covered)},
                                     {"badge", pointFields(badge)}};
            }
        }
        return lines;
    }

    /// By the slope from a domino's first cell to its second, in eighths of a turn.
    [[nodiscard]] QJsonArray wayColors() const {
        if (cells_.board().grid() != kTriangles)
            return has(TaskTool::Flip) ? QJsonArray{theme_.compass[0].name(), "", theme_.compass[1].name()}
                                       : QJsonArray();
        const auto of = [&](LozengeKind kind) { return lozengeColor(theme_, kind).name(); };
        return {"", of(LozengeKind::LeansLeft), of(LozengeKind::Upright), of(LozengeKind::LeansRight)};
    }

    [[nodiscard]] QJsonArray castleColors() const {
        QJsonArray fills;
        for (int color = 1; start_.is<Castle>() && color <= start_.as<Castle>()->colors; ++color)
            fills << theme_.castleColor(color).name();
        return fills;
    }

    const Subject& start_;
    const Settings& settings_;
    BoardUse use_;
    const Theme& theme_;
    WebCells cells_;
    std::vector<TaskTool> tools_;
};

/// Each layer is a part of its own, so that they wrap to any width.
QJsonObject layeredWorkbench(const BoardMaker& maker, const Job& job) {
    constexpr double kUnit = 32;
    const Board& board = maker.cells().board();
    const Viewport viewport{{}, kUnit};
    QJsonArray parts;
    for (const QRectF& layer : layoutOf(board).layers()) {
        const QRectF box = viewport.toPixels(layer) + QMarginsF(2, 2, 2, 2);
        QJsonObject part = partFields({box}, box.width() * kSmallestTappedCell / kUnit);
        part["name"] = parts.empty() ? tr("Layer 1 (bottom)") : tr("Layer %1").arg(parts.size() + 1);
        parts << part;
    }
    return {{"frames", QJsonArray{QJsonObject{{"step", 0}, {"caption", ""}}}},
            {"start", 0},
            {"steps", 0},
            {"speed", 1},
            {"width", 0},
            {"height", 0},
            {"parts", parts},
            {"board", maker.fields(viewport, 0, job)}};
}

} // namespace

bool fitsOnWeb(const Subject& subject) {
    const Board& board = subject.board();
    return board.cellCount() <= kMaxTaskCells && !WebCells(board).all().empty();
}

WebCells webCellsOf(const Subject& subject) {
    const auto* castle = subject.as<Castle>();
    if (castle == nullptr) return WebCells(subject.board());
    const int side = castle::Site(castle->colors, {}).side();
    return WebCells(Board(kCubes, {castle->colors + 1, side, side}));
}

QJsonObject workbenchOf(Document document, BoardUse use, FigureSpec spec, PictureStore& store, const Job& job) {
    document.view.camera = {};
    const BoardMaker maker(document, use, *spec.theme);
    if (maker.isLayered()) return layeredWorkbench(maker, job);

    Document bare = document;
    Drawing& drawing = *bare.subject.drawing();
    if (maker.has(TaskTool::Flip) || maker.has(TaskTool::PaintHalves))
        drawing.board = withDominoesLifted(drawing.board);
    if (maker.has(TaskTool::MarkCells)) drawing.marks.clear();
    const bool hasHeights = maker.has(TaskTool::Flip) && setting::kHeights.in(document.view.settings);
    const std::unique_ptr<BoardScene> scene = hasTray(bare.subject)
                                                  ? std::make_unique<PieceScene>(bare.subject, PieceScene::Side::None)
                                                  : std::make_unique<BoardScene>(drawing.board);
    scene->checkers = bare.subject.is<CrazyBoard>();
    spec.legend = false;
    spec.size = {};
    spec.print.reset();
    spec.coordinates = spec.coordinates && !hasHeights;
    Reel still = stillOf(*scene, bare, spec, store);

    Survey::Part whole;
    for (const Survey::Part& part : still.parts)
        whole.add(part);
    const double unit = still.viewport.scale;
    const double aside = 1.9 * std::max(still.textSize, 0.26 * unit);
    if (maker.has(TaskTool::PaintHalves)) whole.box += QMarginsF(0, 0, 1.9 * aside, 1.4 * aside);
    if (hasHeights) whole.box += QMarginsF(1, 1, 1, 1) * 0.45 * unit;
    const double leastCell = hasHeights || maker.has(TaskTool::PaintHalves) ? 1.4 : (use.answers ? 1 : 0);
    still.fields["parts"] = QJsonArray{partFields(whole, whole.box.width() * leastCell * kSmallestTappedCell / unit)};
    still.fields["board"] = maker.fields(still.viewport, aside, job);
    return still.fields;
}

void addSpots(Reel& still, const Scene& scene, const Document& document, const Theme& theme) {
    const Board& board = document.subject.board();
    const Board* shown = scene.grid();
    if (shown == nullptr || scene.isSolid() || board.grid() == kCubes || !fitsOnWeb(document.subject) ||
        shown->size() != board.size() || &scene.shownLayout() != &scene.layout())
        return;
    const BoardMaker maker(document, {TaskTool::None}, theme);
    const Frame frame = scene.frameOf(document.view, theme);
    QJsonObject fields = maker.fields(still.viewport, 0, {});
    QJsonArray cells = fields["cells"].toArray();
    for (int at = 0; at < cells.size(); ++at) {
        QJsonObject cell = cells[at].toObject();
        cell["about"] = scene.spotAt(scene.layout().centerOf(maker.cells().all()[at]), frame).description;
        cells[at] = cell;
    }
    fields["cells"] = cells;
    still.fields["board"] = fields;
}

} // namespace dominoscope::app
