#include "app/scenes/recurrence/equation_figure.h"

#include "app/paint/piece_painter.h"
#include "app/scenes/recurrence/strip_scene.h"
#include "core/pieces/recurrence/words.h"

#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

constexpr double kEndInset = 0.06;
constexpr double kSignRoom = 1.5;
constexpr double kLineGap = 0.9;
constexpr double kEquationGap = 2.4;

QString labelOf(int end, int columns) {
    return end < 0 ? "…" : toQString(pieces::termText(end, columns));
}

int columnsUnder(const std::vector<Cell>& cells) {
    int columns = 0;
    for (const Cell cell : cells)
        columns = std::max(columns, cell.column + 1);
    return columns;
}

void paintCellLines(Surface& surface, QSize cells, const QColor& color) {
    std::vector<QLineF> lines;
    for (int row = 1; row < cells.height(); ++row)
        lines.emplace_back(kEndInset, row, cells.width() - kEndInset, row);
    for (int column = 1; column < cells.width(); ++column)
        lines.emplace_back(column, kEndInset, column, cells.height() - kEndInset);
    surface.rules(lines, color, surface.viewport().atLeast(0.02, 1));
}

QColor colorOfEnd(const Theme& theme, int end) {
    // Of the pieces' colors, those that are least like the one that the laid pieces have.
    constexpr std::array kColors{6, 11, 2, 4, 8, 9, 7};
    return end < 0 || theme.gray ? theme.softInk : theme.pieceColors[kColors[end % kColors.size()]];
}

} // namespace

EquationFigure::EquationFigure(int height, std::vector<pieces::RaggedEnd> ends, QString note)
    : height_(height), ends_(std::move(ends)), note_(std::move(note)),
      cell_(std::min(1.3, (2.2 + 0.3 * std::min(height, 10)) / height)) {
    for (int end = 0; end < std::ssize(ends_); ++end) {
        const std::size_t first = pictures_.size();
        const auto roomFor = [&](const QString& label) {
            return static_cast<int>(std::ceil((stripTextWidth(label, kStripText, true) + 0.55) / cell_));
        };
        const int covered = columnsUnder(ends_[end].covered);
        int columns = std::max(covered + roomFor(labelOf(end, 0)), ends_[end].beginnings.empty() ? 3 * height : 0);
        pictures_.push_back({end, -1, 0, covered});
        for (int at = 0; at < std::ssize(ends_[end].beginnings); ++at) {
            const pieces::Beginning& beginning = ends_[end].beginnings[at];
            int reach = covered;
            for (const pieces::Beginning::Step& step : beginning.steps)
                reach = std::max(reach, columnsUnder(step.placement.cells));
            columns = std::max(columns, reach + roomFor(labelOf(beginning.end, beginning.columns)));
            pictures_.push_back({end, at, 0, reach});
        }
        for (std::size_t at = first; at < pictures_.size(); ++at)
            pictures_[at].columns = columns;
    }
}

void EquationFigure::flowInto(double width) {
    const double pitch = height_ * cell_ + kLineGap;
    QPointF next;
    double indent = 0;
    bool hasWrapped = false;
    size_ = {0, 0};
    breaks_ = 0;
    for (Picture& picture : pictures_) {
        const double own = sizeOf(picture).width();
        if (picture.beginning < 0) {
            // A short equation may stand beside another.
            const double whole = own + (own + kSignRoom) * static_cast<double>(ends_[picture.end].beginnings.size());
            if (picture.end > 0)
                next = !hasWrapped && next.x() + kEquationGap + whole <= width ? next + QPointF(kEquationGap, 0)
                                                                               : QPointF(0, next.y() + pitch);
            indent = next.x() + own + kSignRoom;
            hasWrapped = false;
        } else if (picture.beginning == 0 || next.x() + kSignRoom + own <= width) {
            next.rx() += kSignRoom;
        } else {
            next = {indent, next.y() + pitch};
            hasWrapped = true;
            ++breaks_;
        }
        picture.corner = next;
        next.rx() += own;
        size_ = size_.expandedTo({next.x(), next.y() + height_ * cell_});
    }
    if (note_.isEmpty()) return;
    const double spare = std::max(0.0, stripTextWidth(note_) - size_.width());
    for (Picture& picture : pictures_)
        picture.corner.rx() += spare / 2;
    size_ += QSizeF(spare, 2 * kStripText);
}

void EquationFigure::paint(Surface& surface, const Theme& theme, QPointF corner, int shown, double grown,
                           bool current) const {
    const double middle = height_ * cell_ / 2;
    for (int at = 0; at < shown; ++at) {
        const Picture& picture = pictures_[at];
        const QPointF place = corner + picture.corner;
        if (picture.beginning >= 0)
            surface.text(place + QPointF(-kSignRoom / 2, middle), picture.beginning == 0 ? "=" : "+",
                         {1.3 * kStripText, theme.ink});
        if (current && at + 1 == shown)
            surface.box(QRectF(place, sizeOf(picture)).adjusted(-0.2, -0.2, 0.2, 0.2), 0.3, stroke(theme.focus, 0.1));
        paintPicture(surface, theme, place, picture, at + 1 == shown ? grown : 1);
    }
    if (!note_.isEmpty() && shown == pictureCount())
        surface.text(corner + QPointF(size_.width() / 2, size_.height() - 0.6 * kStripText), note_,
                     {kStripText, theme.softInk});
}

void EquationFigure::paintPicture(Surface& surface, const Theme& theme, QPointF corner, const Picture& picture,
                                  double grown) const {
    const pieces::RaggedEnd& end = ends_[picture.end];
    const pieces::Beginning itself{{}, picture.end};
    const pieces::Beginning& beginning = picture.beginning < 0 ? itself : end.beginnings[picture.beginning];
    std::vector<Cell> taken = end.covered;
    for (const pieces::Beginning::Step& step : beginning.steps)
        taken.insert(taken.end(), step.placement.cells.begin(), step.placement.cells.end());
    std::sort(taken.begin(), taken.end());
    std::vector<Cell> rest = pieces::rectangleShape(height_, picture.columns);
    std::erase_if(rest, [&](Cell cell) { return std::binary_search(taken.begin(), taken.end(), cell); });

    const Viewport whole = surface.viewport();
    const QColor color = colorOfEnd(theme, beginning.end);
    surface.setViewport({whole.area, whole.scale * cell_, whole.toPixels(corner)});
    paintOutlines(surface, outlinesOf(squareLayout(), rest, kEndInset, 0),
                  {mixed(theme.paper, color, theme.gray || beginning.end < 0 ? 0.1 : 0.2), color, 0.07 / cell_});
    // With no piece on it, only its cells tell the strip's height.
    if (end.beginnings.empty()) paintCellLines(surface, {picture.columns, height_}, faded(color, 0.3));
    for (const pieces::Beginning::Step& step : beginning.steps)
        paintPiece(surface, squareLayout(), step.placement.cells, pieceInk(theme, pieceColor(theme, 1)), grown);
    if (!end.beginnings.empty()) {
        const Cell split = end.beginnings[0].steps[0].cell;
        const QColor ink = picture.beginning < 0 ? theme.ink : inkOn(pieceColor(theme, 1));
        surface.disc({split.column + 0.5, split.row + 0.5}, std::min(0.26, 0.14 / cell_), {ink});
    }
    surface.setViewport(whole);
    surface.text(corner + QPointF(picture.reach + picture.columns, height_) * cell_ / 2,
                 labelOf(beginning.end, beginning.columns), {kStripText, theme.ink, true});
}

} // namespace dominoscope::app
