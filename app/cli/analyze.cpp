#include "app/cli/command.h"
#include "app/cli/piece_options.h"
#include "app/input/reading.h"
#include "core/document/tray_edits.h"
#include "core/tiling/analysis_report.h"
#include "core/tiling/forcing_set.h"

#include <iostream>

namespace dominoscope::app {

namespace {

/// The board with a smallest forcing set on it: of its own tiling if it is covered, else of any.
Board forcingSetPicture(const Board& board, const std::string& source, const Job& job) {
    const Board under = boardUnder(board);
    return orExit(board.count(Square::Free) == 0 ? fewestForcing(under, board, job) : fewestForcingAny(board, job),
                  source)
        .laidOn(under);
}

void analyzeCase(const Arguments& arguments, const Subject& subject) {
    if (hasTray(subject) || arguments.has("--pieces")) {
        if (arguments.has("--forcing-set")) arguments.reject(tr("--forcing-set is for dominoes only"));
        return analyzePieces(arguments, subject);
    }
    const Board& board = subject.board();
    const Job job = timedJob(arguments, tr("Analyzing"));
    const Analysis analysis = analyze(board, job);
    AnalysisReport report{board, analysis};
    if (arguments.has("--forcing-set") && analysis.verdict != Verdict::None)
        report.forcingSet = forcingSetPicture(board, displayName(arguments.text("SOURCE")), job);
    if (arguments.has("--json"))
        report.writeJson(std::cout);
    else
        report.writeText(std::cout);
}

int runAnalyze(const Arguments& arguments) {
    arguments.forEachCase([&](Subject subject, int number) {
        if (number > 0 && !arguments.has("--json")) std::cout << (number > 1 ? "\n" : "") << "Case " << number << ":\n";
        analyzeCase(arguments, withTrayFrom(arguments, std::move(subject)));
    });
    return 0;
}

} // namespace

Command analyzeCommand() {
    return {"analyze", "Prove that a board has no tiling, one, or many",
            withSource(withPieces({{"--json", "", "Print one JSON object"},
                                   {"--forcing-set", "", "Add the fewest dominoes that leave exactly one tiling"}})),
            runAnalyze};
}

} // namespace dominoscope::app
