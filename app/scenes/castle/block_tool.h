#pragma once

#include "app/scene/tool.h"

namespace dominoscope::app {

/// Places and lifts the blocks of one's own castle. A drag with it still turns the table.
[[nodiscard]] const Tool& blockTool();

} // namespace dominoscope::app
