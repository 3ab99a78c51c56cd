#pragma once

#include "core/basics/job.h"
#include "core/sizes/rules/rule.h"

namespace dominoscope::sizes {

/// Refuses a tray that limits a piece, since a limit does not grow with the board.
[[nodiscard]] Result<void> checkTrayGrows(const pieces::Tray& tray);

/// Verifies a rule for all its sizes at once, by its certificate. It takes any rule, however wrong, says what is wrong
/// with it, and knows nothing of the searches.
[[nodiscard]] Result<void> checkRule(const Family& family, const pieces::Tray& tray, const Rule& rule,
                                     const Job& job = {});

/// Whether each size of the family that is in `sizes` is in one of `classes`. False too if the steps have no common
/// multiple up to a million. O(that multiple × classes).
[[nodiscard]] bool areCovered(const Family& family, const SizeClass& sizes, const std::vector<SizeClass>& classes);
[[nodiscard]] SizeClass allSizesOf(const Family& family);

} // namespace dominoscope::sizes
