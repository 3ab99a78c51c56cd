#pragma once

#include "core/pieces/search/cover.h"

namespace dominoscope::pieces {

/// Some of the solutions of a cover, each of which stands for several.
struct Sector {
    /// They all hold these options.
    std::vector<int> laid;
    int images = 1;
    /// For each option, a further factor for the solutions that hold it. Those with 0 are left out.
    std::vector<std::uint8_t> weights;
    /// Only the options of this cell or piece have weights other than 1. Pieces are numbered after the cells.
    int weighted = -1;
};

/// Sectors whose weighted solutions add up to the number of all. `symmetries` must be a group, the identity first.
[[nodiscard]] std::vector<Sector> sectorsOf(const Cover& cover, const std::vector<Symmetry>& symmetries, Meter& meter);

} // namespace dominoscope::pieces
