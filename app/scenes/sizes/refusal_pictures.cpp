#include "app/language/phrases.h"
#include "app/paint/legend_painter.h"
#include "app/paint/piece_painter.h"
#include "app/scenes/sizes/rule_picture.h"
#include "core/sizes/words/outline.h"

namespace dominoscope::app {

namespace {

constexpr int kMostSmallPictures = 12;

/// The cells of the steps up to `last`, and two more all round.
QRect partTouched(const pieces::CaseTree& tree, int last) {
    QRect part;
    for (int at = 0; at <= last; ++at) {
        part |= QRect(tree.steps[at].cell.column, tree.steps[at].cell.row, 1, 1);
        for (const Cell cell : tree.steps[at].placement.cells)
            part |= QRect(cell.column, cell.row, 1, 1);
    }
    return part.adjusted(-2, -2, 2, 2);
}

} // namespace

void RulePicture::paintArea(const Board& board, int unit) {
    std::vector<int> groups(board.slotCount());
    int cells = 0;
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (board.isFree(at)) groups[at] = cells++ / unit;
    }
    paintCells(board, [&](Cell cell) {
        const int group = groups[board.indexOf(cell)];
        return group < cells / unit ? mixed(theme_.lightCell, theme_.softInk, group % 2 == 0 ? 0.05 : 0.2) : QColor();
    });
    const BoardPainter painter(surface_, theme_, board);
    for (Index at = 0; at < board.slotCount(); ++at) {
        if (!board.isFree(at)) continue;
        if (groups[at] == cells / unit)
            painter.cross(painter.center(at), 0.3);
        else
            painter.label(painter.center(at), QString::number(groups[at] + 1), theme_.softInk, 0.36);
    }
}

void RulePicture::paintColoring(const Board& board, const sizes::PeriodicColoring& coloring) {
    const bool numbers = *std::max_element(coloring.weights.begin(), coloring.weights.end()) > 1;
    paintCells(board,
               [&](Cell cell) { return coloring.weightAt(cell) > 0 && !numbers ? brushColor(theme_, 1) : QColor(); });
    const BoardPainter painter(surface_, theme_, board);
    painter.eachDetailedCell([&](Index at) {
        const int weight = board.isFree(at) ? coloring.weightAt(board.cellAt(at)) : 0;
        if (weight > 0 && numbers) painter.label(painter.center(at), QString::number(weight), theme_.ink, 0.5);
        if (weight > 0 && !numbers) paintBrushPattern(surface_, theme_, painter.center(at), 1);
    });
    for (const auto& [placement, weight] : examplesOn(board, theorem_.tray, coloring)) {
        paintPiece(surface_, layoutOf(board), placement.cells, stroke(theme_.bad, 0.1));
        const QPointF badge = squareLayout().centerOf(placement.cells[0]) - QPointF(0.26, 0.26);
        surface_.disc(badge, 0.26, {theme_.bad});
        surface_.text(badge, QString::number(weight), {0.36, inkOn(theme_.bad), true});
    }
}

void RulePicture::paintCases(const sizes::SizeClass& sizes, const sizes::CornerCases& cases, const QString& title) {
    const sizes::Corner corner = cornerOf(theorem_.family, theorem_.tray, sizes, cases.sides);
    const std::vector<pieces::CaseStep>& steps = cases.tree.steps;
    std::vector<int> ends;
    for (int at = 0; at < std::ssize(steps) && std::ssize(ends) < kMostSmallPictures; ++at) {
        if (steps[at].kind == pieces::CaseStep::Kind::DeadEnd) ends.push_back(at);
    }
    const QRect part = partTouched(cases.tree, ends.back()) & QRect(0, 0, corner.board.columns(), corner.board.rows());
    const Board board =
        sizes::Family{corner.board}.partAt({corner.board.rows(), corner.board.columns()},
                                           {{part.top(), part.bottom() + 1}, {part.left(), part.right() + 1}});
    bool showsBeyond = false;
    paintEach(static_cast<int>(ends.size()), part.size(), [&](int end) {
        paintCells(board, [&](Cell cell) {
            const bool beyond = !corner.inside.rows.contains(cell.row + part.top()) ||
                                !corner.inside.columns.contains(cell.column + part.left());
            showsBeyond = showsBeyond || beyond;
            return beyond ? mixed(theme_.lightCell, theme_.softInk, 0.14) : QColor();
        });
        const Viewport cropped = surface_.viewport();
        surface_.setViewport({cropped.area, cropped.scale, cropped.toPixels(QPointF(-part.topLeft()))});
        for (int at = steps[ends[end]].parent; at >= 0; at = steps[at].parent) {
            const bool forced = steps[at].kind == pieces::CaseStep::Kind::Forced;
            paintPiece(surface_, layoutOf(board), steps[at].placement.cells,
                       {forced ? theme_.domino : pieceColor(theme_, 1), theme_.edge,
                        cropped.atLeast(DominoShape::kLine, 0.7)});
        }
        paintSymbol(surface_, theme_, {theme_.bad, {}, LegendEntry::Shape::Cross},
                    squareLayout().centerOf(steps[ends[end]].cell), 0.95);
    });
    QStringList below;
    if (const int all = cases.tree.deadEndCount(); all > std::ssize(ends))
        below << tr("%1 of the %2 cases").arg(ends.size()).arg(all);
    if (showsBeyond)
        below << tr("The board may go on where it is gray.");
    else if (board.area() < corner.board.area())
        below << tr("Only a part of the board is shown.");
    label(title, below);
}

void RulePicture::paintEnds(const sizes::Frontiers& frontiers, sizes::Size size, const QString& title) {
    constexpr int kBehind = 2;
    const sizes::RaggedEnds ends = raggedEndsAt(theorem_.family, frontiers, size, kMostSmallPictures);
    if (ends.shapes.empty()) return label(title, {tr("Not even the first lines can be covered.")});
    const bool level = frontiers.along == sizes::Axis::Columns;
    int ahead = 1;
    for (const std::vector<Cell>& shape : ends.shapes) {
        for (const Cell cell : shape)
            ahead = std::max(ahead, placeOf(cell, frontiers.along) + 1);
    }
    const Board board(level ? frontiers.side.depth : kBehind + ahead, level ? kBehind + ahead : frontiers.side.depth);
    paintEach(static_cast<int>(ends.shapes.size()), QSizeF(board.columns(), board.rows()), [&](int end) {
        const std::vector<Cell>& shape = ends.shapes[end];
        paintCells(board, [&](Cell cell) {
            if (((level ? cell.column : cell.row) -= kBehind) < 0) return mixed(theme_.lightCell, theme_.softInk, 0.3);
            return std::find(shape.begin(), shape.end(), cell) != shape.end() ? brushColor(theme_, 2) : QColor();
        });
        for (const Cell cell : shape)
            surface_.disc(squareLayout().centerOf(cell) + (level ? QPointF(kBehind, 0) : QPointF(0, kBehind)), 0.14,
                          {theme_.edge});
        const QPointF from = level ? QPointF(kBehind, 0) : QPointF(0, kBehind);
        surface_.path({{from, level ? QPointF(kBehind, board.rows()) : QPointF(board.columns(), kBehind)}},
                      stroke(theme_.bad, 0.14));
    });
    QStringList below{tr("What can stick out past length %1").arg(ends.length)};
    if (ends.count > std::ssize(ends.shapes))
        below << tr("%1 of the %2 ways").arg(ends.shapes.size()).arg(numeral(ends.count));
    label(title, below);
}

} // namespace dominoscope::app
