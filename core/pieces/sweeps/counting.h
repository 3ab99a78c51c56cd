#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/tray/tray.h"

#include <gmpxx.h>

#include <functional>

namespace dominoscope::pieces {

/// The number of all tilings, or of the fault-free ones, by the method that suits the board and the tray: a sweep, a
/// meeting in the middle, or backtracking. Before any long work, it asks `isRuledOut` whether there is plainly
/// no tiling. `tray` must be `simplified`.
[[nodiscard]] mpz_class countAll(const Board& board, const Tray& tray, bool faultFree, Meter& meter,
                                 const std::function<bool()>& isRuledOut);

} // namespace dominoscope::pieces
