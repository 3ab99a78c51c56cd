#pragma once

#include "core/document/source.h"

namespace dominoscope::app {

/// The most that a compressed puzzle may unpack to.
inline constexpr std::size_t kMaxPuzzleBytes = std::size_t{64} << 20U;

/// Whether bytes begin as BurrTools' `.xmpuzzle` does: as gzip, or as XML with a `puzzle`.
[[nodiscard]] bool isBurrPuzzle(std::string_view bytes);

/// Each problem of the puzzle is a case.
[[nodiscard]] Result<Source> burrSource(std::string_view bytes, const SourceOptions& options);

} // namespace dominoscope::app
