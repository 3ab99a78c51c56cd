#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/sweeps/vantage.h"
#include "core/pieces/tray/tray.h"

#include <gmpxx.h>

#include <optional>

namespace dominoscope::pieces {

/// Counts tilings in the reading order of `view`, always covering the first free cell, and adds up all beginnings
/// that leave the same frontier and the same pieces. Nothing if a frontier or the tray's limits take too many bits.
/// `tray` must be `simplified`, and the board must have a free cell in the first and last row of the view.
[[nodiscard]] std::optional<mpz_class> countBySweep(const Board& board, const Tray& tray, const Vantage& view,
                                                    bool faultFree, Meter& meter);

} // namespace dominoscope::pieces
