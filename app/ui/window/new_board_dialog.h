#pragma once

#include "app/ui/workbench/workbench.h"

namespace dominoscope::app {

/// Asks for a grid and one of its usual shapes, and opens that board.
void showNewBoardDialog(const Workbench& bench);

} // namespace dominoscope::app
