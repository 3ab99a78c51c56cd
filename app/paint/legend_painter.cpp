#include "app/paint/legend_painter.h"

#include <QLineF>
#include <algorithm>

namespace dominoscope::app {

namespace {
// In ems.
constexpr double kLegendLine = 1.6;
constexpr double kWrappedPitch = 1.2;
constexpr double kLabelIndent = 1.35;
} // namespace

void paintSymbol(Surface& surface, const Theme& theme, const LegendEntry& entry, QPointF middle, double em) {
    const double half = em * 0.5;
    const QRectF box(middle - QPointF(half, half), QSizeF(em, em));
    switch (entry.shape) {
    case LegendEntry::Shape::Swatch: return surface.box(box, em * 0.2, {entry.color, theme.softInk, em * 0.06});
    case LegendEntry::Shape::Triangle:
        return surface.path({{{middle.x(), box.top()}, box.bottomRight(), box.bottomLeft()}}, {entry.color});
    case LegendEntry::Shape::Ring: return surface.disc(middle, half * 0.8, stroke(entry.color, em * 0.17));
    case LegendEntry::Shape::Dot: return surface.disc(middle, half, {entry.color, theme.softInk, em * 0.06});
    case LegendEntry::Shape::Dashes: return surface.box(box, em * 0.2, stroke(entry.color, em * 0.11, true));
    case LegendEntry::Shape::Star: {
        QPolygonF star;
        for (int point = 0; point < 10; ++point)
            star << middle + QLineF::fromPolar(half * (point % 2 == 0 ? 1.1 : 0.48), 90 + 36 * point).p2();
        return surface.path(star, {entry.color});
    }
    case LegendEntry::Shape::Check:
        return surface.path({{middle + QPointF(-0.8, 0) * half, middle + QPointF(-0.25, 0.6) * half,
                              middle + QPointF(0.8, -0.7) * half}},
                            stroke(entry.color, em * 0.18));
    case LegendEntry::Shape::Minus:
        return surface.path({{middle - QPointF(half / 2, 0), middle + QPointF(half / 2, 0)}},
                            stroke(entry.color, em * 0.12));
    case LegendEntry::Shape::Arrowheads:
        for (const double way : {-half, half})
            surface.path(
                {{middle + QPointF(0.2, -0.6) * way, middle + QPointF(way, 0), middle + QPointF(0.2, 0.6) * way}},
                {entry.color});
        return;
    case LegendEntry::Shape::Cross:
        for (const double sign : {0.7, -0.7})
            surface.path({{middle - QPointF(half * 0.7, half * sign), middle + QPointF(half * 0.7, half * sign)}},
                         stroke(entry.color, em * 0.16));
    }
}

LegendLayout::LegendLayout(Legend legend, double width, double em, bool centered)
    : legend_(std::move(legend)), em_(em) {
    const double lineHeight = em * kLegendLine;
    double x = 0;
    std::size_t lineStart = 0;
    const auto endLine = [&] {
        double tallest = 0;
        for (; lineStart < boxes_.size(); ++lineStart) {
            boxes_[lineStart].translate(centered ? (width - x + em) / 2 : 0, 0);
            tallest = std::max(tallest, boxes_[lineStart].height());
        }
        x = 0;
        height_ += tallest;
    };
    const auto place = [&](double length, qsizetype lines = 1) {
        if (x + length > width) endLine();
        boxes_.emplace_back(x, height_, length, lineHeight + static_cast<double>(lines - 1) * kWrappedPitch * em);
        x += length + em;
    };
    for (const LegendEntry& entry : legend_.entries) {
        const double whole = em * kLabelIndent + textWidth(entry.label, em);
        labels_.push_back(whole <= width ? QStringList(entry.label)
                                         : wrapped(entry.label, em, std::max(width - em * kLabelIndent, 4 * em)));
        place(std::min(whole, width), labels_.back().size());
    }
    if (!legend_.rampFrom.isEmpty()) place(std::min(width, em * 10 + textWidth(legend_.rampFrom + legend_.rampTo, em)));
    endLine();
}

const LegendEntry* LegendLayout::entryAt(QPointF point) const {
    for (std::size_t at = 0; at < legend_.entries.size(); ++at) {
        if (boxes_[at].contains(point)) return &legend_.entries[at];
    }
    return nullptr;
}

void LegendLayout::paint(Surface& surface, const Theme& theme, QPointF corner) const {
    const Lettering lettering{em_, theme.softInk, false, Qt::AlignLeft};
    for (std::size_t at = 0; at < legend_.entries.size(); ++at) {
        const QPointF start = corner + boxes_[at].topLeft() + QPointF(0, em_ * kLegendLine / 2);
        paintSymbol(surface, theme, legend_.entries[at], start + QPointF(em_ * 0.55, 0), em_);
        for (int line = 0; line < labels_[at].size(); ++line)
            surface.text(start + QPointF(kLabelIndent, line * kWrappedPitch) * em_, labels_[at][line], lettering);
    }
    if (legend_.rampFrom.isEmpty()) return;
    const QRectF box = boxes_.back().translated(corner);
    surface.text({box.left(), box.center().y()}, legend_.rampFrom, lettering);
    surface.text({box.right(), box.center().y()}, legend_.rampTo, {em_, theme.softInk, false, Qt::AlignRight});
    const QRectF bar = box.adjusted(textWidth(legend_.rampFrom, em_) + em_ / 2, em_ * 0.4,
                                    -textWidth(legend_.rampTo, em_) - em_ / 2, -em_ * 0.4);
    constexpr int kSmoothShades = 32;
    std::vector<QColor> shades = legend_.rampShades;
    for (int shade = 0; shade < kSmoothShades && legend_.rampShades.empty(); ++shade)
        shades.push_back(theme.ramp(shade / (kSmoothShades - 1.0)));
    const double width = bar.width() / static_cast<double>(shades.size());
    for (int shade = 0; shade < std::ssize(shades); ++shade)
        surface.tiles({QRectF(bar.left() + width * shade, bar.top(), width, bar.height())}, shades[shade]);
}

} // namespace dominoscope::app
