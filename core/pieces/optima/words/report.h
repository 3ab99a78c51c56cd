#pragma once

#include "core/pieces/optima/optimum.h"

namespace dominoscope::pieces::optima {

/// What `pack` and `block` print: the answer, its reason, and the boards that they speak of.
[[nodiscard]] std::string textOf(const Optimum& optimum, const Board& board, const Tray& tray);
/// What they print with `--json`: one object on one line.
[[nodiscard]] std::string jsonLineOf(const Optimum& optimum, const Board& board, const Tray& tray);

} // namespace dominoscope::pieces::optima
