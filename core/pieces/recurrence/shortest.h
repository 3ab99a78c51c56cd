#pragma once

#include "core/pieces/search/meter.h"

#include <gmpxx.h>

#include <optional>
#include <vector>

namespace dominoscope::pieces {

/// The greatest common divisor of the places, from 0, whose terms are not 0.
[[nodiscard]] int periodOf(const std::vector<mpz_class>& terms);

/// c₁ to c_d of the shortest recurrence that the terms end in, by Berlekamp and Massey's algorithm modulo several
/// primes. It is a guess at how they go on, and nothing if they are too few to make one. O(terms²) for each prime.
[[nodiscard]] std::optional<std::vector<mpz_class>> guessRecurrence(const std::vector<mpz_class>& terms, Meter& meter);

} // namespace dominoscope::pieces
