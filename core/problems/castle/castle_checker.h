#pragma once

#include "core/problems/castle/cube_grid.h"

namespace dominoscope::castle {

inline constexpr FaultKind kMissingPair{"missing_pair"};
inline constexpr FaultKind kRepeatedPair{"repeated_pair"};
inline constexpr FaultKind kPairOutOfOrder{"pair_out_of_order"};
inline constexpr FaultKind kColorOutOfRange{"color_out_of_range"};
inline constexpr FaultKind kCoordinateOutOfRange{"coordinate_out_of_range"};
inline constexpr FaultKind kCubesApart{"cubes_apart"};
inline constexpr FaultKind kCubesOverlap{"cubes_overlap"};
inline constexpr FaultKind kColorInPieces{"color_in_pieces"};
inline constexpr FaultKind kCastleInPieces{"castle_in_pieces"};
inline constexpr FaultKind kAnsweredNo{"answered_no"};
inline constexpr FaultKind kWrongHeader{"wrong_case_header"};

/// Adds every fault of `answer`, whose grid is `grid`. O(blocks), however many are missing.
void check(const Stacking& answer, const CubeGrid& grid, Faults& faults);

} // namespace dominoscope::castle
