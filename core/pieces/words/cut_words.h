#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/cut_count.h"

namespace dominoscope::pieces {

/// A count of cuts in whole sentences, in the order of telling.
struct ToldCuts {
    Phrase lines;
    /// Why each line cuts as many pieces as the number at its end.
    Phrase cuts;
    Phrase conclusion;

    [[nodiscard]] Phrase whole() const { return sentences({lines, cuts, conclusion}); }
};

[[nodiscard]] ToldCuts tellInParts(const CutCount& count);

} // namespace dominoscope::pieces
