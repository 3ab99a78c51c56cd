#pragma once

#include "app/scene/scene.h"

namespace dominoscope::app {

[[nodiscard]] const Theme& pencilTheme();

/// A document as it prints. Lengths are in points.
class PaperFigure {
public:
    /// `document` must outlive it.
    explicit PaperFigure(const Document& document, const Theme& theme = pencilTheme());

    void dropCoordinates() { frame_.coordinates = false; }
    [[nodiscard]] bool isGrid() const { return scene_->grid() != nullptr; }
    [[nodiscard]] QSizeF sizeAt(double cell) const;
    /// The largest cell with which it fits, up to one that suits a pencil.
    [[nodiscard]] double cellIn(QSizeF room) const;
    /// Gives the area that it took.
    QRectF paint(Surface& surface, QPointF corner, double cell) const;

private:
    std::unique_ptr<Scene> scene_;
    Frame frame_;
};

} // namespace dominoscope::app
