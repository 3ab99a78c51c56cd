#include "app/scenes/pieces/side_figure.h"

#include "app/language/phrases.h"
#include "app/paint/board_painter.h"
#include "app/paint/piece_painter.h"
#include "app/paint/polycube.h"
#include "core/pieces/words/clash_words.h"
#include <algorithm>
#include <cmath>

namespace dominoscope::app {

namespace {

constexpr double kSideWidth = 8;
constexpr double kSideHeight = 10;
constexpr double kSideText = 0.4;

} // namespace

QString signedNumeral(std::int64_t number) {
    return toQString(pieces::signedNumber(number));
}

QRectF SideFigure::areaBeside(const QRectF& board) {
    const double unit = std::max({board.height(), 0.6 * board.width(), 5.0}) / kSideHeight;
    return {board.right() + 0.8 * unit, board.center().y() - kSideHeight * unit / 2, kSideWidth * unit,
            kSideHeight * unit};
}

SideFigure::SideFigure(Surface& surface, const Theme& theme, const QRectF& board, Grid grid)
    : surface_(surface), theme_(theme), grid_(grid),
      whole_(surface.viewport()), own_{whole_.area, whole_.scale * areaBeside(board).height() / kSideHeight,
                                       whole_.toPixels(areaBeside(board).topLeft())} {
    surface_.setViewport(own_);
}

SideFigure::~SideFigure() {
    surface_.setViewport(whole_);
}

void SideFigure::zoomTo(QPointF corner, double size) {
    surface_.setViewport({own_.area, own_.scale * size, own_.toPixels(corner)});
}

void SideFigure::heading(const QString& text) {
    constexpr double kMeasured = 100;
    for (const QString& line : wrapped(text, kSideText * kMeasured, kSideWidth * kMeasured)) {
        surface_.text({0, top_ + kSideText * 0.6}, line, {kSideText, theme_.softInk, false, Qt::AlignLeft});
        top_ += kSideText * 1.3;
    }
    top_ += 0.18;
}

void SideFigure::colorCounts(const pieces::ColorCounts& counts, const std::vector<int>& weights) {
    constexpr double kSwatch = 0.62;
    const int across = weights.empty() && std::count(counts.begin(), counts.end(), 0) != 2 ? 3 : 2;
    int place = 0;
    for (int color = 0; color < pieces::kMaxColors; ++color) {
        if (counts[color] == 0) continue;
        const int row = place / across;
        zoomTo({place++ % across * kSideWidth / across, top_ + row * (kSwatch + 0.14)}, kSwatch);
        surface_.box(squareLayout().boxOf({0, 0}), 0, {brushColor(theme_, color), theme_.softInk, 0.04});
        paintBrushPattern(surface_, theme_, squareLayout().centerOf({0, 0}), color);
        surface_.text({1.3, 0.5},
                      weights.empty() ? numeral(counts[color])
                                      : tr("%1 × %2").arg(numeral(counts[color])).arg(signedNumeral(weights[color])),
                      {0.46 / kSwatch, theme_.ink, true, Qt::AlignLeft});
    }
    surface_.setViewport(own_);
    const int rows = (place + across - 1) / across;
    top_ += rows * (kSwatch + 0.14) + 0.3;
}

QRectF SideFigure::extentOf(const Specimen& specimen) const {
    const pieces::Shape shape = pieces::shapeOf(specimen.cells, grid_);
    if (grid_ == kCubes) return {{}, PolycubePicture(shape).size()};
    return layoutOf(grid_, shape).boxAround(shape);
}

void SideFigure::paintSpecimen(const Specimen& specimen) {
    const pieces::Shape shape = pieces::shapeOf(specimen.cells, grid_);
    const auto colorOf = [&](int at) { return specimen.colors.empty() ? 0 : specimen.colors[at]; };
    const auto mark = [&](int at, QPointF center) {
        if (specimen.numbers.empty()) return paintBrushPattern(surface_, theme_, center, colorOf(at));
        surface_.text(center, signedNumeral(specimen.numbers[at]), {0.55, inkOn(brushColor(theme_, colorOf(at)))});
    };
    if (grid_ == kCubes) {
        const auto inkOf = [&](int at) {
            return Ink{specimen.fill.isValid() ? specimen.fill : brushColor(theme_, colorOf(at)),
                       specimen.current ? theme_.focus : theme_.edge, specimen.current ? 0.08 : 0.04};
        };
        return PolycubePicture(shape).paint(surface_, inkOf, mark);
    }
    const Layout& layout = layoutOf(grid_, shape);
    if (specimen.fill.isValid()) return paintPiece(surface_, layout, shape, {specimen.fill, theme_.edge, 0.04});
    for (int at = 0; at < std::ssize(shape); ++at) {
        surface_.path(layout.outlineOf(shape[at]), {brushColor(theme_, colorOf(at)), theme_.gridLine, 0.03});
        mark(at, layout.centerOf(shape[at]));
    }
    paintOutlines(surface_, outlinesOf(layout, shape, 0, 0),
                  stroke(specimen.current ? theme_.focus : theme_.ink, specimen.current ? 0.14 : 0.08));
}

void SideFigure::specimens(const std::vector<Specimen>& all, double height) {
    constexpr double kGap = 0.4;
    constexpr double kLabel = 0.75;
    constexpr double kSmallestCell = 0.17;
    std::vector<QRectF> boxes;
    const auto flow = [&](double cell, std::size_t count) {
        boxes.clear();
        QPointF next(0, top_);
        double bottom = top_;
        for (std::size_t at = 0; at < count; ++at) {
            const QRectF extent = extentOf(all[at]);
            const QSizeF size(std::max(extent.width() * cell, textWidth(all[at].label, 42, true) / 100),
                              extent.height() * cell + kLabel);
            if (size.width() > kSideWidth) return 2 * height;
            if (next.x() + size.width() > kSideWidth) next = {0, bottom + 0.1};
            boxes.emplace_back(next, size);
            next.rx() += size.width() + kGap;
            bottom = std::max(bottom, boxes.back().bottom());
        }
        return bottom - top_ + (count < all.size() ? kSideText * 1.3 : 0);
    };
    double cell = 0.75;
    std::size_t shown = std::min<std::size_t>(all.size(), 40);
    while (flow(cell, shown) > height) {
        if (cell > kSmallestCell || shown <= 1)
            cell *= 0.92;
        else
            --shown;
    }
    double bottom = top_;
    for (std::size_t at = 0; at < shown; ++at) {
        QRectF box = boxes[at];
        // The labels of a row stand on one line.
        for (const QRectF& other : boxes)
            box.moveBottom(other.top() == boxes[at].top() ? std::max(box.bottom(), other.bottom()) : box.bottom());
        surface_.text({box.center().x(), box.bottom() - kLabel * 0.5}, all[at].label, {0.42, theme_.ink, true});
        const QRectF extent = extentOf(all[at]);
        zoomTo({box.center().x() - extent.center().x() * cell, box.top() - extent.top() * cell}, cell);
        paintSpecimen(all[at]);
        surface_.setViewport(own_);
        bottom = std::max(bottom, box.bottom());
    }
    top_ = bottom;
    if (shown < all.size()) heading(tr("and %1 more").arg(all.size() - shown));
    top_ += 0.2;
}

void SideFigure::numberLine(const std::vector<std::int64_t>& reachable, std::int64_t needed) {
    std::vector<std::int64_t> marked = reachable;
    marked.insert(std::lower_bound(marked.begin(), marked.end(), needed), needed);
    const double span = std::max<double>(1, static_cast<double>(marked.back() - marked.front()));
    const double label = std::max(textWidth(signedNumeral(marked.front()) + " ", 100, true),
                                  textWidth(signedNumeral(marked.back()) + " ", 100, true)) /
                         100;
    const double size = std::min(kSideText, (kSideWidth - 0.2) / (label * static_cast<double>(marked.size())));
    const double margin = std::max(0.3, label * size / 2);
    // True distances where the labels have room for them, and else only the order.
    const bool toScale = (kSideWidth - 2 * margin) / span >= label * size * 0.9;
    const double y = top_ + 0.25;
    surface_.path({{QPointF(0, y), QPointF(kSideWidth, y)}}, stroke(theme_.softInk, 0.04, !toScale));
    for (std::size_t at = 0; at < marked.size(); ++at) {
        const double share = toScale ? static_cast<double>(marked[at] - marked.front()) / span
                                     : static_cast<double>(at) / std::max(1.0, static_cast<double>(marked.size()) - 1);
        const QPointF place(margin + share * (kSideWidth - 2 * margin), y);
        const bool missed = marked[at] == needed;
        if (!missed) surface_.disc(place, 0.15, {theme_.accent});
        if (missed) paintStrikeMark(surface_, theme_, place, 0.17, 0.08);
        surface_.text(place + QPointF(0, 0.58), signedNumeral(marked[at]),
                      {size, missed ? theme_.bad : theme_.ink, missed});
    }
    top_ += 1.3;
}

void SideFigure::smallBoards(const SmallBoards& boards) {
    boards.paint(surface_, theme_, {0, top_, kSideWidth, kSideHeight - top_});
    top_ = kSideHeight;
}

} // namespace dominoscope::app
