#pragma once

#include "core/document/tray_edits.h"

namespace dominoscope {

// Laying by hand. A domino is a piece like any other here, however it is stored.

/// What was laid by hand from `trayOf` the subject, oldest first.
[[nodiscard]] std::vector<pieces::Placement> laidOn(const Subject& subject);

/// Whether a piece or a domino covers this cell of the board.
[[nodiscard]] bool isCovered(const Subject& subject, Cell cell);

/// False, and no change, if the placement does not fit the board or the tray.
bool lay(Subject& subject, pieces::Placement placement);

/// Lifts all that covers any of these cells of the board, in one pass. False if nothing does.
bool lift(Subject& subject, const std::vector<Index>& cells);

/// Lifts all but the first `count` of `laidOn` the subject.
void keepFirstLaid(Subject& subject, int count);

} // namespace dominoscope
