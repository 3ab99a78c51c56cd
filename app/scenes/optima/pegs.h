#pragma once

#include "app/paint/board_painter.h"

#include <span>

namespace dominoscope::app {

/// Cells that were blocked to leave no room, found by cell, so that a frame costs only what it shows.
class Pegs {
public:
    Pegs() = default;
    /// Those that are not free cells of the board are left out.
    Pegs(const Board& board, std::span<const Cell> cells);

    [[nodiscard]] bool has(Index at) const { return !pegged_.empty() && pegged_[at]; }
    /// Where cells are too small for shapes, pegs are tints of their cells.
    [[nodiscard]] Looks tinted(Looks looks, const Theme& theme) const;
    void paint(const BoardPainter& painter, Surface& surface, const Theme& theme, double grown = 1) const;

private:
    std::vector<bool> pegged_;
};

} // namespace dominoscope::app
