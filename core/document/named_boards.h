#pragma once

#include "core/basics/result.h"
#include "core/board/board.h"

#include <optional>

namespace dominoscope {

/// Whether it is the `rect` of `rect:4x5`, or the like.
[[nodiscard]] bool isBoardName(std::string_view word);

/// Without a grid, it is the first that has the shape.
[[nodiscard]] Result<Board> namedBoard(std::string_view word, std::string_view parameter, std::optional<Grid> grid);

/// Says that `word` names nothing on that grid, and what does.
[[nodiscard]] Failure refuseNameOn(Grid grid, std::string_view word);

} // namespace dominoscope
