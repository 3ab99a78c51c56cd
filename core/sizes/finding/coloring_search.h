#pragma once

#include "core/pieces/proving/motifs.h"
#include "core/pieces/search/meter.h"
#include "core/pieces/tray/forms.h"
#include "core/sizes/finding/reach.h"

#include <map>

namespace dominoscope::sizes {

/// Finds rules by colorings. What a coloring says about the pieces is worked out once, when it is first needed.
class ColoringSearch {
public:
    /// The family and the meter must outlive it.
    ColoringSearch(const Family& family, const pieces::Tray& tray, pieces::Meter& meter);

    [[nodiscard]] std::optional<Rule> byArea(Size size, Reach reach);
    /// By one of the shadings that `analyze` knows.
    [[nodiscard]] std::optional<Rule> byShading(Size size, Reach reach);
    /// By any weights with a short period, under which each piece covers a multiple of a small number.
    [[nodiscard]] std::optional<Rule> byWeights(Size size, Reach reach);

private:
    /// A true claim about all pieces, without its weights.
    struct Shading {
        std::uint64_t shaded = 0;
        PeriodicColoring claim;
    };

    [[nodiscard]] std::vector<Shading> shadingsOf(const pieces::Motif& motif) const;
    [[nodiscard]] std::vector<std::vector<int>> weightsFor(int period, int modulus) const;
    [[nodiscard]] std::optional<Rule> ruleBy(const PeriodicColoring& coloring, Size size, Reach reach);

    const Family& family_;
    pieces::Meter& meter_;
    std::vector<pieces::Form> forms_;
    /// The greatest common divisor of the pieces' sizes.
    int unit_ = 0;
    /// For the first of `allMotifs`.
    std::vector<std::vector<Shading>> shadings_;
    std::map<std::pair<int, int>, std::vector<std::vector<int>>> weights_;
};

} // namespace dominoscope::sizes
