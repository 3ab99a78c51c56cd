#pragma once

#include "core/basics/result.h"

#include <QString>

namespace dominoscope::app {

/// What a testlib checker that exits with `status` writes to standard error: its word for that, and the first line of
/// the message.
[[nodiscard]] std::string testlibLineFor(int status, const std::string& message);

/// The report file of a testlib checker that exits with `status`: the message, or with `-appes` XML around it.
[[nodiscard]] Result<void> writeTestlibReport(const QString& path, bool asXml, int status, const std::string& message);

/// What an output validator of DOMjudge or Kattis leaves in its feedback folder.
[[nodiscard]] Result<void> writeJudgeMessage(const QString& folder, const std::string& message);

/// A validator's exit status for a checker's. A bad input stays what it is, which those judges take for an error.
[[nodiscard]] int validatorStatusFor(int status);

} // namespace dominoscope::app
