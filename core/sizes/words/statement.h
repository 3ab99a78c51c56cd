#pragma once

#include "core/basics/phrase.h"
#include "core/sizes/rules/theorem.h"

namespace dominoscope::sizes {

/// The theorem in a sentence, with the classes merged and the exceptions named. If the rules do not cover the family,
/// it says what is proved, and what was only seen.
[[nodiscard]] Phrase statementOf(const Theorem& theorem);
/// "Proved for all sizes" only if that is so.
[[nodiscard]] Phrase headlineOf(const Theorem& theorem);

/// "M × N", "15 × N" or "N × (N + 1)".
[[nodiscard]] Phrase wordsFor(const Family& family);
/// "M = 5, 7, 9, … and N = 9, 15, 21, …", or "5 × 9" for one size.
[[nodiscard]] Phrase wordsFor(const Family& family, const SizeClass& sizes);

/// Why a rule holds for all its sizes, shown at the size `sampleOf` gives.
[[nodiscard]] Phrase tell(const Theorem& theorem, const Rule& rule);
/// Why a rule holds at one of its sizes.
[[nodiscard]] Phrase tell(const Theorem& theorem, const Rule& rule, Size size);
/// Why one size has a tiling or none, or that this is not proved.
[[nodiscard]] Phrase tell(const Theorem& theorem, Size size);
/// A size of the rule that is small, but has room for a picture of its reason.
[[nodiscard]] Size sampleOf(const Theorem& theorem, const Rule& rule);

/// What `sizes` prints: the theorem and a line for each rule; or for one size, its reason and its tiling.
[[nodiscard]] std::string textOf(const Theorem& theorem, std::optional<Size> size = {});
/// `rules`, `complete`, `statement`, `seen` and `seen_up_to`, on one line. With a size, also `size`: its answer, and
/// its tiling if the board is within the limit.
[[nodiscard]] std::string jsonOf(const Theorem& theorem, std::optional<Size> size = {});

} // namespace dominoscope::sizes
