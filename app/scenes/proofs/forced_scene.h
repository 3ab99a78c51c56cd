#pragma once

#include "app/scenes/proofs/forcing_layer.h"

namespace dominoscope::app {

/// A board with some dominoes chosen on it, and what those force.
class ForcedScene : public BoardScene {
public:
    /// `start` is `bare` with the chosen dominoes.
    ForcedScene(Board bare, Board start, const Job& job);

    [[nodiscard]] Legend legend(const Frame& frame) const override;

protected:
    [[nodiscard]] const Board& start() const { return start_; }
    [[nodiscard]] const Forcing& forcing() const { return forcing_; }
    [[nodiscard]] const ForcingLayer& layer() const { return layer_; }
    [[nodiscard]] int chosenCount() const { return chosenCount_; }
    [[nodiscard]] bool isChosen(Index at) const { return board().isFree(at) && isHalf(start_[at]); }
    [[nodiscard]] static QColor chosenColor(const Theme& theme) { return theme.compass[1]; }
    /// For dominoes of a tiling that are neither chosen nor forced.
    [[nodiscard]] static QColor waitingColor(const Theme& theme) { return mixed(theme.neutral, theme.lightCell, 0.5); }

    /// The chosen dominoes and the first `laid` forced ones, and on the other cells those of `waiting`, if given.
    void paintForced(const BoardPainter& painter, const Frame& frame, int laid, const Board* waiting = nullptr) const;
    void paintStars(const BoardPainter& painter, Surface& surface, const Theme& theme) const;
    [[nodiscard]] Control numbersControl() const { return layer_.numbersControl(); }
    /// How the forcing ends, as a sentence.
    [[nodiscard]] QString outcome() const;
    [[nodiscard]] QString describe(Index at, const Frame& frame) const override;

private:
    Board start_;
    Forcing forcing_;
    ForcingLayer layer_;
    int chosenCount_;
};

} // namespace dominoscope::app
