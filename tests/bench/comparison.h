#pragma once

#include <functional>
#include <string>
#include <vector>

namespace dominoscope::testing {

/// The timed work. It returns its result, or nothing if it gave up.
using Work = std::function<std::string()>;

struct Contender {
    std::string name;
    /// Builds the input, which is not timed.
    std::function<Work()> prepare;
};

enum class Goal {
    None,
    TimesFaster,       ///< The first contender is `target` times as fast as the fastest other, with the same result.
    TimesSlowerAtMost, ///< The first has a larger or harder input than the second.
    SecondsAtMost,
    MegabytesAtMost,
};

struct Comparison {
    std::string name;
    std::vector<Contender> contenders;
    Goal goal = Goal::None;
    double target = 0;
};

/// Registers a benchmark `name/contender` for each contender.
void compare(Comparison comparison);

/// Prints a table of what ran. False if results disagree; a missed target is only marked, since machines differ.
[[nodiscard]] bool printComparisons();

} // namespace dominoscope::testing
