#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/judging.h"
#include "core/pieces/proof.h"

namespace dominoscope::pieces {

/// "No tiling", "Many tilings".
[[nodiscard]] Phrase headlineOf(Verdict verdict);

/// Whole sentences on why the verdict holds.
[[nodiscard]] Phrase tell(const Analysis& analysis, const Tray& tray);
[[nodiscard]] Phrase tell(const Proof& proof, const Tray& tray);
/// Whole sentences on why someone's coloring is a proof, or is none.
[[nodiscard]] Phrase tell(const Judgement& judgement, const Tray& tray);

} // namespace dominoscope::pieces
