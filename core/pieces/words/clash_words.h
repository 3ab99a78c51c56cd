#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/proving/clash.h"
#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

/// What an argument counts, for noun phrases such as "1 or 3 shaded cells".
struct Measure {
    enum class Unit : std::uint8_t { Cells, ShadedCells, ColoredCells, Sum, Points };
    Unit unit = Unit::Cells;
    /// For `ColoredCells`: "dotted or striped".
    Phrase colors;

    /// `numbers` ends in `last`, which decides the noun's form.
    [[nodiscard]] Phrase of(Phrase numbers, std::int64_t last) const;
    [[nodiscard]] Phrase of(std::int64_t number) const;
    [[nodiscard]] Phrase ofAny(const std::vector<std::int64_t>& numbers) const;
};

/// With a true minus sign.
[[nodiscard]] Phrase signedNumber(std::int64_t number);
/// "1, 3 or 5", or "4 to 11" for a long run.
[[nodiscard]] Phrase anyOf(const std::vector<std::int64_t>& rising);
/// "15 × 3 + 2 = 47", or only the sum if there is nothing to work out.
[[nodiscard]] Phrase workedOut(const std::vector<Clash::Term>& terms);

/// Whether `tell` needs each piece's remainders to be stated before it. Odd and even can be seen.
[[nodiscard]] bool needsRemainders(const Clash& clash, const std::vector<Batch>& batches);
/// What the batches add up to, and that the board's total is not among that.
[[nodiscard]] Phrase tell(const Clash& clash, const std::vector<Batch>& batches, std::int64_t total,
                          const Measure& measure, const Tray& tray);
/// For a bound on only some of the pieces.
[[nodiscard]] Phrase tellOfSome(const Clash& clash, std::int64_t total, const Measure& measure);

} // namespace dominoscope::pieces
