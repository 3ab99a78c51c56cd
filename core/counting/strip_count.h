#pragma once

#include "core/counting/zones.h"

#include <gmpxx.h>

namespace dominoscope {

inline constexpr int kWidestStrip = 8;

/// The tilings of free cells that all lie in `bounds`, whose shorter side is at most `kWidestStrip`. It multiplies
/// transfer matrices in a tree, so its time grows with the length as that of one long multiplication does.
[[nodiscard]] mpz_class countStrip(const Board& board, const Box& bounds, const Job& job);

/// About what `countStrip` takes when there are few holes, in the unit of `Dissection::work`.
[[nodiscard]] double workForStrip(const Box& bounds);

} // namespace dominoscope
