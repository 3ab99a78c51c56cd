#pragma once

#include "core/pieces/search/budget.h"
#include "core/sizes/rules/rule.h"

namespace dominoscope::sizes {

/// Which boards of a family a tray tiles, as far as that is known.
struct Theorem {
    Family family;
    pieces::Tray tray;
    /// Each has passed `checkRule`. Those that tile come first, and the others go by their reason.
    std::vector<Rule> rules;
    /// The rules cover every size of the family.
    bool complete = false;
    /// Sizes at which a search found no tiling, and that no rule covers. They are seen, not proved.
    std::vector<Size> seen;
    /// Each size of the family up to this one has a rule or is in `seen`. Nothing if not even the first has.
    std::optional<Size> seenUpTo;
    /// What ran out, if anything did.
    pieces::Shortage shortage = pieces::Shortage::None;

    /// The first rule that covers a size of the family, or null.
    [[nodiscard]] const Rule* ruleFor(Size size) const;
    /// By the rules alone.
    [[nodiscard]] pieces::Certainty answerFor(Size size) const;
    [[nodiscard]] bool isOnlySeen(Size size) const;

    friend bool operator==(const Theorem&, const Theorem&) = default;
};

} // namespace dominoscope::sizes
