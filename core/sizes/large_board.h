#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/analysis.h"
#include "core/sizes/rules/rule.h"

namespace dominoscope::sizes {

struct RuledAnalysis {
    pieces::Analysis analysis;
    /// If a rule for all sizes gave the verdict: its reason, and why it holds of this board.
    std::optional<Reason> reason;
    Phrase why;
};

/// Settles one board by the rules of the family in which its longest runs of like rows and columns are repeated. The
/// verdict is `Unknown` if the tray has limits, the board has no long run, or no rule is found within the budget.
[[nodiscard]] RuledAnalysis settleByRules(const Board& board, const pieces::Tray& tray,
                                          const pieces::Budget& budget = {}, const Job& job = {});

/// `pieces::analyze`, and the rules where that runs out of budget.
[[nodiscard]] RuledAnalysis analyzeWithRules(const Board& board, const pieces::Tray& tray,
                                             const pieces::Budget& budget = {}, const Job& job = {});

} // namespace dominoscope::sizes
