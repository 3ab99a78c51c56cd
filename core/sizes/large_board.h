#pragma once

#include "core/basics/phrase.h"
#include "core/pieces/analysis.h"
#include "core/sizes/rules/rule.h"

#include <iosfwd>

namespace dominoscope::sizes {

struct RuledAnalysis {
    pieces::Analysis analysis;
    /// If a rule for all sizes gave the verdict: its reason, why it holds of this board, and the board's family.
    std::optional<Reason> reason;
    Phrase why;
    Family family;

    /// There is no tiling, and the proof is the rule's and not in `analysis`.
    [[nodiscard]] bool isRuledOut() const { return reason && analysis.verdict == pieces::Verdict::None; }
};

/// Settles one board by the rules of the family in which its longest runs of like rows and columns are repeated. The
/// verdict is `Unknown` if the tray has limits, the board has no long run, or no rule is found within the budget.
[[nodiscard]] RuledAnalysis settleByRules(const Board& board, const pieces::Tray& tray,
                                          const pieces::Budget& budget = {}, const Job& job = {});

/// `pieces::analyze`, and the rules where that runs out of budget.
[[nodiscard]] RuledAnalysis analyzeWithRules(const Board& board, const pieces::Tray& tray,
                                             const pieces::Budget& budget = {}, const Job& job = {});

/// What `analyze` prints, and what it prints with `--json`.
void writeText(std::ostream& out, RuledAnalysis ruled, const Board& board, const pieces::Tray& tray);
void writeJsonLine(std::ostream& out, RuledAnalysis ruled, const Board& board, const pieces::Tray& tray);

} // namespace dominoscope::sizes
