#pragma once

#include "core/document/source.h"
#include "core/formats/board_text.h"

namespace dominoscope {

/// The source for a board that was read. The pieces of a grid of labels are laid as far as the tray allows, or else
/// dominoes do; each of the others is a fault, and its cells stay free and are flagged.
[[nodiscard]] Source sourceOfReading(BoardReading reading, const SourceOptions& options);

} // namespace dominoscope
