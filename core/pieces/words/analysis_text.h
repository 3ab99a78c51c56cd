#pragma once

#include "core/pieces/analysis.h"

namespace dominoscope::pieces {

/// A heading after an empty line, and then a number for each free cell, in columns.
[[nodiscard]] std::string numbersText(const char* heading, const Board& board, const std::vector<int>& numbers);

/// A heading after an empty line, and then the board with the pieces numbered from 1, in columns.
[[nodiscard]] std::string textOf(const char* heading, const Board& board, const std::vector<Placement>& placements);
/// What `analyze` prints: the verdict, its reason, and the boards that the reason speaks of.
[[nodiscard]] std::string textOf(Analysis analysis, const Board& board, const Tray& tray);
/// What `analyze --json` prints: one object on one line.
[[nodiscard]] std::string jsonLineOf(Analysis analysis, const Board& board, const Tray& tray);

} // namespace dominoscope::pieces
