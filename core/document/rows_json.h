#pragma once

#include "core/board/board.h"
#include "core/text/json_text.h"

namespace dominoscope {

// A board, or something for each of its cells, is saved as a list of rows. A box has an empty one between its layers.

/// The row of `board` that each saved row stands for, or -1 between layers.
[[nodiscard]] std::vector<int> savedRowsOf(const Board& board);

/// From the fields `grid` and `board`. Empty if there is none.
[[nodiscard]] Board boardFrom(const FieldReader& fields);
void addBoard(Json& json, const Board& board);

} // namespace dominoscope
