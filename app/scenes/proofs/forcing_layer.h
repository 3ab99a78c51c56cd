#pragma once

#include "app/scenes/board/board_scene.h"
#include "core/tiling/forcing.h"

namespace dominoscope::app {

/// The forced dominoes of a board at any step, with their reasons.
class ForcingLayer {
public:
    /// `board` and `forcing` must outlive it.
    ForcingLayer(const Board& board, const Forcing& forcing);

    [[nodiscard]] int stepOf(Index at) const { return stepOf_[at]; }
    /// The cells with the first `laid` forced dominoes on them.
    [[nodiscard]] Looks looks(const Frame& frame, int laid) const;
    [[nodiscard]] Control numbersControl() const;
    void paintNumbers(const BoardPainter& painter, const Looks& looks, int laid) const;
    /// Rings the cells that have one free neighbor once `laid` dominoes lie.
    void paintNext(const BoardPainter& painter, const Theme& theme, int laid) const;
    /// The closed sides of the step's cell, then its domino growing out of it.
    void paintReason(const BoardPainter& painter, Surface& surface, const Theme& theme, int step,
                     double progress) const;
    /// For forcing that ends in one.
    void paintDeadEnd(const BoardPainter& painter, const Theme& theme, double progress) const;
    void paintAllCauses(const BoardPainter& painter, Surface& surface, const Theme& theme, int laid) const;
    /// Picks out the dominoes that led to the one on `at`, or to a dead end there.
    void paintChain(const BoardPainter& painter, Surface& surface, const Theme& theme, Index at) const;
    [[nodiscard]] Legend legend(const Frame& frame) const;

private:
    const Board& board_;
    const Forcing& forcing_;
    std::vector<int> stepOf_;
    /// Each cell's wave, from 0 to 255 along the ramp: a byte a cell is quick to read when cells are pixels.
    std::vector<std::uint8_t> shadeOf_;
};

/// Crosses every side of `at` but the one toward `partner`.
void paintClosedSides(const BoardPainter& painter, const Board& board, Index at, Index partner, double grown);

/// A domino that is proposed, with an arrow out of the cell that asks for it.
void paintProposal(const BoardPainter& painter, Surface& surface, const Theme& theme, Index at, Index partner,
                   double grown);

} // namespace dominoscope::app
