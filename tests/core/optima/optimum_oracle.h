#pragma once

#include "core/pieces/optima/bounds/goal.h"
#include "tests/support/piece_problems.h"

namespace dominoscope::testing {

/// By brute force, on at most 64 cells. It shares only the data types with the product. Nothing if there is no tiling.
[[nodiscard]] std::optional<int> bruteOptimum(const PieceProblem& problem, pieces::optima::Goal goal);

/// Packing, blocking, jamming, and the most and the fewest of all pieces and of one.
[[nodiscard]] std::vector<pieces::optima::Goal> goalsFor(const pieces::Tray& tray, std::uint64_t seed);

} // namespace dominoscope::testing
