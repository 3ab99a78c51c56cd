#pragma once

#include "core/basics/job.h"
#include "core/pieces/search/budget.h"
#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

/// "Which cell can be left?" For each index of the board, whether a tiling is left once that cell is blocked; `No`
/// where it is not free. Easy cells are settled first, and those that the budget does not reach stay `Unknown`. At
/// worst a search for each cell. `analyze` gives one cell's tiling or proof.
[[nodiscard]] std::vector<Certainty> removableCells(const Board& board, const Tray& tray, const Budget& budget = {},
                                                    const Job& job = {});

} // namespace dominoscope::pieces
