#pragma once

#include "core/basics/phrase.h"
#include "core/sizes/rules/theorem.h"

namespace dominoscope::sizes {

/// Rules that one picture tells: all those by area, or one and its like with rows and columns swapped.
struct Chapter {
    /// Places in the theorem's rules. The picture is of the first.
    std::vector<int> rules;
    /// A noun phrase for the sizes.
    Phrase sizes;
};

/// A theorem's proof in the order of telling.
[[nodiscard]] std::vector<Chapter> outlineOf(const Theorem& theorem);

/// Pieces that lie apart on the board, each on another weight, and the weight under each.
[[nodiscard]] std::vector<std::pair<pieces::Placement, int>> examplesOn(const Board& board, const pieces::Tray& tray,
                                                                        const PeriodicColoring& coloring);

struct RaggedEnds {
    /// The lines that are covered whole. It is less than was asked for if no way gets that far.
    int length = 0;
    std::int64_t count = 0;
    /// The first few. Cells stick out from line 0 on, along the sweep.
    std::vector<std::vector<Cell>> shapes;
};

/// Those of a checked rule at one of its sizes, just after the last repeated line.
[[nodiscard]] RaggedEnds raggedEndsAt(const Family& family, const Frontiers& frontiers, Size size, int most);

} // namespace dominoscope::sizes
