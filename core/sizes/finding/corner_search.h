#pragma once

#include "core/pieces/search/meter.h"
#include "core/sizes/finding/reach.h"

#include <set>

namespace dominoscope::sizes {

/// Finds rules by cases near a corner, or on the whole board for one size.
class CornerSearch {
public:
    /// All three must outlive it, and twins in `tray` must be merged.
    CornerSearch(const Family& family, const pieces::Tray& tray, pieces::Meter& meter)
        : family_(family), tray_(tray), meter_(meter) {}

    [[nodiscard]] std::optional<Rule> ruleFor(Size size, Reach reach);

private:
    [[nodiscard]] std::optional<Rule> ruleAt(SizeClass sizes, PerAxis<Side> sides);

    const Family& family_;
    const pieces::Tray& tray_;
    pieces::Meter& meter_;
    std::set<std::string> failed_;
};

} // namespace dominoscope::sizes
