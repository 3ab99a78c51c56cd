#pragma once

#include "app/ui/workbench/workbench.h"

namespace dominoscope::app {

/// The language that was chosen in the menu, or else the system's.
[[nodiscard]] QString windowLanguage();

void addLanguageMenu(const Workbench& bench, QMenu* menu);

} // namespace dominoscope::app
