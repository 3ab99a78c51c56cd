#include "app/cli/best_answers.h"
#include "app/cli/piece_options.h"

namespace dominoscope::app {

namespace {

int runBlock(const Arguments& arguments) {
    return printBest(arguments, [](const pieces::Tray&) { return pieces::optima::Goal{pieces::optima::Aim::Block}; });
}

} // namespace

Command blockCommand() {
    return {"block", "Find the fewest cells to block so that no piece fits",
            withSource(withPieces({{"--json", "", "Print one JSON object"}})), runBlock};
}

} // namespace dominoscope::app
