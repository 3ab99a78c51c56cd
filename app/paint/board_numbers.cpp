#include "app/language/phrases.h"
#include "app/paint/board_painter.h"

#include <algorithm>

namespace dominoscope::app {

namespace {

double digitsIn(int number) {
    return static_cast<double>(QString::number(number).size());
}

} // namespace

QMarginsF roomForCoordinates(const Board& board) {
    if (board.grid() == kCubes) return {0.7 + 0.62 * digitsIn(board.size().row), 0, 0, 1.5};
    // The last column's number is centered on it, and may be far wider.
    return {0.7 + 0.62 * digitsIn(board.rows()), 1.5, 0.31 * digitsIn(board.columns()), 0};
}

void BoardPainter::coordinates(double em) const {
    const double unit = em / viewport_.scale;
    const Lettering lettering{unit * 0.95, theme_.softInk};
    if (!layout_.layers().empty()) return layerCoordinates(lettering);
    const QRectF visible = viewport_.visible();
    const double edge = layout_.extentOf(board_).left();
    const double top = std::max(-0.7 * unit - kOverhang, visible.top() + 0.8 * unit);
    const double left =
        std::max(edge - 0.4 * unit - kOverhang, visible.left() + unit * (0.4 + 0.62 * digitsIn(board_.rows())));
    const Ink backdrop{faded(theme_.ground, 0.88)};
    if (top > -0.5 * unit)
        surface_.box(QRectF(visible.topLeft(), QPointF(visible.right(), top + 0.7 * unit)), 0, backdrop);
    if (left > edge - 0.2 * unit)
        surface_.box(QRectF(QPointF(visible.left(), top + 0.7 * unit), QPointF(left + 0.3 * unit, visible.bottom())), 0,
                     backdrop);
    const QPointF pitch = (layout_.centerOf({0, 2}) - layout_.centerOf({}) +
                           QPointF(0, layout_.centerOf({2, 0}).y() - layout_.centerOf({}).y())) /
                          2;
    const int across = roundInterval(unit * (0.62 * digitsIn(board_.columns()) + 0.6) / pitch.x());
    for (int column = range_.left() / across * across + across; column <= range_.right() + 1; column += across) {
        if (board_.grid() == kHexagons)
            leaningColumnNumber(column - 1, top, lettering);
        else if (const double x = layout_.centerOf({0, column - 1}).x(); x > left)
            surface_.text({x, top}, QString::number(column), lettering);
    }
    const int down = roundInterval(unit * 1.25 / pitch.y());
    for (int row = range_.top() / down * down + down; row <= range_.bottom() + 1; row += down) {
        if (const double y = layout_.boxOf({row - 1, 0}).center().y(); y > top + 0.9 * unit)
            surface_.text({left, y}, QString::number(row), {lettering.size, lettering.color, false, Qt::AlignRight});
    }
}

void BoardPainter::leaningColumnNumber(int column, double top, const Lettering& lettering) const {
    Cell first{0, column};
    while (board_.contains(first) && board_[first] == Square::Blocked)
        ++first.row;
    if (!board_.contains(first)) return;
    // It stands where the column enters the board, and a tick shows which way the column runs.
    const QPointF along = layout_.centerOf({1, 0}) - layout_.centerOf({});
    const QPointF entry = layout_.centerOf(first) - along / 2;
    const double tick = std::min(0.25, lettering.size * 0.4);
    QPointF place = entry - along * (tick + lettering.size * (0.45 + 0.2 * digitsIn(column + 1)));
    if (place.y() < top && top > 0)
        place += along * (top - place.y()) / along.y();
    else
        surface_.path({{entry, entry - along * tick}}, stroke(theme_.softInk, lettering.size / 14));
    surface_.text(place, QString::number(column + 1), lettering);
}

void BoardPainter::layerCoordinates(const Lettering& lettering) const {
    const std::span<const QRectF> layers = layout_.layers();
    const int rows = static_cast<int>(layers.front().height());
    const int down = roundInterval(lettering.size * 1.3);
    const int across = roundInterval(lettering.size * (0.65 * digitsIn(board_.columns()) + 0.6));
    for (const QRectF& layer : layers) {
        for (int row = down; layer.left() == 0 && row <= rows; row += down)
            surface_.text({-0.4 * lettering.size - kOverhang, layer.top() + row - 0.5}, QString::number(row),
                          {lettering.size, lettering.color, false, Qt::AlignRight});
        const bool isLowest =
            layer.top() == layers.back().top() ||
            (layer.left() > layers.back().left() && layer.bottom() + layers.front().top() == layers.back().top());
        for (int column = across; isLowest && column <= board_.columns(); column += across)
            surface_.text({layer.left() + column - 0.5, layer.bottom() + 0.7 * lettering.size + kOverhang},
                          QString::number(column), lettering);
    }
}

void BoardPainter::layerNames() const {
    const std::span<const QRectF> layers = layout_.layers();
    if (layers.empty()) return;
    const auto nameOf = [](std::size_t layer) { return tr("layer %1").arg(layer + 1); };
    const QRectF extent = layout_.extentOf(board_);
    const double gap = layers.front().top();
    const double size =
        std::min({viewport_.atLeast(0.034 * std::max(extent.width() / 1.4, extent.height()), 11), 0.6 * gap,
                  (layers.front().width() + 0.7 * gap) * 100 / textWidth(nameOf(layers.size() - 1), 100)});
    if (size * viewport_.scale < kSmallestText) return;
    for (std::size_t layer = 0; layer < layers.size(); ++layer)
        surface_.text(layers[layer].topLeft() - QPointF(0, std::min(0.5 * gap, 0.65 * size + 0.08)), nameOf(layer),
                      {size, theme_.softInk, false, Qt::AlignLeft});
}

} // namespace dominoscope::app
