#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/search/vantage.h"
#include "core/pieces/tray/tray.h"

#include <gmpxx.h>

#include <optional>

namespace dominoscope::pieces {

/// Whether each limit of the tray is an exact number, and the limits are few enough for `countByMeeting`.
[[nodiscard]] bool suitsMeeting(const Tray& tray);

/// Counts tilings from both ends of a sweep: for each frontier, the ways to reach it with each choice of pieces. In
/// the middle, each choice meets the one that it leaves. That skips the widest part of a sweep, which comes after.
/// Nothing if finding the frontiers takes more than `work`, or the rest too much memory. `tray` must be `simplified`,
/// and the board must have a free cell.
[[nodiscard]] std::optional<mpz_class> countByMeeting(const Board& board, const Tray& tray, const Vantage& view,
                                                      double work, Meter& meter);

} // namespace dominoscope::pieces
