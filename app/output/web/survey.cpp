#include "app/output/web/survey.h"

#include "app/scene/framing.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace dominoscope::app {

namespace {

/// Keeps the first solid that it is asked for, and draws none.
class SolidCatcher final : public SolidRenderer {
public:
    std::optional<SolidShot> caught;

    [[nodiscard]] bool isWorking() const override { return true; }
    [[nodiscard]] QImage render(const SolidShot& shot) override {
        if (!caught) caught = shot;
        QImage blank(shot.size, QImage::Format_ARGB32_Premultiplied);
        blank.fill(Qt::transparent);
        return blank;
    }
};

class RulerSurface final : public Surface {
public:
    /// Only a surface of pixels is given a renderer's pictures.
    RulerSurface(const SolidCatcher& catcher, bool wantsSolids) : catcher_(catcher), wantsSolids_(wantsSolids) {}

    std::vector<Survey::Part> marks;
    std::optional<QRectF> firstSolid;
    double lastSolidEnd = 0;

    [[nodiscard]] double density() const override { return wantsSolids_ ? 1 : 0; }
    void box(const QRectF& rect, double /*radius*/, const Ink& ink) override { note(rect, ink.width); }
    void disc(QPointF center, double radius, const Ink& ink) override {
        note({center, center}, 2 * radius + ink.width);
    }
    void path(const QPolygonF& points, const Ink& ink) override {
        if (!points.empty()) note(points.boundingRect(), ink.width);
    }
    void text(QPointF anchor, const QString& text, const Lettering& lettering) override {
        if (text.isEmpty()) return;
        // With room to be made a little larger.
        const double width = 1.1 * textWidth(text, 100, lettering.bold) / 100 * lettering.size;
        const double before = lettering.align == Qt::AlignLeft ? 0 : (lettering.align == Qt::AlignRight ? 1 : 0.5);
        note({anchor.x() - before * width, anchor.y() - 0.7 * lettering.size, width, 1.4 * lettering.size}, 0);
        marks.back().smallestText = std::max(1.0, std::round(lettering.size * viewport().scale));
    }
    void image(const QRectF& rect, const QImage& /*image*/) override {
        note(rect, 0);
        if (!catcher_.caught) return;
        // A solid's picture has a clear rim.
        marks.back().box -= QMarginsF(1, 1, 1, 1) * 0.08 * viewport().scale;
        firstSolid = firstSolid.value_or(marks.back().box);
        lastSolidEnd = std::max(lastSolidEnd, marks.back().box.right());
    }
    void tiles(const std::vector<QRectF>& rects, const QColor& /*color*/) override {
        for (const QRectF& rect : rects)
            note(rect, 0);
    }
    void rules(const std::vector<QLineF>& lines, const QColor& /*color*/, double width) override {
        for (const QLineF& line : lines)
            note(QRectF(line.p1(), line.p2()).normalized(), width);
    }

private:
    void note(const QRectF& units, double line) {
        marks.push_back({(viewport().toPixels(units + QMarginsF(1, 1, 1, 1) * line / 2) + QMarginsF(1, 1, 1, 1)) &
                         viewport().area});
    }

    const SolidCatcher& catcher_;
    bool wantsSolids_;
};

} // namespace

void Survey::Part::add(const Part& other) {
    box |= other.box;
    if (other.smallestText > 0 && (smallestText == 0 || other.smallestText < smallestText))
        smallestText = other.smallestText;
}

double Survey::Part::leastWidth() const {
    // The script makes text this much larger before it lets a figure scroll.
    constexpr double kEnlarged = 1.2;
    constexpr double kWidestScrolled = 900;
    const double width = smallestText > 0 ? box.width() * kSmallestWebText / kEnlarged / smallestText : 0;
    return width <= kWidestScrolled ? width : 0;
}

void Survey::add(Part mark) {
    if (mark.box.isEmpty()) return;
    auto at = std::find_if(columns.begin(), columns.end(),
                           [&](const Part& column) { return column.box.right() >= mark.box.left(); });
    for (; at != columns.end() && at->box.left() <= mark.box.right(); at = columns.erase(at))
        mark.add(*at);
    columns.insert(at, mark);
}

void Survey::add(const Survey& other) {
    for (const Part& column : other.columns)
        add(column);
    subjectEnd = std::max(subjectEnd, other.subjectEnd);
}

std::vector<Survey::Part> Survey::parts() const {
    std::vector<Part> fromHereOn(columns.size() + 1);
    for (std::size_t at = columns.size(); at-- > 0;) {
        fromHereOn[at] = fromHereOn[at + 1];
        fromHereOn[at].add(columns[at]);
    }
    std::vector best{fromHereOn.front()};
    if (subjectEnd == 0 && best.front().leastWidth() <= kRoomOnPhone) return best;
    Part before;
    double widestGap = 0;
    for (std::size_t at = 1; at < columns.size(); ++at) {
        before.add(columns[at - 1]);
        const QRectF after = fromHereOn[at].box;
        const double gap = after.left() - before.box.right();
        if (after.left() < subjectEnd || gap <= widestGap ||
            4 * std::min(after.width(), before.box.width()) < std::max(after.width(), before.box.width()))
            continue;
        best = {before, fromHereOn[at]};
        widestGap = gap;
        if (subjectEnd > 0) break;
    }
    return best;
}

Survey surveyOf(const Figure& figure, const Shot& shot) {
    const Scene& scene = figure.scene();
    SolidCatcher catcher;
    RulerSurface ruler(catcher, scene.isSolid());
    Frame frame = figure.frameOf(shot);
    frame.quality.renderer = &catcher;
    const Viewport viewport = viewportOf(scene, frame, QRectF({}, figure.extent()));
    ruler.setViewport(viewport);
    scene.paint(ruler, frame);

    Survey survey{.solid = std::move(catcher.caught)};
    if (ruler.firstSolid)
        survey.subjectEnd = ruler.firstSolid->center().x();
    else if (scene.grid() != nullptr && scene.grid()->grid() != kCubes)
        survey.subjectEnd = viewport.toPixels(scene.shownLayout().extentOf(*scene.grid())).right();
    for (Survey::Part mark : ruler.marks) {
        // The numbers on cubes may go unread, as in the window.
        if (ruler.firstSolid && mark.smallestText < frame.em && mark.box.center().x() < ruler.lastSolidEnd)
            mark.smallestText = 0;
        survey.add(mark);
    }
    return survey;
}

} // namespace dominoscope::app
