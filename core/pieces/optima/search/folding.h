#pragma once

#include "core/pieces/optima/search/beam.h"
#include "core/pieces/optima/search/pricing.h"

namespace dominoscope::pieces::optima {

/// `symmetries` must be a group.
[[nodiscard]] Orbits orbitsOf(const Model& model, const std::vector<Symmetry>& symmetries, Meter& meter);

/// A choice of moves that the symmetry takes to itself, if a sweep of the model folded by it finds one.
[[nodiscard]] std::optional<std::vector<int>> sweepFolded(const Model& model, const Symmetry& symmetry, Beam beam,
                                                          Meter& meter);

} // namespace dominoscope::pieces::optima
