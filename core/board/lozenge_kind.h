#pragma once

#include "core/board/board.h"

namespace dominoscope {

/// The three kinds of lozenge. A leaning one has a level top, which lies to that side of its bottom.
enum class LozengeKind : std::uint8_t { Upright, LeansRight, LeansLeft };

/// For either half of a lozenge: `half` is what lies on `cell`.
[[nodiscard]] inline LozengeKind lozengeKindOf(Index cell, Square half) {
    if (half == Square::UpperHalf || half == Square::LowerHalf) return LozengeKind::Upright;
    return Board::isDark(cell) == isFirstHalf(half) ? LozengeKind::LeansLeft : LozengeKind::LeansRight;
}

} // namespace dominoscope
