#pragma once

#include "core/basics/job.h"
#include "core/pieces/search/budget.h"
#include "core/pieces/tray/placement.h"

// In how many ways can a strip of fixed height be tiled, at any length?

namespace dominoscope::pieces {

inline constexpr int kMaxStripHeight = 64;

/// One way to begin on a ragged end, and the end that it leaves.
struct Beginning {
    struct Step {
        /// The free cell that the cases split on, in the first column that has one.
        Cell cell;
        Placement placement;
        friend bool operator==(const Step&, const Step&) = default;
    };

    std::vector<Step> steps;
    int end = 0;
    /// The columns that are full by then.
    int columns = 0;
    /// What is left is that end upside down.
    bool mirrored = false;
    friend bool operator==(const Beginning&, const Beginning&) = default;
};

/// The left end of a strip of n columns, of which some cells are covered already. The tilings of the rest are as many
/// as those that follow all its beginnings together: that is its equation.
struct RaggedEnd {
    /// In reading order. Column 0 is not full.
    std::vector<Cell> covered;
    /// Those that agree in their first steps stand together. What leads to no tiling at any length is left out.
    std::vector<Beginning> beginnings;
    friend bool operator==(const RaggedEnd&, const RaggedEnd&) = default;
};

/// a(n) = c₁ a(n − 1) + … + c_d a(n − d). Numbers are in decimal.
struct Recurrence {
    /// c₁ to c_d. None if no length has a tiling.
    std::vector<std::string> coefficients;
    /// The first n above d from which it holds.
    int from = 1;
    /// a(1), a(2) and so on, at least up to a(from).
    std::vector<std::string> terms;
    friend bool operator==(const Recurrence&, const Recurrence&) = default;
};

struct StripCount {
    int height = 0;
    /// The first is the straight end, whose tilings are a(n), with a(0) = 1.
    std::vector<RaggedEnd> ends;
    /// The shortest.
    Recurrence recurrence;
    /// Only multiples of this length have tilings. It is 0 if none has.
    int period = 0;
    friend bool operator==(const StripCount&, const StripCount&) = default;
};

/// Refuses a height past the limit, and a tray that limits the number of a piece.
[[nodiscard]] Result<void> checkStrip(int height, const Tray& tray);

/// The result has passed both checkers below, and has at least `terms` terms. The error, when the budget runs out, is
/// marked `pastLimit`. Exponential in the height.
[[nodiscard]] Result<StripCount> countAtAnyLength(int height, const Tray& tray, int terms = 0,
                                                  const Budget& budget = {}, const Job& job = {});

/// Each equation lays true pieces, leaves the ends that it names, and misses no tiling nor counts one twice. It knows
/// nothing of the search, and takes any certificate. O(the ends that can arise).
[[nodiscard]] Result<void> checkEnds(int height, const Tray& tray, const std::vector<RaggedEnd>& ends,
                                     const Budget& budget = {}, const Job& job = {});

/// The terms are those of the equations, and the recurrence holds for every n from `from` on. `ends` must pass
/// `checkEnds`. It takes at most as many further terms as the equations have unknowns.
[[nodiscard]] Result<void> checkRecurrence(const std::vector<RaggedEnd>& ends, const Recurrence& recurrence,
                                           const Budget& budget = {}, const Job& job = {});

/// One line with `height`, `terms`, `recurrence`, `from`, `ends` and `statement`.
[[nodiscard]] std::string jsonOf(const StripCount& count);

} // namespace dominoscope::pieces
