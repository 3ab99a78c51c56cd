#pragma once

#include "app/cli/command.h"
#include "core/pieces/search/budget.h"

namespace dominoscope::app {

// What `analyze`, `count` and `render` share for boards with other pieces than dominoes.

/// `--pieces`, `--no-flip`, `--no-turn` and `--seconds`, followed by `others`.
[[nodiscard]] std::vector<Parameter> withPieces(const std::vector<Parameter>& others);
/// The subject with the tray that the options ask for. A saved document may bring its own.
[[nodiscard]] Subject withTrayFrom(const Arguments& arguments, Subject subject);
[[nodiscard]] pieces::Budget budgetFrom(const Arguments& arguments);
/// A `terminalJob` that is stopped once `--seconds` and the grace have passed, if that option is given. For work
/// that takes no budget.
[[nodiscard]] Job timedJob(const Arguments& arguments, const QString& doing, double secondsOfGrace = 0);
/// Prints the verdict on a subject's tray, with its proof.
void analyzePieces(const Arguments& arguments, const Subject& subject);

} // namespace dominoscope::app
