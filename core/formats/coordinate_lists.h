#pragma once

#include "core/formats/drawn_parts.h"

namespace dominoscope {

/// Pieces as lists of their cells: `(row, column)`, or `(layer, row, column)`, in any brackets or none. A piece ends
/// with its bracket; without one, with its line, or at an empty line if each cell has a line. Lists of zeros and ones
/// that are no such cells are the rows of drawings. Nothing if the text has no such lists. O(text).
[[nodiscard]] std::optional<Result<DrawnParts>> readCoordinateLists(std::string_view text, Grid grid);

} // namespace dominoscope
