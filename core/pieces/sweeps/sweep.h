#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/search/vantage.h"
#include "core/pieces/tray/tray.h"

#include <gmpxx.h>

#include <functional>
#include <optional>

namespace dominoscope::pieces {

/// Counts tilings in the reading order of `view`, always covering the first free cell, and adds up all beginnings
/// that leave the same frontier and the same pieces. Nothing if a frontier or the tray's limits take too many bits,
/// or once `givesUp` says so.
/// When the memory is full, it sets the frontiers aside and goes on with a few of them at a time. `tray` must be
/// `simplified`, and the board must have a free cell.
[[nodiscard]] std::optional<mpz_class> countBySweep(const Board& board, const Tray& tray, const Vantage& view,
                                                    bool faultFree, Meter& meter,
                                                    const std::function<bool()>& givesUp = nullptr);

} // namespace dominoscope::pieces
