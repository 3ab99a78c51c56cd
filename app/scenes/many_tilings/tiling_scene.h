#pragma once

#include "app/scenes/board/lozenge_words.h"
#include "app/scenes/many_tilings/arctic_circle.h"
#include "app/scenes/many_tilings/tiling_stories.h"
#include "core/heights/heights.h"
#include "core/sampling/compass.h"
#include "core/sampling/sampler.h"

namespace dominoscope::app {

/// A tiling that the user can ask for by name: "random", "other", "lowest" or "highest".
struct NamedTiling {
    Board board;
    /// What it is, as a sentence.
    QString account;
    ArcticCircle circle = {};
};
[[nodiscard]] Result<NamedTiling> tilingNamed(const std::string& name, const Document& document, const Job& job);
[[nodiscard]] Control tilingChoice(const Setting<std::string>& setting, const QString& label);

/// The tiling that a document shows, its flips done, and the board that it is a tiling of.
struct ShownTiling {
    Board fixed;
    Board tiling;
};
/// A board that is all dominoes is its own tiling.
[[nodiscard]] Result<ShownTiling> shownTiling(const Document& document, const Job& job);

/// Shows whole tilings in four colors, or lozenges in three, with their heights.
class TilingScene : public BoardScene {
public:
    explicit TilingScene(Board start) : BoardScene(std::move(start)), compass_(board()) {}

    [[nodiscard]] Legend legend(const Frame& frame) const override;

    [[nodiscard]] QMarginsF margins(const Frame& frame) const override {
        return frame.options[setting::kHeights] ? QMarginsF(1.2, 1.2, 1.2, 1.2) : BoardScene::margins(frame);
    }

protected:
    /// Two sets of numbers along the edge would be mistaken for each other.
    [[nodiscard]] bool showsCoordinates(const Frame& frame) const override {
        return frame.coordinates && !frame.options[setting::kHeights];
    }
    [[nodiscard]] std::vector<Control> heightControls() const;

    [[nodiscard]] const Compass& compass() const { return compass_; }
    /// Without heights, the four colors stay whatever the settings say.
    [[nodiscard]] virtual bool hasHeights() const { return true; }
    /// Lattice paths can lie over the dominoes, which then are pale.
    [[nodiscard]] virtual bool showsPaths() const { return false; }

    /// `heights` may be null if no overlay needs them.
    void paintTiling(const BoardPainter& painter, const Frame& frame, const Board& tiling,
                     const Heights* heights) const;
    /// If they are asked for and there is room, with a patch on each dark cell, since the rule depends on those.
    void paintHeightNumbers(const BoardPainter& painter, Surface& surface, const Frame& frame,
                            const Heights& heights) const;

private:
    Compass compass_;
};

/// Why there are no heights to draw.
[[nodiscard]] QString manyValuedNote(const Board& board, const Heights& heights);

/// The sum of the heights at a domino's four corners.
[[nodiscard]] int dominoHeight(const Heights& heights, const Board& tiling, Index half);

} // namespace dominoscope::app
