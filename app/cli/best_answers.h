#pragma once

#include "app/cli/command.h"
#include "core/pieces/optima/bounds/goal.h"

namespace dominoscope::app {

/// What `pack` and `block` share: prints the answer for each case of SOURCE.
int printBest(const Arguments& arguments, const std::function<pieces::optima::Goal(const pieces::Tray&)>& goalFor);

} // namespace dominoscope::app
