#pragma once

#include "core/pieces/analysis.h"

#include <iosfwd>

namespace dominoscope::pieces {

/// A heading after an empty line, and then a number for each free cell, in columns.
[[nodiscard]] std::string numbersText(const char* heading, const Board& board, const std::vector<int>& numbers);

/// A heading after an empty line, and then the board with the pieces numbered from 1, in columns.
[[nodiscard]] std::string textOf(const char* heading, const Board& board, const std::vector<Placement>& placements);
/// What `analyze` prints: the verdict, its reason, and the boards that the reason speaks of.
[[nodiscard]] std::string textOf(Analysis analysis, const Board& board, const Tray& tray);
/// The same, with its tilings written row by row.
void writeText(std::ostream& out, Analysis analysis, const Board& board, const Tray& tray);

} // namespace dominoscope::pieces
