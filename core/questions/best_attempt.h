#pragma once

#include "core/pieces/optima/optimum.h"
#include "core/questions/task_kind.h"

namespace dominoscope {

// Having a go at the most or the fewest by hand. Laid pieces are the attempt, and for blocking, the marked cells.

/// The board and the tray that such a question is about: those of the subject, with the attempt taken off.
[[nodiscard]] pieces::Remainder openingOf(Subject subject);

/// As a view's setting spells a tiling's goal: "most:2x2", "fewest:all".
[[nodiscard]] std::string mixWordFor(const pieces::Tray& tray, pieces::optima::Goal goal);
/// The piece may also be "first". For a word that means nothing here, the goal that a class would most likely ask.
[[nodiscard]] pieces::optima::Goal mixFrom(std::string_view word, const pieces::Tray& tray);

struct Score {
    /// Of what the goal counts.
    int number = 0;
    /// It is a packing with no room left, a block, a jam or a tiling.
    bool isComplete = false;
    /// What is still missing, or that nothing is.
    Phrase words;
    /// A piece that still fits, unless the goal is a tiling.
    std::vector<Cell> room = {};
};

/// Searches nothing, and so gives no answer away. O(placements).
[[nodiscard]] Score scoreOf(const Subject& subject, const std::vector<Cell>& marked, pieces::optima::Goal goal);

/// How an attempt compares with the best.
[[nodiscard]] Assessment assess(const Score& score, const pieces::optima::Optimum& optimum, const pieces::Tray& tray);

} // namespace dominoscope
