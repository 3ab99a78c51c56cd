#include "app/cli/piece_options.h"
#include "app/language/phrases.h"
#include "core/document/tray_edits.h"
#include "core/pieces/words/analysis_text.h"

#include <iostream>

namespace dominoscope::app {

void analyzePieces(const Arguments& arguments, const Subject& subject) {
    const pieces::Remainder left = restOf(subject);
    pieces::Analysis analysis =
        pieces::analyze(left.board, left.tray, budgetFrom(arguments), terminalJob(tr("Analyzing")));
    if (arguments.has("--json"))
        std::cout << pieces::jsonLineOf(std::move(analysis), left.board, left.tray);
    else
        std::cout << pieces::textOf(std::move(analysis), left.board, left.tray);
}

} // namespace dominoscope::app
