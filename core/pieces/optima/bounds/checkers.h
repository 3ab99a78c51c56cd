#pragma once

#include "core/pieces/optima/bounds/bound.h"

namespace dominoscope::pieces::optima {

// Each takes any certificate, however wrong, and says what is wrong with it. They know nothing of the searches.

/// The first place on free cells for a piece that the tray still has. O(placements).
[[nodiscard]] std::optional<Placement> findRoom(const Board& board, const Tray& tray, const Job& job = {});

/// The pieces are a packing, a jam or a tiling, as the goal asks. O(cells), and O(placements) for a jam.
[[nodiscard]] Result<void> checkPieces(const Board& board, const Tray& tray, Goal goal,
                                       const std::vector<Placement>& pieces, const Job& job = {});

/// The cells are free and differ, and no piece fits without them. O(placements).
[[nodiscard]] Result<void> checkBlocking(const Board& board, const Tray& tray, const std::vector<Cell>& cells,
                                         const Job& job = {});

/// The proof's figures are true, and nothing beats the bound if they are. It refuses a bare search, which has
/// nothing to check. O(placements), and for each shape of a part all ways to block it.
[[nodiscard]] Result<void> checkBound(const Board& board, const Tray& tray, Goal goal, const Bound& bound,
                                      const Job& job = {});

} // namespace dominoscope::pieces::optima
