#include "app/cli/command.h"
#include "app/cli/piece_options.h"
#include "app/input/reading.h"
#include "core/questions/sizes_question.h"
#include "core/sizes/all_sizes.h"
#include "core/sizes/shapes/table_words.h"
#include "core/sizes/words/statement.h"

#include <iostream>

namespace dominoscope::app {

namespace {

void refuseGrowth(const Arguments& arguments, const QString& why) {
    if (arguments.has("--grow") || arguments.has("--row") || arguments.has("--column")) arguments.reject(why);
}

sizes::Family familyFrom(const Arguments& arguments, const Subject& subject) {
    const Board& board = subject.board();
    const std::string growth = arguments.oneOf("--grow", {"both", "rows", "columns", "square"}).toStdString();
    const sizes::Size middle = repeatedLinesOf(board, {});
    return orExit(sizes::familyOf(bareBoardOf(subject), sizes::growthNamed(growth).value_or(sizes::Growth::Both),
                                  sizes::Start::Given,
                                  {arguments.whole("--row", 1, board.rows(), middle.rows + 1) - 1,
                                   arguments.whole("--column", 1, board.columns(), middle.columns + 1) - 1}),
                  displayName(arguments.text("SOURCE")));
}

int printTable(const Arguments& arguments, const sizes::ShapeFamily& family, const pieces::Tray& tray) {
    refuseGrowth(arguments, tr("only squares grow by their lines; name a shape, such as triangle:N or box:2xMxN"));
    if (arguments.has("--size")) arguments.reject(tr("--size is for squares; analyze takes one size of any shape"));
    const sizes::ShapeTable table = fillTable(family, tray, budgetFrom(arguments), terminalJob(tr("Proving")));
    std::cout << (arguments.has("--json") ? jsonOf(table) + '\n' : textOf(table));
    return 0;
}

int printTheorem(const Arguments& arguments, const sizes::Family& family, const pieces::Tray& tray) {
    std::optional<sizes::Size> size;
    if (arguments.has("--size")) size = orExit(readSize(family, arguments.text("--size").toStdString()), "--size");
    const sizes::Theorem theorem =
        orExit(findTheorem(family, tray, budgetFrom(arguments), terminalJob(tr("Proving"))), "--pieces");
    std::cout << (arguments.has("--json") ? jsonOf(theorem, size) + '\n' : textOf(theorem, size));
    return 0;
}

int runSizes(const Arguments& arguments) {
    const QString source = arguments.text("SOURCE");
    const auto trayFor = [&](Board board) { return trayOf(withTrayFrom(arguments, boardSubject(std::move(board)))); };
    if (auto named = sizes::shapeFamilyNamed(source.toStdString(), arguments.sourceOptions().grid)) {
        const sizes::ShapeFamily family = orExit(std::move(*named), displayName(source));
        return printTable(arguments, family, trayFor(family.boardAt({1, 1}).value()));
    }
    if (auto named = sizes::familyNamed(source.toStdString())) {
        refuseGrowth(arguments, tr("%1 already says how it grows").arg(source));
        if (arguments.sourceOptions().grid.value_or(kSquares) != kSquares)
            arguments.reject(tr("%1 is made of squares").arg(source));
        const sizes::Family family = orExit(std::move(*named), displayName(source));
        return printTheorem(arguments, family, trayFor(family.first));
    }
    const Subject subject = withTrayFrom(arguments, arguments.subject());
    if (subject.board().grid() != kSquares) return printTable(arguments, shapeFamilyOf(subject, {}), trayOf(subject));
    return printTheorem(arguments, familyFrom(arguments, subject), trayOf(subject));
}

} // namespace

Command sizesCommand() {
    return {"sizes", "Prove which sizes can be tiled: of rect:MxN, rect:15xN or triangle:N, or from any board upward",
            withSource(withPieces({{"--grow", "HOW", "Repeat rows, columns, both (default), or square: both equally"},
                                   {"--row", "K", "The row that is repeated (default: the middle one)"},
                                   {"--column", "K", "The column that is repeated (default: the middle one)"},
                                   {"--size", "SIZE", "Give the tiling or the proof of one size, such as 2013 or 5x12"},
                                   {"--json", "", "Print the rules and the theorem as JSON"}})),
            runSizes};
}

} // namespace dominoscope::app
