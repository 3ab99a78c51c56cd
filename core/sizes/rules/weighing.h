#pragma once

#include "core/sizes/rules/rule.h"

namespace dominoscope::sizes {

/// All else here takes colorings that pass, whose sums cannot overflow.
[[nodiscard]] bool isWellFormed(const PeriodicColoring& coloring);

/// The weights that a shape covers somewhere in the plane, rising.
[[nodiscard]] std::vector<std::int64_t> weightsUnder(const PeriodicColoring& coloring, const pieces::Shape& shape);

[[nodiscard]] bool keepsClaim(const PeriodicColoring& coloring, std::int64_t weight, std::int64_t cells);

/// Weighs the boards of a family, each in O(cells of the first board).
class Scales {
public:
    /// Both must outlive it.
    Scales(const Family& family, const PeriodicColoring& coloring);

    struct Load {
        std::int64_t weight = 0;
        std::int64_t cells = 0;
    };
    [[nodiscard]] Load loadAt(Size size) const;

    /// True only if the coloring's claim is false of every board of the class.
    [[nodiscard]] bool breaksClaimAtAll(const SizeClass& sizes) const;

private:
    /// The weight of all cells of the plane above and left of a corner.
    [[nodiscard]] std::int64_t weightBefore(int row, int column) const;
    /// For steps that are multiples of the period.
    [[nodiscard]] bool breaksClaimInPhase(const SizeClass& sizes) const;

    const Family& family_;
    const PeriodicColoring& coloring_;
    std::vector<std::int64_t> sums_;
};

} // namespace dominoscope::sizes
