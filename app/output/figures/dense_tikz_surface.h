#pragma once

#include "app/output/figures/tikz_surface.h"

namespace dominoscope::app {

/// Holds some ten times as many cells as its base. Cells and dominoes of one color share their paths, in PGF's own
/// commands and in points, and dominoes are square.
class DenseTikzSurface final : public TikzSurface {
public:
    using TikzSurface::TikzSurface;

    [[nodiscard]] QString finish() override;
    [[nodiscard]] bool metDominoes() const { return dominoLine_ > 0; }
    void setViewport(const Viewport& viewport) override;
    void tiles(const std::vector<QRectF>& rects, const QColor& color) override;
    void rules(const std::vector<QLineF>& lines, const QColor& color, double width) override;
    void domino(const DominoShape& shape) override;
    void copies(const QPolygonF& shape, const std::vector<QPointF>& places, const Ink& ink) override;

private:
    void add(const QString& line, std::int64_t words) override;
    /// Calls `macro` with two pairs of numbers for each of `rects`.
    void addPaths(const char* macro, const std::vector<QRectF>& rects, const Ink& ink);
    /// Fills and strokes `parts`, which are calls of PGF's own commands.
    void addParts(const QStringList& parts, const Ink& ink, int wordsEach);
    void addWaitingDominoes();

    /// Those that came in a row, by their fill and their edge.
    std::map<std::pair<QRgb, QRgb>, std::vector<QRectF>> waiting_;
    double dominoLine_ = 0;
};

} // namespace dominoscope::app
