#include "app/scenes/sizes/rule_picture.h"

#include "app/language/phrases.h"
#include "app/paint/piece_painter.h"
#include "core/sizes/words/description.h"
#include "core/sizes/words/statement.h"

#include <map>

namespace dominoscope::app {

namespace {

using sizes::Axis;
using sizes::Size;

/// Past this, a side is shortened, since its cells would be too small to follow.
constexpr int kLongestShown = 36;
constexpr double kLabelSize = 0.62;

/// 0 before a band, then each copy's number, then one more.
int blockOf(int line, int from, int step, int copies) {
    if (step == 0 || line < from) return 0;
    return std::min(copies, (line - from) / step) + 1;
}

} // namespace

QString sizeName(Size size) {
    return toQString(sizes::wordsFor(size));
}

RulePicture::RulePicture(Surface& surface, const Theme& theme, const sizes::Theorem& theorem, const QRectF& panel)
    : surface_(surface), theme_(theme), theorem_(theorem), panel_(panel), used_(panel.center(), QSizeF(0, 0)) {}

QRectF RulePicture::roomIn(const QRectF& panel) {
    return panel.adjusted(0, 1.2, 0, -2);
}

Viewport RulePicture::fitted(QSizeF extent, const QRectF& room) {
    constexpr double kLargestCell = 1.6;
    const double scale = std::min({kLargestCell, room.width() / extent.width(), room.height() / extent.height()});
    return {room, scale, room.center() - QPointF(extent.width(), extent.height()) * scale / 2};
}

Cell RulePicture::cellAt(const Board& board, const QRectF& panel, QPointF point) {
    return squareLayout().cellAt(fitted(QSizeF(board.columns(), board.rows()), roomIn(panel)).toUnits(point));
}

void RulePicture::paintEach(int count, QSizeF extent, const std::function<void(int)>& paint) {
    const QSizeF pitch = extent + QSizeF(0.7, 0.7);
    const auto wholeWith = [&](int across) {
        const int down = (count + across - 1) / across;
        return QSizeF(across * pitch.width() - 0.7, down * pitch.height() - 0.7);
    };
    int across = 1;
    for (int tried = 2; tried <= count; ++tried) {
        if (fitted(wholeWith(tried), roomIn(panel_)).scale >= fitted(wholeWith(across), roomIn(panel_)).scale)
            across = tried;
    }
    const Viewport inner = fitted(wholeWith(across), roomIn(panel_));
    const Viewport outer = surface_.viewport();
    used_ = inner.toPixels(QRectF(QPointF(0, 0), wholeWith(across)));
    for (int at = 0; at < count; ++at) {
        const int row = at / across;
        const QPointF corner = inner.toPixels(QPointF(at % across * pitch.width(), row * pitch.height()));
        surface_.setViewport({outer.area, outer.scale * inner.scale, outer.toPixels(corner)});
        paint(at);
    }
    surface_.setViewport(outer);
}

void RulePicture::label(const QString& above, const QStringList& below) {
    const auto write = [&](double y, const QString& text, const QColor& color, bool bold) {
        constexpr double kMeasured = 100;
        const double size = std::min(kLabelSize, panel_.width() * kMeasured / (textWidth(text, kMeasured, bold) + 1));
        surface_.text({panel_.center().x(), y}, text, {size, color, bold});
    };
    write(used_.top() - 0.7, above, theme_.ink, true);
    for (int line = 0; line < below.size(); ++line)
        write(used_.bottom() + 0.7 + 0.85 * line, below[line], theme_.softInk, false);
}

void RulePicture::paintCells(const Board& board, const std::function<QColor(Cell)>& tintOf) {
    const BoardPainter painter(surface_, theme_, board);
    painter.cells({false}, [&](Index at) {
        const QColor tint = board.isFree(at) ? tintOf(board.cellAt(at)) : QColor();
        return CellLook{board[at], tint.isValid() ? tint.rgb() : 0};
    });
    if (!painter.detailed())
        surface_.box(squareLayout().extentOf(board), 0, stroke(theme_.softInk, 1 / surface_.viewport().scale));
}

void RulePicture::paintAsked(const Board& board, Size repeated) {
    const sizes::Family& family = theorem_.family;
    paintEach(1, QSizeF(board.columns(), board.rows()), [&](int) {
        const bool rows = family.grows(Axis::Rows);
        const bool columns = family.grows(Axis::Columns);
        paintCells(board, [&](Cell cell) {
            const bool isRepeated = (rows && cell.row == repeated.rows) || (columns && cell.column == repeated.columns);
            return isRepeated ? mixed(theme_.lightCell, pieceColor(theme_, 1), 0.6) : QColor();
        });
        const Ink outline = stroke(theme_.ink, surface_.viewport().atLeast(0.06, 1), true);
        if (rows) surface_.box(QRectF(0, repeated.rows, board.columns(), 1), 0, outline);
        if (columns) surface_.box(QRectF(repeated.columns, 0, 1, board.rows()), 0, outline);
    });
    label(toQString(wordsFor(family)),
          {std::array{tr("The outlined row is repeated."), tr("The outlined column is repeated."),
                      tr("The outlined lines are repeated."),
                      tr("Both lines are repeated equally often.")}[static_cast<int>(family.growth)]});
}

// What lies after a band slides away to make room, and then the band's pieces arrive.
void RulePicture::paintBands(const sizes::Rule& rule, Size copies, double grown) {
    const auto& bands = std::get<sizes::Bands>(rule.certificate);
    const Size size = rule.sizes.after(copies);
    const double gap = rule.reason() == sizes::Reason::Gluing ? 0.02 * std::max({8, size.rows, size.columns}) : 0;
    const double opened = eased(grown, 0, 0.6);
    const auto blockAt = [&](Axis axis, int line) {
        return blockOf(line, bands.from[axis], rule.sizes[axis].step, copies[axis]);
    };
    const auto gapsBefore = [&](Axis axis, int line) { return copies[axis] == 0 ? 0 : gap * blockAt(axis, line); };
    const auto shiftOf = [&](Axis axis, int line) {
        const double added = size[axis] - rule.sizes[axis].start + gapsBefore(axis, size[axis] - 1);
        if (blockAt(axis, line) > copies[axis]) return gapsBefore(axis, line) - (1 - opened) * added / 2;
        return gapsBefore(axis, line) + (blockAt(axis, line) == 0 ? (1 - opened) * added / 2 : 0);
    };
    const QSizeF extent(size.columns + gapsBefore(Axis::Columns, size.columns - 1),
                        size.rows + gapsBefore(Axis::Rows, size.rows - 1));
    paintEach(1, extent, [&](int) {
        std::map<std::pair<int, int>, pieces::Tiling> blocks;
        std::map<std::pair<int, int>, QPointF> shifts;
        for (pieces::Placement& placement : tilingAt(rule.sizes, bands, size)) {
            const auto isLeftOf = [](Cell one, Cell other) { return one.column < other.column; };
            const int top = placement.cells[0].row;
            const int left = std::min_element(placement.cells.begin(), placement.cells.end(), isLeftOf)->column;
            const std::pair block(blockAt(Axis::Rows, top), blockAt(Axis::Columns, left));
            shifts[block] = {shiftOf(Axis::Columns, left), shiftOf(Axis::Rows, top)};
            blocks[block].push_back(std::move(placement));
        }
        const Viewport still = surface_.viewport();
        for (const auto& [block, tiling] : blocks) {
            const bool newRows = block.first >= 1 && block.first <= copies.rows;
            const bool newColumns = block.second >= 1 && block.second <= copies.columns;
            const double arrived = newRows || newColumns ? eased(grown, 0.5, 1) : 1;
            if (arrived == 0) continue;
            QColor fill = pieceColor(theme_, (newColumns ? 1 : 0) + (newRows ? 2 : 0));
            if (((newRows ? block.first - 1 : 0) + (newColumns ? block.second - 1 : 0)) % 2 == 1)
                fill = mixed(fill, Qt::white, 0.45);
            surface_.setViewport({still.area, still.scale, still.toPixels(shifts.at(block))});
            const Ink ink{fill, theme_.edge, still.atLeast(DominoShape::kLine, 0.7)};
            for (const pieces::Placement& placement : tiling)
                paintPiece(surface_, squareLayout(), placement.cells, ink, arrived);
        }
    });
}

void RulePicture::paintGrowth(const sizes::Rule& rule, double grown) {
    constexpr int kRoomForTwo = 24;
    const Size twice = rule.sizes.after({2, 2});
    const int times = std::max(twice.rows, twice.columns) <= kRoomForTwo ? 2 : 1;
    const Size copies{rule.sizes.rows.step > 0 ? times : 0, rule.sizes.columns.step > 0 ? times : 0};
    paintBands(rule, copies, grown);
    label(tr("From %1 to %2").arg(sizeName(rule.sizes.start()), sizeName(rule.sizes.after(copies))));
}

void RulePicture::paintSize(Size size) {
    const sizes::Rule* rule = theorem_.ruleFor(size);
    if (rule == nullptr) {
        if (std::max(size.rows, size.columns) <= kLongestShown)
            paintEach(1, QSizeF(size.columns, size.rows),
                      [&](int) { paintCells(theorem_.family.boardAt(size), [](Cell) { return QColor(); }); });
        return label(sizeName(size), {tr("Not proved")});
    }
    paintRule(*rule, size);
}

void RulePicture::paintTiling(const sizes::Rule& rule, Size size) {
    Size copies;
    QStringList sums;
    for (const Axis axis : sizes::kAxes) {
        const sizes::Progression lengths = rule.sizes[axis];
        if (size[axis] == lengths.start) continue;
        const int times = (size[axis] - lengths.start) / lengths.step;
        copies[axis] = size[axis] <= kLongestShown ? times : std::min(times, 3);
        sums << (axis == Axis::Rows ? tr("Rows: %1 = %2 + %3 × %4") : tr("Columns: %1 = %2 + %3 × %4"))
                    .arg(size[axis])
                    .arg(lengths.start)
                    .arg(times)
                    .arg(lengths.step);
    }
    paintBands(rule, copies, 1);
    const bool whole = rule.sizes.after(copies) == size;
    label(whole ? sizeName(size) : tr("%1, with only a few of the copies").arg(sizeName(size)), sums);
}

void RulePicture::paintRule(const sizes::Rule& rule, Size size) {
    if (rule.tileable()) return paintTiling(rule, size);
    if (const auto* cases = std::get_if<sizes::CornerCases>(&rule.certificate))
        return paintCases(rule.sizes, *cases, sizeName(size));
    if (const auto* frontiers = std::get_if<sizes::Frontiers>(&rule.certificate))
        return paintEnds(*frontiers, size, sizeName(size));
    const auto& coloring = std::get<sizes::PeriodicColoring>(rule.certificate);
    const Size shown = std::max(size.rows, size.columns) <= kLongestShown ? size : sampleOf(theorem_, rule);
    const Board board = theorem_.family.boardAt(shown);
    const bool byArea = rule.reason() == sizes::Reason::Area;
    paintEach(1, QSizeF(shown.columns, shown.rows),
              [&](int) { byArea ? paintArea(board, coloring.per) : paintColoring(board, coloring); });
    const int cells = board.count(Square::Free);
    QStringList below;
    if (byArea)
        below << QString("%1 = %2 × %3 + %4")
                     .arg(cells)
                     .arg(cells / coloring.per)
                     .arg(coloring.per)
                     .arg(cells % coloring.per);
    label(shown == size ? sizeName(size) : tr("%1 fails as %2 does").arg(sizeName(size), sizeName(shown)), below);
}

} // namespace dominoscope::app
