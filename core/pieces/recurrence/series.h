#pragma once

#include "core/pieces/recurrence/recurrence.h"
#include "core/pieces/search/meter.h"

#include <gmpxx.h>

namespace dominoscope::pieces {

/// Works out the equations of ragged ends, one length after the other from 0 on.
class Series {
public:
    /// `ends` must pass `checkEnds`, and `meter` outlive it.
    Series(const std::vector<RaggedEnd>& ends, Meter& meter);

    /// The straight end's value at the next length, with `extra` added to its equation. To count tilings, that is 1 at
    /// length 0, and 0 from then on.
    const mpz_class& next(const mpz_class& extra);

    /// How many earlier values the equations look back on. It bounds the degrees of the generating function.
    [[nodiscard]] std::int64_t unknowns() const { return unknowns_; }
    /// Whether all of those are 0, as all further ones then are if nothing is added.
    [[nodiscard]] bool hasDiedOut() const { return length_ > aliveUntil_; }

private:
    struct Term {
        int end = 0;
        int back = 0;
    };

    Meter& meter_;
    std::vector<std::vector<Term>> equations_;
    /// An end comes after those that it takes at the same length, which have more cells covered.
    std::vector<int> order_;
    /// For each end, a ring of its latest values.
    std::vector<std::vector<mpz_class>> values_;
    std::int64_t unknowns_ = 0;
    std::int64_t bytes_ = 0;
    int length_ = 0;
    int aliveUntil_ = -1;
};

} // namespace dominoscope::pieces
