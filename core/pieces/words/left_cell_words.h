#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/left_cells.h"

namespace dominoscope::pieces {

/// A strike in whole sentences, in the order of telling.
struct ToldStrike {
    /// The shading, and what is left without a cell of the color in question.
    Phrase supposition;
    /// Empty unless the argument gives the cells points.
    Phrase points;
    /// Why the pieces cannot cover that.
    Phrase argument;
    Phrase conclusion;
};

[[nodiscard]] ToldStrike tellInParts(const Strike& strike, const Tray& tray);
/// "Without cell (3, 3), the rest can be tiled in 356 ways."
[[nodiscard]] Phrase tell(const Leaving& leaving, Grid grid = {});
/// "4 cells can be left"
[[nodiscard]] Phrase headlineOf(const LeftCells& cells);
/// Which cells can be left, by name if they are few, and how many are still open.
[[nodiscard]] Phrase tell(const LeftCells& cells, const Board& board);

} // namespace dominoscope::pieces
