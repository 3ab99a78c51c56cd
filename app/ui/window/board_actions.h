#pragma once

#include "app/ui/workbench/workbench.h"

#include <QToolBar>

namespace dominoscope::app {

/// The tools and the commands that reshape a board, in `menu` and on `strip`. Only those that apply are offered.
void addBoardActions(const Workbench& bench, QMenu* menu, QToolBar* strip);

} // namespace dominoscope::app
