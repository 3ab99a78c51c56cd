#pragma once

#include "core/sizes/all_sizes.h"
#include "tests/support/piece_problems.h"
#include "tests/support/sketches.h"

namespace dominoscope::testing {

/// `MxN` or `15xN`, or a growth and a sketch such as `square:#./..`.
inline sizes::Family familyFrom(const std::string& words) {
    const std::size_t colon = words.find(':');
    if (colon == std::string::npos) return sizes::familyNamed("rect:" + words).value_or(refuse("no name")).value();
    const sizes::Growth growth = sizes::growthNamed(words.substr(0, colon)).value_or(sizes::Growth::Both);
    return sizes::familyOf(sketched(words.substr(colon + 1)), growth).value();
}

inline pieces::Budget workOf(std::int64_t work) {
    return {.seconds = std::numeric_limits<double>::infinity(), .threads = 1, .work = work};
}

inline sizes::Theorem theoremFor(const std::string& family, std::string_view list) {
    return sizes::findTheorem(familyFrom(family), trayOf(list), workOf(10'000'000'000)).value();
}

} // namespace dominoscope::testing
