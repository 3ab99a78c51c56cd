#include "app/output/web/web_tools.h"

#include "app/language/phrases.h"
#include "app/paint/piece_painter.h"
#include "app/scenes/board/piece_layer.h"
#include "app/scenes/catalog.h"
#include "app/tools/tools.h"
#include "core/document/story_names.h"
#include "core/document/tray_edits.h"
#include "core/pieces/tray/noun.h"
#include "core/problems/castle/building.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

QChar letterAt(TaskTool tool, const Subject& subject, Cell cell) {
    const Drawing* drawing = subject.drawing();
    const auto* painted = subject.as<ColoringBoard>();
    const Index at = drawing != nullptr ? drawing->board.indexOf(cell) : 0;
    if (tool == TaskTool::ColorCells)
        return QChar('1' + (drawing == nullptr || drawing->colors.empty() ? 0 : drawing->colors[at]));
    if (tool == TaskTool::PaintHalves && painted != nullptr && !painted->painting.empty())
        return symbolOf(painted->painting[at]);
    if (drawing == nullptr) return '.';
    if (tool == TaskTool::MarkCells && std::count(drawing->marks.begin(), drawing->marks.end(), cell) > 0) return 'x';
    return tool == TaskTool::BlockCells && drawing->board[at] == Square::Blocked ? '#' : '.';
}

/// Presses the window's tool on each cell until that is as it was, and notes what it did.
QJsonObject brushFields(TaskTool tool, const Tool& own, const QString& coat, const Subject& start,
                        const WebCells& cells) {
    Subject bare{start.content};
    bare.drawing()->marks.clear();
    bare.drawing()->colors.clear();
    if (auto* painted = bare.as<ColoringBoard>()) painted->painting.clear();
    const QString before = coatOf(tool, bare, cells);
    const Board rest = restOf(start).board;
    QString cycle;
    QString across;
    QJsonArray reaches;
    for (const Cell cell : cells.all()) {
        Document document{bare};
        const auto press = [&] {
            own.begin(document, cell, false)(document, cell, cell);
            return coatOf(tool, document.subject, cells);
        };
        const int number = cells.numberOf(cell);
        // What lies on the board is part of the question.
        QString after = tool == TaskTool::BlockCells && rest[cell] != Square::Free ? before : press();
        int reached = after == before ? -1 : number;
        for (int other = 0; other < after.size(); ++other)
            reached = other != number && after[other] != before[other] ? other : reached;
        reaches << reached;
        if (reached < 0 || !cycle.isEmpty()) continue;
        cycle = across = before[number];
        for (; after != before; after = press()) {
            cycle += after[number];
            across += after[reached];
        }
    }
    return {
        {"coat", coat}, {"cycle", cycle}, {"across", tool == TaskTool::ColorCells ? "" : across}, {"reaches", reaches}};
}

/// The middle cell comes first, since a piece is held by it.
QJsonArray formCellsOf(pieces::Shape shape, Grid grid, double scale) {
    const Layout& layout = layoutOf(grid, shape);
    const auto placeOf = [&](Cell cell) {
        const Site site = cubeOf(cell);
        return grid == kCubes ? QVector3D(QPointF(site.column, site.row)) + QVector3D(0, 0, 1) * site.layer
                              : QVector3D(layout.centerOf(cell));
    };
    QVector3D middle;
    for (const Cell cell : shape)
        middle += placeOf(cell) / static_cast<float>(shape.size());
    const auto offCenter = [&](Cell cell) { return qRound(100 * placeOf(cell).distanceToPoint(middle)); };
    std::stable_sort(shape.begin(), shape.end(),
                     [&](Cell one, Cell other) { return offCenter(one) < offCenter(other); });
    QJsonArray cells;
    for (const Cell cell : shape)
        cells << QJsonObject{
            {"at", QJsonArray{cell.row, cell.column}},
            {"shape", shapeNumberOf(grid, cell)},
            {"center", grid == kCubes ? cubeFields(cell) : pointFields(layout.centerOf(cell) * scale)}};
    return cells;
}

QJsonArray formsOf(const pieces::Tray& tray, int piece, const Theme& theme, double scale) {
    const Grid grid = tray.grid;
    const std::vector<pieces::Shape> shapes = pieces::orientationsIn(tray, tray.pieces[piece].cells);
    QJsonArray forms;
    for (const pieces::Shape& shape : shapes) {
        const auto after = [&](const Turn& turn, bool isAllowed) {
            const pieces::Shape image = isAllowed ? pieces::imageOf(shape, turn, grid) : shape;
            return static_cast<int>(std::find(shapes.begin(), shapes.end(), image) - shapes.begin());
        };
        forms << QJsonObject{{"cells", formCellsOf(shape, grid, scale)},
                             {"fill", pieceColor(theme, colorNumberOf(tray, {piece, shape})).name()},
                             {"turned", after(grid.clockwise(), tray.turns)},
                             {"tipped", after(Grid::tipping(), tray.turns && grid == kCubes)},
                             {"flipped", after(grid.leftToRight(), tray.mayFlip())}};
    }
    return forms;
}

