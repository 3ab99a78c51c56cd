#pragma once

#include "app/paint/legend_painter.h"
#include "core/sizes/rules/theorem.h"
#include "core/sizes/shapes/shape_table.h"

namespace dominoscope::app {

/// The first sizes of a family, each with a mark for its reason. It fills `kSide` units each way from the origin.
class SizeTable {
public:
    static constexpr double kSide = 13;

    explicit SizeTable(const sizes::Theorem& theorem);
    explicit SizeTable(const sizes::ShapeTable& table);

    /// Sizes for which `isDim` holds are drawn pale.
    void paint(Surface& surface, const Theme& theme, const std::function<bool(sizes::Size)>& isDim) const;
    /// Does nothing if the size is past the table.
    void paintFrame(Surface& surface, sizes::Size size, const QColor& color) const;
    [[nodiscard]] std::optional<sizes::Size> sizeAt(QPointF point) const;
    /// Only the marks that the table has.
    [[nodiscard]] Legend legend(const Theme& theme) const;
    [[nodiscard]] std::string csv() const;

private:
    enum class Mark : std::uint8_t { First, Tiled, Grown, Area, Coloring, Cases, Sweep, Seen, Open };
    struct Entry {
        sizes::Size size;
        QRectF box;
        Mark mark = Mark::Open;
        std::string_view reason = {};
    };

    /// In lines of 12, for the sizes at `count` lengths from `first` on.
    void addLines(int first, int count, const std::function<sizes::Size(int)>& sizeAt);
    void addSquare(sizes::Size first, int count);
    static void markBy(const sizes::Theorem& theorem, Entry& entry);
    [[nodiscard]] static LegendEntry lookOf(Mark mark, const Theme& theme);

    std::vector<Entry> entries_;
    std::vector<std::pair<QPointF, QString>> numbers_;
    /// Beside the numbers: "M", "N".
    std::vector<std::pair<QPointF, QString>> letters_;
    double cell_ = 1;
};

} // namespace dominoscope::app
