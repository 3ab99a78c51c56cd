#pragma once

#include "app/scenes/pieces/piece_scene.h"

namespace dominoscope::app {

/// The same board twice, each under a title: side by side, or one above the other if it is long. The first can be
/// drawn on. On its own it shows them bare.
class HalvesScene : public PieceScene {
public:
    enum class Half : std::uint8_t { Built, Bound };

    /// Nothing may be laid on the subject.
    explicit HalvesScene(const Subject& subject);

    [[nodiscard]] QRectF bounds(const Frame& frame) const override;
    [[nodiscard]] Spot spotAt(QPointF point, const Frame& frame) const override;

protected:
    /// The board's corner is at the origin.
    virtual void paintHalf(Half half, const BoardPainter& painter, Surface& surface, const Frame& frame) const;
    [[nodiscard]] virtual QString titleOf(Half /*half*/, const Frame& /*frame*/) const { return {}; }
    /// The one that the caption is about, which a box shows in space.
    [[nodiscard]] virtual Half spokenHalf(const Frame& /*frame*/) const { return Half::Built; }
    [[nodiscard]] virtual QString describeIn(Half half, Index at, const Frame& frame) const;

    /// Across the middle of a board that has nothing else to show.
    void paintNotice(Surface& surface, const Frame& frame, const QString& text) const;

    [[nodiscard]] bool showsCoordinates(const Frame& /*frame*/) const override { return false; }
    [[nodiscard]] bool showsMarks() const override { return false; }

private:
    void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const final;
    void paintTitle(Half half, Surface& surface, const Frame& frame) const;
    /// From the first board to the second.
    [[nodiscard]] QPointF shift(const Frame& frame) const;

    /// The size of a title, and one board with its title, in cells.
    double lettering_;
    QRectF panel_;
};

} // namespace dominoscope::app
