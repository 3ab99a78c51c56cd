#pragma once

#include "core/questions/task_kind.h"

namespace dominoscope {

// The tasks of "Can it be tiled?" that are done on the board.

[[nodiscard]] TaskKind tileTask();
[[nodiscard]] TaskKind layMostTask();
[[nodiscard]] TaskKind forcedMoveTask();

[[nodiscard]] TaskKind blockPairTask();
[[nodiscard]] TaskKind blockUniqueTask();
[[nodiscard]] TaskKind blockImpossibleTask();

[[nodiscard]] TaskKind colorProofTask();
[[nodiscard]] TaskKind markCrowdedTask();

} // namespace dominoscope
