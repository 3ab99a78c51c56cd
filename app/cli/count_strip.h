#pragma once

#include "app/cli/command.h"

namespace dominoscope::app {

/// Whether SOURCE is a strip of any length, such as `rect:3xN`.
[[nodiscard]] bool namesAStrip(const Arguments& arguments);
/// Prints its recurrence and its first counts.
void countStrip(const Arguments& arguments);

} // namespace dominoscope::app
