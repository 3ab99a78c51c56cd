#include "core/problems/fault.h"

#include <fmt/format.h>

#include <algorithm>

namespace dominoscope {

std::string nameOf(Point point) {
    return fmt::format("({}, {}, {})", point.x, point.y, point.z);
}

std::int64_t Faults::total() const {
    std::int64_t sum = 0;
    for (const Tally& tally : tallies_)
        sum += tally.count;
    return sum;
}

bool Faults::has(FaultKind kind) const {
    return std::any_of(tallies_.begin(), tallies_.end(), [&](const Tally& tally) { return tally.kind == kind; });
}

void Faults::keep(Fault fault, Phrase cause, bool withPhrase) {
    fault.cause = english(cause);
    if (withPhrase) fault.phrase = std::make_shared<const Phrase>(std::move(cause));
    kept_.push_back(std::move(fault));
}

std::int64_t Faults::count(FaultKind kind, std::int64_t more) {
    for (Tally& tally : tallies_) {
        if (tally.kind == kind) return tally.count += more;
    }
    tallies_.push_back({kind, more});
    return more;
}

} // namespace dominoscope
