#pragma once

#include "core/pieces/tray/placement.h"

namespace dominoscope {

/// Rows in which each domino of `board` and each of `laid` has a letter that none of its neighbors has. Other cells
/// are `.` and `#`, and all are `laidOut`. O(cells).
[[nodiscard]] std::string labelTextOf(const Board& board, const std::vector<pieces::Placement>& laid = {});

/// The rows below a line that names their grid, unless that is squares, so that they open as what they are.
[[nodiscard]] std::string withGridLine(Grid grid, std::string rows);

} // namespace dominoscope
