#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/tray/placement.h"

#include <optional>

namespace dominoscope::pieces {

/// Tiles a large board in small patches, each shape of which is searched once. Patches that fail alone are joined
/// with their neighbors, and limited pieces go there. It may miss a tiling, and finds none of triangles
/// or cubes, whose rows and columns bound no even patches. `tray` must be `simplified`.
[[nodiscard]] std::optional<Tiling> tileInPatches(const Board& board, const Tray& tray, Meter& meter);

} // namespace dominoscope::pieces
