#pragma once

#include "app/scene/frame.h"
#include "app/scenes/board/piece_layer.h"
#include "app/scenes/pieces/case_pictures.h"
#include "core/pieces/optima/words/telling.h"

namespace dominoscope::app {

/// Two boards leave cells small early, and a tint does not tell neighbors apart. So this gives shapes an edge where
/// the painter has dropped its detail, as long as they are few.
void paintSmallEdges(const BoardPainter& painter, Surface& surface, const std::vector<pieces::Placement>& shapes,
                     const QColor& color);

/// The picture of a bound's proof: colors and numbers in the cells, places, parts or cases.
class BoundLayer {
public:
    /// `board` must outlive it.
    BoundLayer(const Board& board, const pieces::Tray& tray, pieces::optima::BoundProof proof);
    BoundLayer(const BoundLayer&) = delete;
    BoundLayer& operator=(const BoundLayer&) = delete;

    /// For the ground, which is drawn first. Empty if the cells are plain.
    [[nodiscard]] const pieces::Coloring& colors() const { return colors_; }
    [[nodiscard]] bool hasNumbers() const { return !numbers_.empty(); }
    /// Places or parts that share no cell.
    [[nodiscard]] const PieceLayer& shapes() const { return shapes_; }
    [[nodiscard]] bool hasParts() const { return std::holds_alternative<pieces::optima::Regions>(proof_); }

    void paint(const BoardPainter& painter, Surface& surface, const Frame& frame,
               const pieces::optima::Beat& beat) const;
    /// Nothing unless the proof is a tree of several cases.
    [[nodiscard]] std::optional<SmallBoards> allCases(const Theme& theme) const;
    /// The heavier a cell, the deeper its tint.
    [[nodiscard]] Looks tinted(Looks looks, const Theme& theme) const;
    [[nodiscard]] bool hasTints() const { return heaviest_ > 0; }
    /// Empty if the proof has nothing on this cell.
    [[nodiscard]] QString describe(Index at) const;

private:
    void takeWeights(const pieces::optima::Weighing& weighing);
    void takeWeights(const pieces::WeightProof& proof, const pieces::Tray& tray);
    [[nodiscard]] QColor groundOf(Index at, const Theme& theme) const;
    void paintNumbers(const BoardPainter& painter, const Theme& theme) const;
    void paintParts(const BoardPainter& painter, Surface& surface, const Theme& theme,
                    const pieces::optima::Beat& beat) const;
    void paintWeightedPlaces(const BoardPainter& painter, Surface& surface, const Theme& theme,
                             const pieces::optima::Places& places, const pieces::optima::Beat& beat) const;

    const Board& board_;
    pieces::optima::BoundProof proof_;
    pieces::Coloring colors_;
    std::vector<std::int64_t> numbers_;
    std::int64_t heaviest_ = 0;
    std::optional<CasePictures> cases_;
    PieceLayer shapes_;
    /// For each of the shapes, if they are parts.
    std::vector<int> needs_;
};

} // namespace dominoscope::app
