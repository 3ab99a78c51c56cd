#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/optima/optimum.h"

namespace dominoscope::pieces::optima {

/// One step of a reason, with what its picture must show.
struct Beat {
    Phrase words;
    /// Whether the proof's shading, numbers, places or parts are on the board yet.
    bool marks = true;
    /// A piece or a cell that the words speak of, and what it covers or spoils.
    std::vector<Cell> example = {};
    std::optional<std::int64_t> amount = {};
    /// Blocked cells that go with the example.
    std::vector<Cell> taken = {};
    /// The step of a tree of cases, or -1.
    int caseStep = -1;
};

/// An answer in its two halves.
struct Telling {
    Phrase question;
    /// "16 fit, and no more", "Between 22 and 24".
    Phrase headline;
    /// Above the two pictures: "16 fit" and "No more do".
    Phrase builtTitle;
    Phrase boundTitle;
    Phrase construction;
    /// The last ends in the bound.
    std::vector<Beat> reason;
    /// Both halves, to stand alone. It counts cases and shapes of parts in place of going through them.
    Phrase summary;
    /// The two numbers alone, for someone who has just followed the reason.
    Phrase upshot;
};

[[nodiscard]] Phrase questionFor(const Tray& tray, Goal goal);
/// So many of what the goal counts: "16 S tetrominoes", "32 cells".
[[nodiscard]] Phrase amountOf(int number, const Tray& tray, Goal goal);
[[nodiscard]] Telling tell(const Optimum& optimum, const Tray& tray);

} // namespace dominoscope::pieces::optima
