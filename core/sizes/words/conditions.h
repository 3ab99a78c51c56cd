#pragma once

#include "core/basics/phrase.h"
#include "core/sizes/rules/family.h"

namespace dominoscope::sizes {

/// What a condition speaks of. The last two are for one length, which is the columns of a `Size`.
enum class Term : std::uint8_t { Either, Both, M, N, Product, Sum, OnlyM, TheOther };

/// A condition on remainders, such as "4 divides M or N".
struct Condition {
    /// Empty if it always holds, or never.
    Phrase words;
    /// For each of the sizes that were given.
    std::vector<bool> holds;
};

enum class Wish : std::uint8_t { Out, In, Either };

/// A short condition that holds at the sizes that are wished in, and at none that is wished out. The sizes must differ
/// in their remainders by `period`, as far as `terms` can see.
[[nodiscard]] Condition conditionFor(const std::vector<Size>& sizes, const std::vector<Wish>& wishes, int period,
                                     const std::vector<Term>& terms);

/// "a, or b, or c", which keeps apart clauses that have an "or" of their own.
[[nodiscard]] Phrase eitherOf(std::vector<Phrase> clauses);

} // namespace dominoscope::sizes
