#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/tray/placement.h"

#include <optional>

namespace dominoscope::pieces {

/// Another tiling that differs from `tiling` only within a small window, if a short search finds one. Twins must be
/// merged, and the placements in the reading order of their first cells.
[[nodiscard]] std::optional<Tiling> retileLocally(const Tray& tray, const Tiling& tiling, Meter& meter);

[[nodiscard]] std::int64_t bytesOf(const Placement& placement);
[[nodiscard]] std::int64_t bytesOf(const Tiling& tiling);
/// What a tiling of `area` cells takes at most.
[[nodiscard]] std::int64_t bytesOfTiling(const Tray& tray, int area);

} // namespace dominoscope::pieces
