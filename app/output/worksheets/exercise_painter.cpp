#include "app/output/worksheets/exercise_painter.h"

#include "app/language/phrases.h"
#include "app/output/worksheets/paper_figure.h"
#include "app/paint/piece_painter.h"
#include "app/paint/prose_painter.h"
#include "core/document/tray_edits.h"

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
    int cellsAcross = 0;
    int height = 0;
    for (pieces::Piece& piece : tray.pieces) {
        if (pieces::heightOf(piece.cells) > pieces::widthOf(piece.cells)) piece.cells = pieces::turned(piece.cells);
        cellsAcross += pieces::widthOf(piece.cells) + 1;
        height = std::max(height, pieces::heightOf(piece.cells));
    }
    const double cell = std::min({9.0, box.width() / cellsAcross, box.height() / 5 / height});
    double left = box.left();
    double below = 4;
    for (const pieces::Piece& piece : tray.pieces) {
        surface.setViewport({page.area, cell, {left, box.top()}});
        paintPiece(surface, piece.cells, {pencilTheme().darkCell, Qt::black, 0.7 / cell});
        surface.setViewport(page);
        surface.text({left, box.top() + height * cell + 5}, limitOf(piece), {7, Qt::black, false, Qt::AlignLeft});
        if (!limitOf(piece).isEmpty()) below = 12;
        left += (pieces::widthOf(piece.cells) + 1) * cell;
    }
    box.setTop(box.top() + height * cell + below);
    if (!tray.mayFlip())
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

void paintQuestion(Surface& surface, const Exercise& exercise, int number, QRectF box, bool withSpareGrids) {
    const auto reasonLines = static_cast<int>(box.height() / 150);
    writeHead(surface, box, number, exercise.heading, exercise.text);
    if (hasTray(exercise.question.subject)) paintTray(surface, box, restOf(exercise.question.subject).tray);
    if (exercise.hasTask)
        writeLines(surface, box,
                   (exercise.asksForWords ? QStringList{tr("Answer:")} : QStringList()) + QStringList{tr("Why:")} +
                       QStringList(std::max(reasonLines - 1, 0), QString()));
    box.setBottom(box.bottom() - kGap / 2);
    PaperFigure figure(exercise.question);
    if (!withSpareGrids || !exercise.hasTask || !figure.isGrid() || !paintWithSpares(surface, figure, box))
        figure.paint(surface, box.topLeft(), figure.cellIn(box.size()));
}

void paintAnswer(Surface& surface, const Exercise& exercise, int number, QRectF box) {
    writeHead(surface, box, number, exercise.heading, exercise.answer);
    const PaperFigure figure(exercise.solution);
    figure.paint(surface, box.topLeft(), figure.cellIn(box.size()));
}

} // namespace dominoscope::app
