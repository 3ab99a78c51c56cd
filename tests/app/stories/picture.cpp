#include "tests/app/stories/picture.h"

#include "app/scenes/board/board_scene.h"
#include "app/scenes/catalog.h"
#include "tests/support/sketches.h"

#include <QRegularExpression>

namespace dominoscope::testing {

using namespace app;

namespace {

const QRegularExpression& cellPattern() {
    static const QRegularExpression kPattern(R"(\((\d+), (\d+)\))");
    return kPattern;
}

bool isCellCenter(QPointF point) {
    return squareLayout().centerOf(squareLayout().cellAt(point)) == point;
}

} // namespace

Picture::Picture(const Scene& scene, const View& view, int step, const Theme& theme) : theme_(theme) {
    Frame frame = scene.frameOf(view, theme);
    frame.step = step;
    frame.coordinates = false;
    if (scene.grid() != nullptr) size_ = {scene.grid()->columns(), scene.grid()->rows()};
    constexpr double kCell = 60;
    Surface::setViewport(
        {QRectF(QPointF(), (scene.bounds(frame).size() + QSizeF(6, 6)) * kCell), kCell, QPointF(2, 2) * kCell});
    scene.paint(*this, frame);
    caption = scene.caption(frame);
    legend = scene.legend(frame);
}

void Picture::setViewport(const Viewport& viewport) {
    Surface::setViewport(viewport);
    panelStarts.push_back(bodies.size());
}

void Picture::box(const QRectF& rect, double radius, const Ink& ink) {
    const QRect cells = rect.toAlignedRect();
    if (radius != DominoShape::kRadius) {
        if (!ink.fill.isValid()) frames.push_back(cells);
        return;
    }
    const Domino covered{{cells.top(), cells.left()}, {cells.bottom(), cells.right()}};
    if (!areNeighbors(covered.first, covered.second)) return;
    if (ink.fill.isValid() && ink.fill.alpha() == 255)
        bodies.push_back({covered, {ink.fill.rgb(), ink.fill.rgb()}});
    else
        outlines.insert(covered);
}

void Picture::domino(const DominoShape& shape) {
    const Cell first{shape.corner.y(), shape.corner.x()};
    bodies.push_back(
        {{first, neighborOf(first, shape.upright ? Direction::Down : Direction::Right)}, {shape.first, shape.second}});
}

void Picture::disc(QPointF center, double radius, const Ink& ink) {
    if (ink.fill == theme_.paper && ink.line == theme_.bad && ink.width == radius * 0.14) crosses.push_back(center);
    discs.push_back({center, radius, ink});
}

void Picture::path(const QPolygonF& points, const Ink& ink) {
    if (ink.fill.isValid()) {
        polygons.emplace_back(points, ink.fill.rgb());
    } else if (points.size() == 3 && !lines.empty() && lines.back().size() == 2 && lines.back()[1] == points[1]) {
        arrows.emplace_back(lines.back()[0], points[1]);
        lines.pop_back();
    } else {
        lines.push_back(points);
    }
}

void Picture::text(QPointF anchor, const QString& text, const Lettering& /*lettering*/) {
    texts.push_back({anchor, text});
}

void Picture::tiles(const std::vector<QRectF>& rects, const QColor& color) {
    for (const QRectF& rect : rects) {
        const QRect cells = rect.toAlignedRect();
        for (const Cell cell : cellsOf(Board(cells.height(), cells.width())))
            ground[{cells.top() + cell.row, cells.left() + cell.column}] = color.rgb();
    }
}

Board Picture::board() const {
    Board seen(size_.height(), size_.width(), Square::Blocked);
    for (const auto& cell : ground)
        seen[cell.first] = Square::Free;
    for (const Disc& each : discs) {
        if (each.ink.fill == theme_.checker && seen.contains(app::squareLayout().cellAt(each.at)))
            seen[app::squareLayout().cellAt(each.at)] = Square::Blocked;
    }
    for (const Body& body : bodies) {
        for (const Cell half : {body.domino.first, body.domino.second})
            seen.lift(seen.indexOf(half));
        seen.lay(body.domino);
    }
    return seen;
}

QRgb Picture::fillAt(Cell cell) const {
    QRgb fill = ground.contains(cell) ? ground.at(cell) : 0;
    for (const Body& body : bodies) {
        if (body.domino.first == cell) fill = body.fills[0];
        if (body.domino.second == cell) fill = body.fills[1];
    }
    return fill;
}

QString Picture::textAt(QPointF point) const {
    const auto found = std::find_if(texts.rbegin(), texts.rend(), [&](const Text& each) { return each.at == point; });
    return found == texts.rend() ? QString() : found->text;
}

std::optional<Picture::Disc> Picture::discAt(QPointF point) const {
    const auto found = std::find_if(discs.begin(), discs.end(), [&](const Disc& each) { return each.at == point; });
    return found == discs.end() ? std::nullopt : std::optional(*found);
}

std::set<Cell> Picture::cellsUnder(int corners) const {
    std::set<Cell> cells;
    for (const auto& polygon : polygons) {
        if (polygon.first.size() == corners)
            cells.insert(app::squareLayout().cellAt(polygon.first.boundingRect().center()));
    }
    return cells;
}

std::vector<std::vector<Cell>> Picture::trails() const {
    std::vector<std::vector<Cell>> found;
    for (const QPolygonF& line : lines) {
        if (!std::all_of(line.begin(), line.end(), isCellCenter)) continue;
        if (found.empty() || found.back().back() != app::squareLayout().cellAt(line.front()))
            found.push_back({app::squareLayout().cellAt(line.front())});
        std::transform(line.begin() + 1, line.end(), std::back_inserter(found.back()),
                       [](QPointF point) { return app::squareLayout().cellAt(point); });
    }
    return found;
}

std::vector<Cell> Picture::namedCells() const {
    std::vector<Cell> cells;
    for (const QRegularExpressionMatch& match : cellPattern().globalMatch(caption))
        cells.push_back({match.captured(1).toInt() - 1, match.captured(2).toInt() - 1});
    return cells;
}

std::vector<int> Picture::numbers() const {
    std::vector<int> found;
    const QString rest = QString(caption).remove(cellPattern()).remove("2 × 2").remove(',');
    for (const QString& digits : rest.split(QRegularExpression("\\D+"), Qt::SkipEmptyParts))
        found.push_back(digits.toInt());
    return found;
}

Telling::Telling(Subject subject, Settings settings, std::uint64_t seed)
    : view_{0, std::move(settings), {}, seed}, scene_(buildScene({std::move(subject), view_}).value()) {
    if (scene_->refusal) qFatal("%s", scene_->refusal->cause.c_str());
}

bool areNeighbors(Cell one, Cell other) {
    return std::abs(one.row - other.row) + std::abs(one.column - other.column) == 1;
}

bool holdsDomino(const Board& board, Cell one, Cell other) {
    return isHalf(board[one]) && neighborOf(one, towardPartner(board[one])) == other;
}

std::set<Cell> cellsThatDiffer(const Board& one, const Board& other) {
    std::set<Cell> cells;
    for (const Cell cell : cellsOf(one)) {
        if (one[cell] != other[cell]) cells.insert(cell);
    }
    return cells;
}

bool alternatesOn(const Board& tiling, const std::vector<Cell>& trail) {
    if (trail.size() < 5 || trail.size() % 2 == 0 || trail.front() != trail.back()) return false;
    const bool startsOnDomino = holdsDomino(tiling, trail[0], trail[1]);
    for (std::size_t at = 0; at + 1 < trail.size(); ++at) {
        if (!areNeighbors(trail[at], trail[at + 1]) ||
            holdsDomino(tiling, trail[at], trail[at + 1]) != (startsOnDomino == (at % 2 == 0)))
            return false;
    }
    return true;
}

} // namespace dominoscope::testing
