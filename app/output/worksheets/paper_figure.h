#pragma once

#include "app/scene/scene.h"

namespace dominoscope::app {

[[nodiscard]] const Theme& pencilTheme();

/// Equal pictures in rows.
struct Tiled {
    double cell = 0;
    int across = 1;
    QSizeF pitch = {};

    [[nodiscard]] QPointF cornerOf(int number) const {
        const int row = number / across;
        return {number % across * pitch.width(), row * pitch.height()};
    }
};

/// The rows that give the largest cell, for pictures of so many `cells` and a `margin`.
[[nodiscard]] Tiled tiledIn(QSizeF room, int count, QSizeF cells, QSizeF margin, double largestCell);

/// A document as it prints, where a box is its layers. Lengths are in points.
class PaperFigure {
public:
    /// `document` must outlive it.
    explicit PaperFigure(const Document& document, const Theme& theme = pencilTheme());

    void dropCoordinates() { frame_.coordinates = false; }
    [[nodiscard]] bool isGrid() const { return scene_->grid() != nullptr; }
    /// In cells.
    [[nodiscard]] QSizeF extent() const;
    [[nodiscard]] QSizeF sizeAt(double cell) const;
    /// The largest cell with which it fits, up to one that suits a pencil.
    [[nodiscard]] double cellIn(QSizeF room) const;
    /// Gives the area that it took.
    QRectF paint(Surface& surface, QPointF corner, double cell) const;

private:
    std::unique_ptr<Scene> scene_;
    Frame frame_;
    /// Those that the scene does not mark itself.
    std::vector<Cell> holes_;
};

} // namespace dominoscope::app
