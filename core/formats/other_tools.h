#pragma once

#include "core/basics/result.h"

namespace dominoscope {

/// Refuses the puzzle file of another program by that program's name, with what to give instead. `asPieces` lets
/// through those whose pieces are drawings.
[[nodiscard]] Result<void> refuseOtherTools(std::string_view text, bool asPieces = false);

} // namespace dominoscope
