#pragma once

#include "app/scenes/board/board_scene.h"
#include "app/scenes/board/piece_layer.h"
#include "app/scenes/pieces/side_figure.h"
#include "core/document/tray_edits.h"
#include "core/pieces/count.h"
#include "core/pieces/proving/argument.h"

namespace dominoscope::app {

/// A board with a tray. On its own it shows the pieces that were laid and the one in hand.
class PieceScene : public BoardScene {
public:
    /// Whether there is room for a `SideFigure`. The window keeps one that an export can spare, so that the board does
    /// not move under a stroke that changes the verdict.
    enum class Side : std::uint8_t { None, InWindow, Always };

    PieceScene(const Subject& subject, Side side);

    [[nodiscard]] QRectF bounds(const Frame& frame) const override;
    [[nodiscard]] Legend legend(const Frame& frame) const override;

protected:
    /// The cells and the pieces that are left.
    [[nodiscard]] const pieces::Remainder& left() const { return left_; }
    [[nodiscard]] const pieces::Tray& tray() const { return left_.tray; }
    [[nodiscard]] const PieceLayer& laid() const { return laid_; }

    void paintBoard(const BoardPainter& painter, Surface& surface, const Frame& frame) const final;
    void paintBeside(Surface& surface, const Frame& frame) const final;
    /// Draws the cells, with `paintGround`, and what the story puts on them.
    virtual void paintStory(const BoardPainter& painter, Surface& surface, const Frame& frame) const {
        paintGround(painter, surface, frame);
    }
    virtual void paintSide(SideFigure& /*side*/, const Frame& /*frame*/) const {}
    [[nodiscard]] QString describe(Index at, const Frame& frame) const override;

    /// The cells in `colors`, if any, with `patterns`; and the pieces that were laid.
    void paintGround(const BoardPainter& painter, Surface& surface, const Frame& frame,
                     const pieces::Coloring& colors = {}, bool patterns = true) const;
    void paintWeights(const BoardPainter& painter, Surface& surface, const Frame& frame,
                      const pieces::WeightProof& proof, bool asNumbers, pieces::Scoring scoring = {}) const;
    void paintTiling(const BoardPainter& painter, Surface& surface, const Frame& frame, const PieceLayer& layer,
                     double grown = 1) const;
    /// All that covers the board once `rest` is laid.
    [[nodiscard]] pieces::Tiling wholeTiling(const pieces::Tiling& rest) const;
    /// Lists how many of each piece a tiling has.
    void paintPiecesUsed(SideFigure& side, const Frame& frame, const PieceLayer& tiling) const;
    /// The piece in hand under the pointer, or else where it was dragged to, if it fits there.
    [[nodiscard]] std::optional<pieces::Placement> probeOf(const Frame& frame) const;
    /// An outline over a coloring, with what it covers in a badge.
    void paintProbe(Surface& surface, const Theme& theme, const std::vector<Cell>& cells, const QString& covered) const;
    [[nodiscard]] Specimen specimenOf(const pieces::Placement& placement, const QString& label,
                                      const pieces::Coloring& colors) const;

    void addHandControls(Control::Group group = Control::Group::Hand);
    void addSearchControl(const Settings& settings);

private:
    [[nodiscard]] bool hasSide(const Frame& frame) const {
        return !frame.narrow && (side_ == Side::Always || (side_ == Side::InWindow && frame.live));
    }
    /// The size of the side figure follows from it.
    [[nodiscard]] QRectF roomOfBoard(const Frame& frame) const;
    [[nodiscard]] Looks looksOf(const BoardPainter& painter, const Theme& theme, const pieces::Coloring& colors) const;
    void paintLaid(const BoardPainter& painter, Surface& surface, const Theme& theme) const;
    void paintHand(Surface& surface, const Frame& frame) const;

    pieces::Remainder left_;
    PieceLayer laid_;
    Side side_;
    /// A domino is dragged, not held.
    bool holdsPiece_;
};

/// "Can T tetrominoes cover these 100 cells?"
[[nodiscard]] QString questionAbout(const pieces::Remainder& left);
[[nodiscard]] Tally tallyOf(const pieces::Remainder& left, pieces::Selection selection, const Settings& settings);

} // namespace dominoscope::app
