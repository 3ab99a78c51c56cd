#pragma once

#include "core/basics/phrase.h"
#include "core/document/tray_edits.h"
#include "core/pieces/coaching.h"
#include "core/pieces/faults.h"
#include "core/tiling/obstruction.h"

namespace dominoscope {

// What can be said of the cells that are left, whatever the pieces. This is where the two engines meet.

/// Whether the rest can be tiled, and why.
struct Outlook {
    pieces::Verdict verdict = pieces::Verdict::Unknown;
    /// Whole sentences, and the cells that they speak of.
    Phrase why;
    std::vector<Cell> cells = {};
    /// A forced move if there is one, else a safe one. Nothing if no cell is left, or no tiling was found.
    std::optional<pieces::Hint> hint = {};
    /// With no tiling, what there is to draw of the proof: crowded cells, a coloring, or a cell that nothing covers.
    std::variant<std::monostate, Obstruction, pieces::WeightProof, Cell> picture = {};

    [[nodiscard]] bool hasTiling() const {
        return verdict != pieces::Verdict::None && verdict != pieces::Verdict::Unknown;
    }
    /// For a board on which the picture is not drawn.
    [[nodiscard]] Phrase whyInBrief() const;
};

[[nodiscard]] Outlook outlookOf(const Subject& subject, const pieces::Budget& budget, const Job& job);

/// One tiling of the rest, with no proof if there is none. That is quicker.
[[nodiscard]] pieces::FoundTiling tilingOfRest(const Subject& subject, const pieces::Budget& budget, const Job& job);

/// How many of `laidOn` the subject it took to leave no tiling: 0 if there was none from the start. Nothing if there
/// may still be one.
[[nodiscard]] std::optional<int> firstFatalMove(const Subject& subject, const pieces::Budget& budget, const Job& job);

/// The number of tilings of the rest, in decimal.
[[nodiscard]] Result<std::string> countOfRest(const Subject& subject, const pieces::Budget& budget, const Job& job);

} // namespace dominoscope
