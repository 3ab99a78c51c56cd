#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/recurrence/recurrence.h"

namespace dominoscope::pieces {

// Formulas are the same in every language.

/// `b(n − 2)`. Only the first 26 ends have a letter.
[[nodiscard]] std::string termText(int end, int columns);
/// `a(n) = 2 b(n − 1) + a(n − 2)`
[[nodiscard]] std::string equationText(const std::vector<RaggedEnd>& ends, int end);
/// `a(n) =`, `4 a(n − 2)`, `− a(n − 4)`: the parts between which a line may break.
[[nodiscard]] std::vector<std::string> recurrenceParts(const std::vector<std::string>& coefficients);
[[nodiscard]] std::string recurrenceText(const std::vector<std::string>& coefficients);

/// Whether the equations are few and short enough to be followed one by one.
[[nodiscard]] bool isShortToTell(const StripCount& count);
/// The ways to cover the top left cell that lead to tilings, each with the pieces that it forces. One that does not
/// settle which end is left has the `end` -1.
[[nodiscard]] std::vector<Beginning> firstSplitOf(const StripCount& count);

/// What a(n) is.
[[nodiscard]] Phrase definitionWords(const StripCount& count);
/// These two are for a count that is short to tell: what is to be split, and what one beginning leaves.
[[nodiscard]] Phrase openingWords(const StripCount& count, int end);
[[nodiscard]] Phrase beginningWords(const StripCount& count, int end, int beginning);
[[nodiscard]] Phrase firstSplitWords(const StripCount& count);
[[nodiscard]] Phrase valuesWords(const StripCount& count);
/// Empty if every length may have tilings.
[[nodiscard]] Phrase periodWords(const StripCount& count);
/// The result, which stands alone. A long recurrence is given by its order.
[[nodiscard]] Phrase statementOf(const StripCount& count);
/// The equations, or how many there are.
[[nodiscard]] Phrase reasonOf(const StripCount& count);

} // namespace dominoscope::pieces
