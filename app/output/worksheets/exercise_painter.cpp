#include "app/output/worksheets/exercise_painter.h"

#include "app/language/phrases.h"
#include "app/output/worksheets/castle_layers.h"
#include "app/output/worksheets/paper_figure.h"
#include "app/paint/piece_painter.h"
#include "app/paint/prose_painter.h"
#include "core/document/story_names.h"
#include "core/document/tray_edits.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

constexpr double kSmallestSpareCell = 7;
constexpr double kWritingLine = 18;
constexpr double kGap = 8;

void writeHead(Surface& surface, QRectF& box, int number, const QString& heading, const QString& text) {
    const double size = box.width() > 400 ? 11 : 9;
    writeParagraph(surface, box, QString("%1. %2").arg(number).arg(heading), size + 2, box.height() * 0.15, true);
    writeParagraph(surface, box, text, size, box.height() * 0.45);
}

void paintTray(Surface& surface, QRectF& box, pieces::Tray tray) {
    const auto limitOf = [](const pieces::Piece& piece) {
        if (piece.most == pieces::kAnyNumber) return piece.least > 0 ? tr("%1+").arg(piece.least) : QString();
        return piece.least == piece.most ? tr("×%1").arg(piece.most) : tr("%1–%2").arg(piece.least).arg(piece.most);
    };
    const Viewport page = surface.viewport();
    const auto boxOf = [&](const pieces::Shape& shape) { return layoutOf(tray.grid, shape).boxAround(shape); };
    const auto isFlat = [&](const pieces::Piece& piece) { return pieces::sizeOf(piece.cells, tray.grid).layer == 1; };
    double cellsAcross = 0;
    double height = 0;
    for (pieces::Piece& piece : tray.pieces) {
        // In whichever way it takes the fewest layers, and then the least height.
        const auto isLower = [&](const pieces::Shape& one, const pieces::Shape& other) {
            return std::pair(pieces::sizeOf(one, tray.grid).layer, std::lround(100 * boxOf(one).height())) <
                   std::pair(pieces::sizeOf(other, tray.grid).layer, std::lround(100 * boxOf(other).height()));
        };
        const std::vector<pieces::Shape> ways = pieces::orientationsOf(piece.cells, false, tray.grid);
        if (tray.turns) piece.cells = *std::min_element(ways.begin(), ways.end(), isLower);
        cellsAcross += boxOf(piece.cells).width() + 1;
        height = std::max(height, boxOf(piece.cells).height());
    }
    const double cell = std::min({9.0, box.width() / cellsAcross, box.height() / 5 / height});
    double left = box.left();
    double below = 4;
    for (const pieces::Piece& piece : tray.pieces) {
        const QRectF own = boxOf(piece.cells);
        surface.setViewport({page.area, cell, QPointF(left, box.top()) - own.topLeft() * cell});
        paintPiece(surface, layoutOf(tray.grid, piece.cells), piece.cells,
                   {pencilTheme().darkCell, Qt::black, 0.7 / cell});
        if (!isFlat(piece))
            surface.box(own.adjusted(-0.25, -0.25, 0.25, 0.25), 0.2, stroke(Qt::gray, 0.5 / cell, true));
        surface.setViewport(page);
        surface.text({left, box.top() + height * cell + 5}, limitOf(piece), {7, Qt::black, false, Qt::AlignLeft});
        if (!limitOf(piece).isEmpty()) below = 12;
        left += (own.width() + 1) * cell;
    }
    box.setTop(box.top() + height * cell + below);
    if (!std::all_of(tray.pieces.begin(), tray.pieces.end(), isFlat))
        writeParagraph(surface, box, tr("Each frame holds the layers of one piece."), 8, 12);
    // Nobody can mirror a solid piece.
    if (tray.grid == kCubes ? !tray.turns : !tray.mayFlip())
        writeParagraph(surface, box,
                       tray.turns ? tr("Pieces may turn, but not flip.") : tr("Pieces lie only as drawn."), 8, 12);
}

void writeLines(Surface& surface, QRectF& box, const QStringList& labels) {
    box.setBottom(box.bottom() - kWritingLine * static_cast<double>(labels.size()));
    double baseline = box.bottom();
    for (const QString& label : labels) {
        baseline += kWritingLine;
        surface.text({box.left(), baseline - 5}, label, {9, Qt::black, false, Qt::AlignLeft});
        surface.rules(
            {QLineF(box.left() + textWidth(label, 9) + (label.isEmpty() ? 0 : 4), baseline, box.right(), baseline)},
            Qt::gray, 0.5);
    }
}

/// The board keeps the larger part of the box, and small copies fill a strip beside or below it. False if those
/// would be too small to draw in.
bool paintWithSpares(Surface& surface, PaperFigure& figure, const QRectF& box) {
    constexpr double kBoardShare = 0.62;
    const double besideCell = figure.cellIn({box.width() * kBoardShare, box.height()});
    const double aboveCell = figure.cellIn({box.width(), box.height() * kBoardShare});
    const bool beside = besideCell >= aboveCell;
    const double cell = std::max(besideCell, aboveCell);
    if (cell * (1 - kBoardShare) / kBoardShare < kSmallestSpareCell) return false;

    const QRectF taken = figure.paint(surface, box.topLeft(), cell);
    const QRectF strip(beside ? taken.topRight() : taken.bottomLeft(), box.bottomRight());
    figure.dropCoordinates();
    const double spareCell = std::min(figure.cellIn(strip.size()), cell * 0.6);
    const QSizeF spare = figure.sizeAt(spareCell);
    const int across = std::clamp(static_cast<int>(strip.width() / spare.width() + 1e-6), 1, 4);
    const int down = std::clamp(static_cast<int>(strip.height() / spare.height() + 1e-6), 1, 4 / across);
    for (int row = 0; row < down; ++row) {
        for (int column = 0; column < across; ++column)
            figure.paint(surface, strip.topLeft() + QPointF(column * spare.width(), row * spare.height()), spareCell);
    }
    return true;
}

