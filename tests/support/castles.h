#pragma once

#include "core/problems/castle/castle.h"

#include <set>
#include <string_view>

namespace dominoscope::testing {

/// A right castle of one of several designs, turned, shifted and listed in an order that `seed` picks.
[[nodiscard]] castle::Stacking variedCastle(int colorCount, std::uint64_t seed);

/// Blocks thrown into a small box, with faults of every kind.
[[nodiscard]] castle::Stacking rubble(int colorCount, int side, std::uint64_t seed);

/// The ids of the rules that `answer` breaks, by comparing every cube with every other.
[[nodiscard]] std::set<std::string_view> brokenRulesOf(const castle::Stacking& answer);

} // namespace dominoscope::testing
