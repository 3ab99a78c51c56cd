#include "app/cli/best_answers.h"

#include "app/cli/piece_options.h"
#include "app/input/reading.h"
#include "core/document/laying.h"
#include "core/pieces/optima/words/report.h"
#include "core/questions/best_attempt.h"
#include "core/questions/question.h"

#include <iostream>

namespace dominoscope::app {

int printBest(const Arguments& arguments, const std::function<pieces::optima::Goal(const pieces::Tray&)>& goalFor) {
    const bool json = arguments.has("--json");
    arguments.forEachCase([&](Subject read, int number) {
        Subject subject = withTrayFrom(arguments, std::move(read));
        if (!isToBeTiled(subject)) subject = boardSubject(subject.board());
        if (!laidOn(subject).empty())
            std::cerr << "note: the question is about the bare board, so what was laid on it is lifted\n";
        const pieces::Remainder opening = openingOf(std::move(subject));
        const pieces::optima::Optimum optimum = pieces::optima::optimize(
            opening.board, opening.tray, goalFor(opening.tray), budgetFrom(arguments), terminalJob(tr("Searching")));
        if (number > 0 && !json) std::cout << (number > 1 ? "\n" : "") << "Case " << number << ":\n";
        std::cout << (json ? jsonLineOf(optimum, opening.board, opening.tray)
                           : textOf(optimum, opening.board, opening.tray));
    });
    return 0;
}

} // namespace dominoscope::app