QJsonArray blocksOf(const Castle& castle) {
    QJsonArray blocks;
    for (int number = 0; number < castle::blockCountFor(castle.colors); ++number) {
        const castle::Pair pair = castle::pairNumbered(number);
        blocks << QJsonObject{{"name", tr("the block of colors %1 and %2").arg(pair[0]).arg(pair[1])},
                              {"least", 1},
                              {"most", 1},
                              {"forms", QJsonArray()},
                              {"ends", QJsonArray{static_cast<int>(pair[0]), static_cast<int>(pair[1])}}};
    }
    return blocks;
}

} // namespace

QString coatOf(TaskTool tool, const Subject& subject, const WebCells& cells) {
    QString letters;
    for (const Cell cell : cells.all())
        letters += letterAt(tool, subject, cell);
    return letters;
}

QJsonObject toolFields(TaskTool tool, const Subject& start, const WebCells& cells) {
    const auto plain = [](const char* name, const QString& label, const QString& how) {
        return QJsonObject{{"name", name}, {"label", label}, {"how", how}};
    };
    const auto brush = [&](const char* name, const Tool& own, const QString& label, const QString& how) {
        QJsonObject fields = plain(name, label, how);
        fields["brush"] = brushFields(tool, own, name, start, cells);
        return fields;
    };
    switch (tool) {
    case TaskTool::Lay:
        if (hasTray(start))
            return plain("place", tr("Lay"), tr("Click a cell to lay the piece in hand. Click a piece to lift it."));
        return plain("join", tr("Lay"),
                     start.board().grid() == kSquares
                         ? tr("Click a cell and then its neighbor to lay a domino. Click a domino to lift it.")
                         : tr("Click a cell and then its neighbor to lay a lozenge. Click a lozenge to lift it."));
    case TaskTool::PlaceBlocks:
        return plain("join", tr("Build"),
                     tr("Pick a pair. Click a place for its first color, then one for its second: beside it, or at "
                        "the same spot in the next layer. Click a block to lift it."));
    case TaskTool::Flip: return plain("flip", tr("Flip"), tr("Click where pieces can turn together, to flip them."));
    case TaskTool::BlockCells:
        return brush("block", brushTool(), tr("Block", "a tool"),
                     tr("Click a cell to block it, and again to free it."));
    case TaskTool::MarkCells:
        return brush("mark", markTool(), tr("Mark"), tr("Click a cell to mark it, and again to take the mark off."));
    case TaskTool::PaintHalves:
        return brush("paint", paintTool(), tr("Paint"),
                     tr("Click a half to paint it white, again for black, and again for bare."));
    case TaskTool::ColorCells:
        return brush("color", colorTool(), tr("Color"),
                     tr("Pick a color. Click a cell to color it, and again to make it plain."));
    default: return plain("point", {}, tr("Point at a cell, or tap it, to read about it."));
    }
}

QJsonArray piecesOf(const Subject& start, const Theme& theme, double scale) {
    if (const auto* castle = start.as<Castle>()) return blocksOf(*castle);
    const pieces::Tray tray = restOf(start).tray;
    QJsonArray all;
    for (int at = 0; at < tray.count(); ++at) {
        const pieces::Piece& piece = tray.pieces[at];
        all << QJsonObject{{"name", toQString(pieces::nounOfShape(0, piece, tray.grid).one)},
                           {"least", piece.least},
                           {"most", trayOf(start).pieces[at].most == pieces::kAnyNumber ? QJsonValue() : piece.most},
                           {"forms", formsOf(tray, at, theme, scale)}};
    }
    return all;
}

QJsonArray patternsOf(const Subject& start, const WebCells& cells, const Job& job) {
    Document document{{start.content}, {0, {setting::kStory.is(story::kColors), setting::kByWork.is(true)}}};
    document.subject.drawing()->colors.clear();
    const SceneResult scene = buildScene(document, job.silent());
    const Control* presets = scene ? findControl((*scene)->controls, setting::kPreset.name()) : nullptr;
    QJsonArray patterns;
    for (int preset = 0; presets != nullptr && preset < std::ssize(presets->options); ++preset) {
        QStringList byCount;
        for (int colors = 2; colors <= pieces::kMaxColors; ++colors) {
            setting::kPresetColors.set(document.view.settings, colors);
            byCount << coatOf(TaskTool::ColorCells, presets->change(document, preset, job).value().subject, cells);
        }
        if (byCount.join("").remove('1').isEmpty()) continue;
        patterns << QJsonObject{{"name", presets->options[preset].label},
                                {"byCount", QJsonArray::fromStringList(byCount)}};
    }
    return patterns;
}

} // namespace dominoscope::app
