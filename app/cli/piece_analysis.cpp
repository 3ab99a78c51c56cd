#include "app/cli/piece_options.h"
#include "app/language/phrases.h"
#include "core/document/tray_edits.h"
#include "core/sizes/large_board.h"

#include <iostream>

namespace dominoscope::app {

void analyzePieces(const Arguments& arguments, const Subject& subject) {
    const pieces::Remainder left = restOf(subject);
    sizes::RuledAnalysis analysis =
        sizes::analyzeWithRules(left.board, left.tray, budgetFrom(arguments), terminalJob(tr("Analyzing")));
    if (arguments.has("--json"))
        sizes::writeJsonLine(std::cout, std::move(analysis), left.board, left.tray);
    else
        sizes::writeText(std::cout, std::move(analysis), left.board, left.tray);
}

} // namespace dominoscope::app
