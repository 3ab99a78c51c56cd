#pragma once

#include "app/paint/board_painter.h"
#include "core/sizes/rules/theorem.h"

namespace dominoscope::app {

/// Draws one thing about a theorem into a panel, with a line above it and a few below.
class RulePicture {
public:
    /// All must outlive it.
    RulePicture(Surface& surface, const Theme& theme, const sizes::Theorem& theorem, const QRectF& panel);

    /// The board that was asked about, with the lines that are repeated.
    void paintAsked(const Board& board, sizes::Size repeated);
    /// The cell of that picture at a point of the panel.
    [[nodiscard]] static Cell cellAt(const Board& board, const QRectF& panel, QPointF point);

    /// The tiling or the proof of one size. A large one is shortened.
    void paintSize(sizes::Size size);
    /// A rule's first tiling, with its bands as far `grown` as 0 to 1 says.
    void paintGrowth(const sizes::Rule& rule, double grown);
    /// Why a rule holds at one of its sizes.
    void paintRule(const sizes::Rule& rule, sizes::Size size);

private:
    /// From the panel's units to those of something `extent` large in the middle of `room`.
    [[nodiscard]] static Viewport fitted(QSizeF extent, const QRectF& room);
    [[nodiscard]] static QRectF roomIn(const QRectF& panel);
    /// Calls `paint` in the units of each of `count` like things, set out in the panel.
    void paintEach(int count, QSizeF extent, const std::function<void(int)>& paint);
    void label(const QString& above, const QStringList& below = {});
    void paintCells(const Board& board, const std::function<QColor(Cell)>& tintOf);

    void paintTiling(const sizes::Rule& rule, sizes::Size size);
    void paintBands(const sizes::Rule& rule, sizes::Size copies, double grown);
    void paintArea(const Board& board, int unit);
    void paintColoring(const Board& board, const sizes::PeriodicColoring& coloring);
    void paintCases(const sizes::SizeClass& sizes, const sizes::CornerCases& cases, const QString& title);
    void paintEnds(const sizes::Frontiers& frontiers, sizes::Size size, const QString& title);

    Surface& surface_;
    const Theme& theme_;
    const sizes::Theorem& theorem_;
    QRectF panel_;
    /// What the last picture took of the panel.
    QRectF used_;
};

[[nodiscard]] QString sizeName(sizes::Size size);

} // namespace dominoscope::app
