#include "core/sizes/rules/theorem.h"

#include <algorithm>

namespace dominoscope::sizes {

const Rule* Theorem::ruleFor(Size size) const {
    if (!family.contains(size)) return nullptr;
    const auto found =
        std::find_if(rules.begin(), rules.end(), [&](const Rule& rule) { return rule.sizes.contains(size); });
    return found == rules.end() ? nullptr : &*found;
}

pieces::Certainty Theorem::answerFor(Size size) const {
    const Rule* rule = ruleFor(size);
    if (rule == nullptr) return pieces::Certainty::Unknown;
    return rule->tileable() ? pieces::Certainty::Yes : pieces::Certainty::No;
}

bool Theorem::isOnlySeen(Size size) const {
    return std::find(seen.begin(), seen.end(), size) != seen.end();
}

} // namespace dominoscope::sizes
