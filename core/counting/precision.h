#pragma once

#include "core/counting/double_double.h"
#include "core/counting/reals.h"
#include "core/counting/zones.h"

namespace dominoscope {

/// Pairs a zone by likelier and likelier tilings: from the one of middle height, by ever longer runs of flips.
class Stirring {
public:
    Stirring(const Zone& zone, const Job& job);

    /// True when the tiling is as typical as flips can make it, or when they have taken some ten seconds.
    [[nodiscard]] bool isExhausted() const { return sweeps_ > mostSweeps_; }
    [[nodiscard]] Zone next(const Job& job);

private:
    Box bounds_;
    Board tiling_;
    std::int64_t mostSweeps_;
    std::int64_t sweeps_;
};

/// The largest zones that are worked on with 106 bits, and with 512.
inline constexpr int kMaxDoubleDoubleCells = 360'000;
inline constexpr int kMaxWideCells = 40'000;

[[nodiscard]] Failure refuseAsImprecise();

/// Calls `attempt(Real(), zone, job)`, with more and more care, until it returns true for a result that passed its
/// own check.
///
/// A pivot is 1 over the probability of a domino in part of the zone. When the pairs come from an unlikely tiling,
/// pivots are huge and cancel, so the first remedy is a likelier tiling. More digits come next, for boards whose large
/// holes hardly move.
template <class Attempt>
[[nodiscard]] Result<void> withEnoughPrecision(Zone zone, const Job& job, Attempt attempt) {
    double left = 1;
    const auto nextShare = [&](double share) {
        const double from = 1 - left;
        left *= 1 - share;
        return job.part(from, 1 - left);
    };
    if (attempt(0.0, zone, nextShare(0.7))) return {};
    for (Stirring stirring(zone, job); !stirring.isExhausted();) {
        zone = stirring.next(nextShare(0.15));
        if (attempt(0.0, zone, nextShare(0.15))) return {};
    }
    if (2 * zone.size() <= kMaxDoubleDoubleCells && attempt(DoubleDouble(), zone, nextShare(0.6))) return {};
    if (2 * zone.size() <= kMaxWideCells && attempt(WideReal(), zone, nextShare(1))) return {};
    return refuseAsImprecise();
}

} // namespace dominoscope
