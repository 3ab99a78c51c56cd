#pragma once

#include "core/basics/phrase.h"
#include "core/tiling/analysis.h"

namespace dominoscope {

/// "No tiling", "Exactly one tiling" or "Many tilings".
[[nodiscard]] Phrase headlineOf(Verdict verdict);
/// The verdict's proof in one sentence. `explain` gives the same as an English clause.
[[nodiscard]] Phrase tell(const Analysis& analysis);
/// What else is worth a sentence: how many dominoes fit, or how far forcing gets. Empty with exactly one tiling.
[[nodiscard]] Phrase tellAside(const Analysis& analysis);

} // namespace dominoscope
