#pragma once

#include "app/scenes/pieces/small_boards.h"
#include "core/pieces/proofs/coloring.h"

namespace dominoscope::app {

/// With a true minus sign.
[[nodiscard]] QString signedNumeral(std::int64_t number);

/// A small picture of a piece, with a line below it.
struct Specimen {
    std::vector<Cell> cells;
    QString label;
    /// The brush's color of each cell, or a number to write in it. With neither, it is a piece in `fill`.
    std::vector<int> colors = {};
    std::vector<int> numbers = {};
    QColor fill = {};
    bool current = false;
};

/// The column beside a board that holds the rest of a proof. It is part of the figure, and so of every export. Its
/// size follows from the board's alone, so that the board stays put while it is drawn on. Parts are added from the top.
class SideFigure {
public:
    /// In cells, for a board that is drawn in `board`.
    [[nodiscard]] static QRectF areaBeside(const QRectF& board);

    SideFigure(Surface& surface, const Theme& theme, const QRectF& board, Grid grid);
    SideFigure(const SideFigure&) = delete;
    SideFigure& operator=(const SideFigure&) = delete;
    ~SideFigure();

    void heading(const QString& text);
    /// `weights` may be empty.
    void colorCounts(const pieces::ColorCounts& counts, const std::vector<int>& weights);
    /// As large as fits in `height`, out of 10.
    void specimens(const std::vector<Specimen>& all, double height);
    /// Dots at the totals that can be reached, and a cross at the one that is needed.
    void numberLine(const std::vector<std::int64_t>& reachable, std::int64_t needed);
    /// They take all the room that is left.
    void smallBoards(const SmallBoards& boards);

private:
    /// Draws what follows with cells of `size`, the first at `corner`.
    void zoomTo(QPointF corner, double size);
    /// The box of a specimen's picture, in its cells.
    [[nodiscard]] QRectF extentOf(const Specimen& specimen) const;
    void paintSpecimen(const Specimen& specimen);

    Surface& surface_;
    const Theme& theme_;
    Grid grid_;
    Viewport whole_;
    Viewport own_;
    double top_ = 0;
};

} // namespace dominoscope::app
