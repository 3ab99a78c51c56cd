#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/proofs/coloring.h"

namespace dominoscope::pieces {

/// The brush's colors go by their patterns, which survive gray print and color blindness. Settings hold these words.
inline constexpr std::array<const char*, kMaxColors> kColorNames{"plain",   "dotted", "striped",
                                                                 "crossed", "ringed", "boxed"};

/// "dotted"
[[nodiscard]] Phrase nameOfColor(int color);
/// "26 plain, 25 dotted and 24 striped"
[[nodiscard]] Phrase tellColors(const ColorCounts& counts);
/// "Shade every other column."
[[nodiscard]] Phrase tellShading(const Pattern& pattern);
/// "Color diagonal stripes that repeat every 4 cells."
[[nodiscard]] Phrase tellColoring(const Pattern& pattern);

} // namespace dominoscope::pieces
