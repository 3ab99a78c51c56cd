#pragma once

#include "core/pieces/optima/standing.h"

namespace dominoscope::pieces::optima {

/// The constructions with a pattern and the simplest bounds, which take a few passes over a board of any size. After
/// it there is a construction, unless the goal's tiling is impossible.
void open(Standing& standing);

/// For blocking and jams: the bound from as many pieces apart as a packing finds in about `work`.
void boundByPacking(Standing& standing, std::int64_t work);
/// For blocking and jams.
void boundByRegions(Standing& standing);
/// For a settled packing: the bound from as few cells that block the board, if a short search finds them.
void boundByBlocking(Standing& standing);

} // namespace dominoscope::pieces::optima
