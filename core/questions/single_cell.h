#pragma once

#include "core/document/document.h"

namespace dominoscope {

/// The subject as "Which cell can be left?" reads it: if one single cell is left in its tray, that is the cell,
/// unless the area calls for it as well.
[[nodiscard]] Subject withoutSingleCell(Subject subject);

} // namespace dominoscope
