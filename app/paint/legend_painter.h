#pragma once

#include "app/paint/surface.h"
#include "app/paint/theme.h"
#include "core/document/setting.h"

namespace dominoscope::app {

struct LegendEntry {
    enum class Shape : std::uint8_t { Swatch, Triangle, Ring, Dashes, Cross, Dot, Star, Check, Minus, Arrowheads };
    QColor color;
    QString label;
    Shape shape = Shape::Swatch;
    /// What a click on it sets.
    Settings click = {};
    friend bool operator==(const LegendEntry&, const LegendEntry&) = default;
};

/// An entry's mark, `em` wide.
void paintSymbol(Surface& surface, const Theme& theme, const LegendEntry& entry, QPointF middle, double em);

struct Legend {
    std::vector<LegendEntry> entries = {};
    /// The ends of the theme's ramp, if it is in use.
    QString rampFrom = {};
    QString rampTo = {};
    /// The ramp's colors, where the figure has only certain ones.
    std::vector<QColor> rampShades = {};
    friend bool operator==(const Legend&, const Legend&) = default;
};

/// A legend flowed into lines of a given width, in pixels.
class LegendLayout {
public:
    LegendLayout(Legend legend, double width, double em, bool centered);

    [[nodiscard]] double height() const { return height_; }
    [[nodiscard]] const LegendEntry* entryAt(QPointF point) const;
    void paint(Surface& surface, const Theme& theme, QPointF corner) const;

private:
    Legend legend_;
    double em_;
    double height_ = 0;
    /// One for each entry, then one for the ramp.
    std::vector<QRectF> boxes_;
    /// The lines of each entry.
    std::vector<QStringList> labels_;
};

} // namespace dominoscope::app
