#include "app/cli/command.h"
#include "app/cli/piece_options.h"
#include "app/input/reading.h"
#include "core/questions/sizes_question.h"
#include "core/sizes/all_sizes.h"
#include "core/sizes/words/statement.h"

#include <iostream>

namespace dominoscope::app {

namespace {

std::pair<sizes::Family, pieces::Tray> familyFrom(const Arguments& arguments) {
    const QString source = arguments.text("SOURCE");
    if (std::optional<Result<sizes::Family>> named = sizes::familyNamed(source.toStdString())) {
        if (arguments.has("--grow") || arguments.has("--row") || arguments.has("--column"))
            arguments.reject(tr("%1 already says how it grows").arg(source));
        sizes::Family family = orExit(std::move(*named), displayName(source));
        return {family, trayOf(withTrayFrom(arguments, boardSubject(family.first)))};
    }
    const Subject subject = withTrayFrom(arguments, arguments.subject());
    const Board& board = subject.board();
    const std::string growth = arguments.oneOf("--grow", {"both", "rows", "columns", "square"}).toStdString();
    const sizes::Size middle = repeatedLinesOf(board, {});
    return {orExit(sizes::familyOf(bareBoardOf(subject), sizes::growthNamed(growth).value_or(sizes::Growth::Both),
                                   sizes::Start::Given,
                                   {arguments.whole("--row", 1, board.rows(), middle.rows + 1) - 1,
                                    arguments.whole("--column", 1, board.columns(), middle.columns + 1) - 1}),
                   displayName(source)),
            trayOf(subject)};
}

int runSizes(const Arguments& arguments) {
    const auto [family, tray] = familyFrom(arguments);
    std::optional<sizes::Size> size;
    if (arguments.has("--size")) size = orExit(readSize(family, arguments.text("--size").toStdString()), "--size");
    const sizes::Theorem theorem =
        orExit(findTheorem(family, tray, budgetFrom(arguments), terminalJob(tr("Proving"))), "--pieces");
    std::cout << (arguments.has("--json") ? jsonOf(theorem, size) + '\n' : textOf(theorem, size));
    return 0;
}

} // namespace

Command sizesCommand() {
    return {"sizes", "Prove which sizes can be tiled: of rect:MxN, rect:NxN or rect:15xN, or from any board upward",
            withSource(withPieces({{"--grow", "HOW", "Repeat rows, columns, both (default), or square: both equally"},
                                   {"--row", "K", "The row that is repeated (default: the middle one)"},
                                   {"--column", "K", "The column that is repeated (default: the middle one)"},
                                   {"--size", "SIZE", "Give the tiling or the proof of one size, such as 2013 or 5x12"},
                                   {"--json", "", "Print the rules and the theorem as JSON"}})),
            runSizes};
}

} // namespace dominoscope::app
