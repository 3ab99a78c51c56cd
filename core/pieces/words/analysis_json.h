#pragma once

#include "core/pieces/analysis.h"
#include "core/text/json_text.h"

#include <iosfwd>

namespace dominoscope::pieces {

/// `[row, column]`, from 1.
[[nodiscard]] Json jsonOf(Cell cell, Grid grid);
/// A list of rows. For a box, a list of those for each layer.
[[nodiscard]] Json jsonOf(const Weights& weights, const Board& board);
/// `[{"cells": [[1, 1], …], "name": "T4"}, …]`
[[nodiscard]] Json jsonOf(const std::vector<Placement>& placements, const Tray& tray);
/// The object that `analyze --json` prints.
[[nodiscard]] Json jsonOf(Analysis analysis, const Board& board, const Tray& tray);
/// The same on one line, which it writes bit by bit: a large tiling as `Json` takes ten times its own memory.
void writeJsonLine(std::ostream& out, Analysis analysis, const Board& board, const Tray& tray);

} // namespace dominoscope::pieces
