#pragma once

#include "core/pieces/search/meter.h"

#include <optional>

namespace dominoscope::pieces::optima {

struct Hitting {
    /// The lightest set that was found.
    std::optional<std::uint64_t> bits;
    /// Nothing lighter was missed.
    bool complete = true;
};

/// The lightest set of up to 64 things that meets each of `sets` and weighs less than `below`. Exponential, so it
/// stops after about `work`.
[[nodiscard]] Hitting lightestHitting(std::vector<std::uint64_t> sets, const std::vector<int>& weights, int below,
                                      std::int64_t work, Meter& meter);

} // namespace dominoscope::pieces::optima
