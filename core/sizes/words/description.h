#pragma once

#include "core/basics/phrase.h"
#include "core/sizes/rules/rule.h"

namespace dominoscope::sizes {

/// A set of sizes in words: those where `when` holds and `unless` does not, and then `besides`.
struct Description {
    /// In place of `when`.
    bool always = false;
    /// Each is a clause, or empty for no size.
    Phrase when;
    Phrase unless;
    Phrase besides;
    /// How many sizes `besides` lists one by one.
    int listedBesides = 0;
};

/// Merges classes into the condition that large sizes keep, and names the exceptions. Nothing if their steps have no
/// small common multiple.
[[nodiscard]] std::optional<Description> describe(const Family& family, const std::vector<SizeClass>& classes);

/// "5 × 9"
[[nodiscard]] Phrase wordsFor(Size size);

} // namespace dominoscope::sizes