/// At least `count` copies, and more to fill the last row.
void paintCopies(Surface& surface, PaperFigure& figure, const QRectF& box, int count) {
    constexpr double kLargestSpareCell = 16;
    figure.dropCoordinates();
    const Tiled tiled = tiledIn(box.size(), count, figure.extent(), figure.sizeAt(0), kLargestSpareCell);
    for (int number = 0; number < count || number % tiled.across != 0; ++number)
        figure.paint(surface, box.topLeft() + tiled.cornerOf(number), tiled.cell);
}

/// Gives the room that is left below it.
QRectF paintOnTop(Surface& surface, const PaperFigure& figure, QRectF box, double share) {
    box.setTop(figure.paint(surface, box.topLeft(), figure.cellIn({box.width(), box.height() * share})).bottom());
    return box;
}

void paintCastleQuestion(Surface& surface, const Exercise& exercise, QRectF box, bool withSpares) {
    constexpr int kMostColorsTried = 5;
    const Castle& castle = *exercise.question.subject.as<Castle>();
    if (exercise.buildsCastle) {
        paintBlockList(surface, castle, box);
        return paintCastleLayers(surface, castle, box, true);
    }
    const bool hasLayers = withSpares && castle.colors <= kMostColorsTried && box.height() > 120;
    box = paintOnTop(surface, PaperFigure(exercise.question), box, hasLayers ? 0.55 : 1);
    if (hasLayers) paintCastleLayers(surface, castle, box, true);
}

} // namespace

void writeParagraph(Surface& surface, QRectF& box, const QString& text, double size, double mostHeight, bool bold) {
    constexpr double kLeading = 1.35;
    constexpr double kSmallestType = 6;
    std::vector<ProseLine> lines;
    for (;; size -= 0.5) {
        lines = linesOfProse(text.left(4000), size, box.width(), bold);
        if (static_cast<double>(lines.size()) * size * kLeading <= mostHeight || size <= kSmallestType) break;
    }
    if (const int room = std::max(1, static_cast<int>(mostHeight / size / kLeading)); std::ssize(lines) > room) {
        lines.resize(room);
        lines.back().back().text.chop(2);
        lines.back().push_back({"…"});
    }
    for (const ProseLine& line : lines) {
        paintProseLine(surface, box.topLeft() + QPointF(0, size * 0.65), line, {size, Qt::black, bold});
        box.setTop(box.top() + size * kLeading);
    }
    box.setTop(box.top() + 3);
}

void paintQuestion(Surface& surface, const Exercise& exercise, int number, QRectF box, Spares spares) {
    const auto reasonLines = static_cast<int>(box.height() / (exercise.asksWhy ? 80 : 150));
    const Subject& subject = exercise.question.subject;
    writeHead(surface, box, number, exercise.heading, exercise.text);
    if (hasTray(subject)) paintTray(surface, box, restOf(subject).tray);
    if (spares == Spares::Apart) writeParagraph(surface, box, tr("Spare grids follow the last exercise."), 8, 12);
    if (exercise.hasTask)
        writeLines(surface, box,
                   (exercise.asksForWords ? QStringList{tr("Answer:")} : QStringList()) + QStringList{tr("Why:")} +
                       QStringList(std::max(reasonLines - 1, 0), QString()));
    box.setBottom(box.bottom() - kGap / 2);
    const bool withSpares = spares == Spares::InBox && exercise.hasTask;
    if (subject.is<Castle>()) return paintCastleQuestion(surface, exercise, box, withSpares);
    PaperFigure figure(exercise.question);
    if (withSpares && figure.isGrid() && exercise.gridsForCount > 0)
        return paintCopies(surface, figure, paintOnTop(surface, figure, box, 0.42), exercise.gridsForCount);
    if (!withSpares || !figure.isGrid() || !paintWithSpares(surface, figure, box)) paintOnTop(surface, figure, box, 1);
}

void paintSpareGrids(Surface& surface, const Exercise& exercise, int number, QRectF box) {
    writeParagraph(surface, box, tr("Spare grids for exercise %1").arg(numeral(number)), 11, 20, true);
    Document bare = exercise.question;
    bare.view.settings = {setting::kStory.is(story::kTry), setting::kChessboard.is(false)};
    PaperFigure figure(bare);
    paintCopies(surface, figure, box, exercise.gridsForCount);
}

void paintAnswer(Surface& surface, const Exercise& exercise, int number, QRectF box) {
    writeHead(surface, box, number, exercise.heading, exercise.answer);
    box = paintOnTop(surface, PaperFigure(exercise.solution), box, exercise.buildsCastle ? 0.5 : 1);
    if (exercise.buildsCastle) paintCastleLayers(surface, *exercise.solution.subject.as<Castle>(), box, false);
}

} // namespace dominoscope::app
