#include "app/output/web/survey.h"

#include "app/scene/framing.h"

#include <algorithm>
#include <array>
#include <span>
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
    std::vector<QRectF> solids;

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
        const double width = 1.2 * textWidth(text, 100, lettering.bold) / 100 * lettering.size;
        const double before = lettering.align == Qt::AlignLeft ? 0 : (lettering.align == Qt::AlignRight ? 1 : 0.5);
        note({anchor.x() - before * width, anchor.y() - 0.7 * lettering.size, width, 1.4 * lettering.size}, 0);
        marks.back().textSizes.set(std::clamp(qRound(lettering.size * viewport().scale), 1, 127));
    }
    void image(const QRectF& rect, const QImage& /*image*/) override {
        note(rect, 0);
        if (!catcher_.caught) return;
        // A solid's picture has a clear rim.
        marks.back().box -= QMarginsF(1, 1, 1, 1) * 0.08 * viewport().scale;
        solids.push_back(marks.back().box);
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

using SurveyParts = std::vector<Survey::Part>;

Survey::Part allOfParts(std::span<const Survey::Part> parts) {
    Survey::Part whole;
    for (const Survey::Part& part : parts)
        whole.add(part);
    return whole;
}

double gapBefore(const SurveyParts& columns, std::size_t at) {
    return columns[at].box.left() - columns[at - 1].box.right();
}

/// In two, unless one would be a mere margin of the other.
std::optional<SurveyParts> cutBefore(const SurveyParts& columns, std::size_t at) {
    const SurveyParts two{allOfParts(std::span(columns).first(at)), allOfParts(std::span(columns).subspan(at))};
    const double ratio = two[0].box.width() / two[1].box.width();
    return ratio > 0.25 && ratio < 4 ? std::optional(two) : std::nullopt;
}

/// Equal gaps are those of a table, which must stay whole.
std::optional<SurveyParts> cutAtTheOneWideGap(const SurveyParts& columns) {
    for (std::size_t at = 1; at < columns.size(); ++at) {
        bool standsOut = true;
        for (std::size_t other = 1; other < columns.size(); ++other)
            standsOut = standsOut && (other == at || gapBefore(columns, at) > 1.5 * gapBefore(columns, other));
        if (standsOut) return cutBefore(columns, at);
    }
    return {};
}

/// As many layers side by side as a phone can read.
SurveyParts cutBetweenLayers(const SurveyParts& columns, double gap) {
    SurveyParts layers;
    for (std::size_t at = 0; at < columns.size(); ++at) {
        if (at == 0 || gapBefore(columns, at) >= gap) layers.emplace_back();
        layers.back().add(columns[at]);
    }
    SurveyParts parts;
    for (const Survey::Part& layer : layers) {
        if (parts.empty() || allOfParts(std::array{parts.back(), layer}).leastWidth() > kRoomOnPhone)
            parts.emplace_back();
        parts.back().add(layer);
    }
    return parts;
}

/// Empty unless the other marks lie below the solid, and are more than its label.
Survey::Part solidAbove(const SurveyParts& marks, const QRectF& solid) {
    Survey::Part above;
    Survey::Part below;
    for (const Survey::Part& mark : marks)
        (mark.box.center().y() < solid.bottom() ? above : below).add(mark);
    return below.box.height() > above.box.height() / 4 && above.box.bottom() <= below.box.top() ? above
                                                                                                : Survey::Part();
}

} // namespace

void Survey::Part::add(const Part& other) {
    box |= other.box;
    textSizes |= other.textSizes;
}

double Survey::Part::leastWidth() const {
    // The script makes text this much larger before it lets a figure scroll.
    constexpr double kEnlarged = 1.2;
    constexpr double kWidestScrolled = 700;
    for (std::size_t size = 1; size < textSizes.size(); ++size) {
        const double width = box.width() * kSmallestWebText / kEnlarged / static_cast<double>(size);
        if (textSizes[size] && width <= kWidestScrolled) return width;
    }
    return 0;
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
    above.add(other.above);
    for (const Part& column : other.columns)
        add(column);
    subjectEnd = std::max(subjectEnd, other.subjectEnd);
    layerGap = std::max(layerGap, other.layerGap);
}

std::vector<Survey::Part> Survey::parts() const {
    const Part whole = allOfParts(columns);
    if (!above.box.isEmpty()) {
        if (above.box.intersects(whole.box)) return {allOfParts(std::array{above, whole})};
        SurveyParts all = layerGap > 0 ? cutBetweenLayers(columns, layerGap) : SurveyParts{whole};
        all.insert(all.begin(), above);
        return all;
    }
    for (std::size_t at = 1; at < columns.size() && subjectEnd > 0; ++at) {
        std::optional<SurveyParts> two = columns[at].box.left() >= subjectEnd ? cutBefore(columns, at) : std::nullopt;
        if (!two) continue;
        if (layerGap == 0) return *two;
        SurveyParts all = cutBetweenLayers({columns.begin() + static_cast<int>(at), columns.end()}, layerGap);
        all.insert(all.begin(), two->front());
        return all;
    }
    if (subjectEnd > 0 || whole.leastWidth() <= kRoomOnPhone) return {whole};
    return layerGap > 0 ? cutBetweenLayers(columns, layerGap)
                        : cutAtTheOneWideGap(columns).value_or(SurveyParts{whole});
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
    if (figure.document().subject.board().grid() == kCubes) survey.layerGap = 0.6 * viewport.scale;
    if (!ruler.solids.empty()) {
        survey.subjectEnd = ruler.solids.front().center().x();
        survey.above = solidAbove(ruler.marks, ruler.solids.front());
    } else if (scene.grid() != nullptr && survey.layerGap == 0) {
        survey.subjectEnd = viewport.toPixels(scene.shownLayout().extentOf(*scene.grid())).right();
    }
    survey.above.textSizes.reset();
    for (Survey::Part mark : ruler.marks) {
        // The numbers on cubes may go unread, as in the window.
        const auto holdsIt = [&](const QRectF& solid) { return solid.contains(mark.box.center()); };
        if (std::any_of(ruler.solids.begin(), ruler.solids.end(), holdsIt)) mark.textSizes.reset();
        if (!holdsIt(survey.above.box)) survey.add(mark);
    }
    return survey;
}

} // namespace dominoscope::app
