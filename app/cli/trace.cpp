#include "app/cli/command.h"
#include "core/tiling/forcing.h"

#include <iostream>

namespace dominoscope::app {

namespace {

int runTrace(const Arguments& arguments) {
    const Forcing forcing = force(arguments.board());
    const auto pairOf = [&](Index at) {
        const Cell cell = forcing.board.cellAt(at);
        return '[' + std::to_string(cell.row + 1) + ',' + std::to_string(cell.column + 1) + ']';
    };
    for (int wave = 0; wave < forcing.waves.count(); ++wave) {
        for (int step = forcing.waves.startOf(wave); step < forcing.waves.endOf(wave) && std::cout; ++step) {
            const Index at = forcing.cells[step];
            std::cout << R"({"step":)" << step + 1 << R"(,"wave":)" << wave + 1 << R"(,"cell":)" << pairOf(at)
                      << R"(,"partner":)" << pairOf(forcing.board.partner(at)) << "}\n";
        }
    }
    if (forcing.outcome == ForcingOutcome::DeadEnd)
        std::cout << R"({"outcome":"dead_end","cell":)" << pairOf(forcing.deadEnd) << "}\n";
    else
        std::cout << R"({"outcome":")" << (forcing.outcome == ForcingOutcome::Complete ? "complete" : "stalled")
                  << "\"}\n";
    return 0;
}

} // namespace

Command traceCommand() {
    return {"trace", "List the forced dominoes or lozenges in order, one JSON object a line", withSource(), runTrace};
}

} // namespace dominoscope::app
