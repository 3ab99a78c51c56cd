#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/tray/forms.h"
#include "core/sizes/finding/reach.h"

#include <map>

namespace dominoscope::sizes {

/// Finds rules by sweeping along a side. Each sweep is made once, and given up if it grows large.
class FrontierSearch {
public:
    /// The family and the meter must outlive it.
    FrontierSearch(const Family& family, const pieces::Tray& tray, pieces::Meter& meter)
        : family_(family), meter_(meter), forms_(pieces::formsOf(tray)) {}

    /// By a few lines along an edge, whatever lies beyond them.
    [[nodiscard]] std::optional<Rule> alongEdge(Size size, Reach reach);
    /// By the whole of a strip whose height is fixed.
    [[nodiscard]] std::optional<Rule> alongStrip(Size size, Reach reach);

private:
    struct Sweep {
        Frontiers frontiers;
        /// For each entry, whether the rest of the board can be covered.
        std::vector<bool> closes;
    };

    [[nodiscard]] Sweep sweep(Axis along, Side side, Progression breadth, std::int64_t work);
    [[nodiscard]] std::optional<Rule> ruleBy(Axis along, Side side, bool open, Size size, Reach reach);

    const Family& family_;
    pieces::Meter& meter_;
    std::vector<pieces::Form> forms_;
    std::map<std::tuple<Axis, int, bool, bool>, Sweep> sweeps_;
    /// The depth at which a sweep was given up, for strips and for edges. Deeper ones are not tried.
    std::map<std::pair<Axis, bool>, int> tooDeep_;
    std::int64_t bytes_ = 0;
};

} // namespace dominoscope::sizes
