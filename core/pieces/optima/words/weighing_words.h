#pragma once

#include "core/pieces/optima/words/telling.h"

namespace dominoscope::pieces::optima {

/// The marks, what a piece covers, and why one better cannot be. `tray` must be `trayFor` the goal.
[[nodiscard]] std::vector<Beat> tellWeighing(const Weighing& weighing, const Tray& tray, Goal goal, int bound);

} // namespace dominoscope::pieces::optima
