#pragma once

#include "core/pieces/analysis.h"
#include "core/text/json_text.h"

namespace dominoscope::pieces {

/// `[row, column]`, from 1.
[[nodiscard]] Json jsonOf(Cell cell);
/// `[{"cells": [[1, 1], …], "name": "T4"}, …]`
[[nodiscard]] Json jsonOf(const std::vector<Placement>& placements, const Tray& tray);
/// The object that `analyze --json` prints.
[[nodiscard]] Json jsonOf(Analysis analysis, const Board& board, const Tray& tray);

} // namespace dominoscope::pieces
