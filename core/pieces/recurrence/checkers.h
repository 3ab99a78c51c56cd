#pragma once

#include "core/pieces/recurrence/recurrence.h"
#include "core/pieces/search/meter.h"

#include <gmpxx.h>

#include <optional>

namespace dominoscope::pieces {

/// As the public checker, within a larger piece of work.
[[nodiscard]] Result<void> checkEnds(int height, const Tray& tray, const std::vector<RaggedEnd>& ends, Meter& meter);

/// The first n above their number from which the coefficients give every a(n) of the equations. Nothing if they fail at
/// `latest` or beyond.
[[nodiscard]] std::optional<int> holdsFrom(const std::vector<RaggedEnd>& ends,
                                           const std::vector<mpz_class>& coefficients, int latest, Meter& meter);

[[nodiscard]] inline Failure refuseForLackOf(Shortage shortage) {
    return refuseAsTooLarge(shortage == Shortage::Time
                                ? say("the recurrence of this strip takes more time than allowed")
                                : say("the recurrence of this strip takes more memory than allowed"));
}

} // namespace dominoscope::pieces
