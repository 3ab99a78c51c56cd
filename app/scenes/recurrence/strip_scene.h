#pragma once

#include "app/scenes/board/board_scene.h"
#include "core/pieces/recurrence/recurrence.h"

namespace dominoscope::app {

/// The size of the text in a strip's figure, in its units.
inline constexpr double kStripText = 0.8;

/// In the figure's units.
[[nodiscard]] double stripTextWidth(const QString& text, double size = kStripText, bool bold = false);

/// A figure about all strips that are as high as the board. It does not show the board itself.
class StripScene : public BoardScene {
public:
    StripScene(const Subject& subject, pieces::StripCount count);

    [[nodiscard]] const Board* grid() const override { return nullptr; }
    [[nodiscard]] QMarginsF margins(const Frame& /*frame*/) const override { return {}; }
    [[nodiscard]] Spot spotAt(QPointF /*point*/, const Frame& /*frame*/) const override { return {}; }
    void paint(Surface& surface, const Frame& frame) const final;

protected:
    virtual void paintFigure(Surface& surface, const Frame& frame) const = 0;
    [[nodiscard]] const pieces::StripCount& count() const { return count_; }

private:
    pieces::StripCount count_;
};

} // namespace dominoscope::app
