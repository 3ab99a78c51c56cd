#pragma once

#include "core/pieces/search/cover.h"

#include <gmpxx.h>

namespace dominoscope::pieces {

/// Counts the solutions of a cover that a symmetry takes to themselves. They are made of whole orbits
/// of placements. It takes any board and limits, and is about ten times slower than `countBySweep`.
[[nodiscard]] mpz_class countFixedBy(const Symmetry& symmetry, const Cover& cover, Meter& meter);

} // namespace dominoscope::pieces
