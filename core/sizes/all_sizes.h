#pragma once

#include "core/basics/job.h"
#include "core/sizes/rules/theorem.h"

namespace dominoscope::sizes {

/// Gets the theorem so far, on the thread that does the work, each time a size is settled. False ends the search.
using Watcher = std::function<bool(const Theorem& soFar)>;

/// "For which sizes?" Goes through the sizes from the smallest, and turns the answer for each that no rule covers yet
/// into as wide a rule as it can. It ends when the rules cover the family, or when a quarter of the budget has brought
/// no rule for a whole class. Refuses a tray with limits. Milliseconds for the families of a textbook.
[[nodiscard]] Result<Theorem> findTheorem(const Family& family, const pieces::Tray& tray,
                                          const pieces::Budget& budget = {}, const Job& job = {},
                                          const Watcher& watcher = {});

} // namespace dominoscope::sizes
