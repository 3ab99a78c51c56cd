#pragma once

#include "core/pieces/recurrence/recurrence.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces {

/// The equations of a strip, in the order in which their ends are met. Forced pieces are laid at once, and an end that
/// is met only once is split in place, so few are left. Twins must be merged.
[[nodiscard]] std::vector<RaggedEnd> findEnds(int height, const Tray& tray, Meter& meter);

/// An estimate.
[[nodiscard]] std::int64_t bytesOf(const std::vector<RaggedEnd>& ends);

} // namespace dominoscope::pieces
