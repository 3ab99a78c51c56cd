#pragma once

#include "core/basics/job.h"
#include "core/sizes/rules/rule.h"

namespace dominoscope::sizes {

/// The part of `checkRule` for frontiers, once the sizes and the side have passed. O(frontiers × depth × forms).
[[nodiscard]] Result<void> checkFrontiers(const Family& family, const pieces::Tray& tray, const SizeClass& sizes,
                                          const Frontiers& frontiers, const Job& job);

} // namespace dominoscope::sizes
