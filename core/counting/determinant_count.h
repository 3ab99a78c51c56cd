#pragma once

#include "core/counting/count.h"

#include <gmpxx.h>

namespace dominoscope {

// The exact count that serves for every board: a determinant for each zone. It uses no formula for any shape.

/// No exact count takes more, in the unit of `Dissection::work`.
inline constexpr double kMostCountingWork = 4.5e11;

/// It multiplies numbers of like size, which keeps a product of millions of factors fast.
[[nodiscard]] mpz_class productOf(std::vector<mpz_class> factors, const Job& job);

/// What `countByDeterminants` would take, or any number past the most. One matching and O(cells · log cells).
[[nodiscard]] double workForDeterminants(const Board& board, const Job& job = {});

/// Refuses what takes more than the most work. O(cells^2.5).
[[nodiscard]] Result<mpz_class> countByDeterminants(const Board& board, const Job& job = {},
                                                    const Hardware& hardware = {});

} // namespace dominoscope
