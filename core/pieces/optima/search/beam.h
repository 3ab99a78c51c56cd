#pragma once

#include "core/pieces/optima/search/prices.h"

namespace dominoscope::pieces::optima {

struct Beam {
    /// Only choices that cost less are wanted.
    int below = 0;
    /// How many frontiers are kept at each item.
    int width = 1;
    /// Decides between equals.
    std::uint64_t seed = 0;
};

struct Swept {
    /// The cheapest that was found.
    std::optional<std::vector<int>> moves;
    /// No choice costs less. It is the cost of `moves`, or else `below`, if the beam was wide enough.
    int floor = 0;
};

/// Decides the items in their order, and keeps for each frontier the cheapest way to it. The prices tell which
/// frontiers are lost and which promise most, and the floor is true if they are sound. O(width · moves).
[[nodiscard]] Swept sweepModel(const Model& model, const Prices& prices, Beam beam, Meter& meter);

} // namespace dominoscope::pieces::optima
