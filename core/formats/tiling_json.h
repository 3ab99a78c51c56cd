#pragma once

#include "core/pieces/tray/placement.h"

namespace dominoscope {

/// `{"pieces": […]}` as in `analyze --json`, on one line.
[[nodiscard]] std::string tilingJsonOf(const pieces::Tiling& tiling, const pieces::Tray& tray);

} // namespace dominoscope
