#include "app/cli/command.h"
#include "app/cli/piece_options.h"
#include "app/input/reading.h"
#include "core/document/tray_edits.h"
#include "core/formats/label_text.h"
#include "core/formats/tiling_json.h"
#include "core/pieces/count.h"
#include "core/pieces/faults.h"

#include <iostream>
#include <limits>

namespace dominoscope::app {

namespace {

void printTiling(const Subject& subject, pieces::Tiling tiling, bool asJson) {
    tiling.insert(tiling.end(), piecesOn(subject).begin(), piecesOn(subject).end());
    if (!asJson) {
        std::cout << labelTextOf(subject.board(), tiling);
        return;
    }
    if (!hasTray(subject)) {
        const std::vector<pieces::Placement> dominoes = pieces::dominoesOn(subject.board());
        tiling.insert(tiling.end(), dominoes.begin(), dominoes.end());
    }
    std::cout << tilingJsonOf(tiling, trayOf(subject));
}

int runList(const Arguments& arguments) {
    const Subject subject = withTrayFrom(arguments, arguments.subject());
    const int most = arguments.whole("--count", 1, std::numeric_limits<int>::max(), 0);
    const bool asJson = arguments.has("--json");
    const pieces::Remainder left = restOf(subject);
    std::int64_t printed = 0;
    pieces::Budget budget = budgetFrom(arguments);
    if (!arguments.has("--seconds")) budget.seconds = std::numeric_limits<double>::infinity();
    const pieces::Selection selection{arguments.has("--up-to-symmetry"), arguments.has("--fault-free")};
    orExit(pieces::checkSelection(selection, left.board.grid()), "--fault-free");
    const auto print = [&](pieces::Tiling tiling) {
        if (printed++ > 0 && !asJson) std::cout << '\n';
        printTiling(subject, std::move(tiling), asJson);
        return printed != most && std::cout.good();
    };
    const pieces::Shortage shortage = pieces::forEachTiling(left.board, left.tray, print, selection, budget);
    const QString name = toQString(displayName(arguments.text("SOURCE")));
    if (shortage != pieces::Shortage::None) {
        const QString message =
            shortage == pieces::Shortage::Time
                ? tr("%1: the list is not complete: time ran out at tiling %2; --seconds allows more")
                : tr("%1: the list is not complete: memory ran out at tiling %2");
        throw Exit{kBadInput, message.arg(name, numeral(printed + 1)).toStdString()};
    }
    if (printed == 0)
        std::cerr << tr("%1: note: there is no such tiling; analyze says why").arg(name).toStdString() << '\n';
    return 0;
}

} // namespace

Command listCommand() {
    return {"list", "Print all tilings, each as a grid of letters",
            withSource(withPieces({{"--count", "K", "Stop after this many"},
                                   {"--up-to-symmetry", "", "Print one of the turned and mirrored copies of a tiling"},
                                   {"--fault-free", "", "Print only tilings that no grid line runs through"},
                                   {"--json", "", "Print the pieces of each tiling as a JSON object on a line"}})),
            runList};
}

} // namespace dominoscope::app
