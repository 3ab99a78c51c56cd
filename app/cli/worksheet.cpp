#include "app/output/worksheets/worksheet.h"
#include "app/cli/command.h"
#include "app/cli/piece_options.h"
#include "app/input/import.h"
#include "app/input/reading.h"

#include <QFileInfo>

#include <iostream>

namespace dominoscope::app {

namespace {

template <class Item, std::size_t Count>
std::vector<Item> chosenFrom(const std::array<Item, Count>& all, const Arguments& arguments, const std::string& option,
                             const std::vector<Item>& usual) {
    if (!arguments.has(option)) return usual;
    QStringList names;
    for (const Item item : all)
        names << toQString(nameOf(item));
    std::vector<Item> chosen;
    for (const QString& name : arguments.text(option).split(',')) {
        if (!names.contains(name)) arguments.reject(tr("%1 takes some of: %2").arg(toQString(option), names.join(",")));
        chosen.push_back(all[names.indexOf(name)]);
    }
    return chosen;
}

void addOwnSources(WorksheetOrder& order, const Arguments& arguments) {
    SourceOptions options = arguments.sourceOptions();
    options.everyCase = true;
    for (const QString& source : arguments.all("SOURCE")) {
        const Import imported = fileImporter(source)(options);
        const Source read = orExit(imported.source, displayName(source));
        for (const std::string& note : read.notes)
            std::cerr << displayName(source) << ": note: " << note << '\n';
        if (imported.lesson) {
            if (!arguments.has("--title")) order.title = toQString(imported.lesson->title);
            order.ownPages.insert(order.ownPages.end(), imported.lesson->pages.begin(), imported.lesson->pages.end());
            continue;
        }
        std::vector<Source> cases = read.laterCases;
        cases.insert(cases.begin(), read);
        for (const Source& each : cases) {
            if (!each.faults.empty()) throw Exit{kBadInput, each.faults.front().message(displayName(source))};
            order.ownPages.push_back(pageOf(withTrayFrom(arguments, each.document.subject)));
        }
        if (std::ssize(cases) < read.caseCount)
            std::cerr << displayName(source) << ": note: of its " << read.caseCount
                      << " cases, only the first is set\n";
    }
}

int runWorksheet(const Arguments& arguments) {
    const QString path = arguments.text("--output");
    if (QFileInfo(path).suffix().toLower() != "pdf")
        arguments.reject(tr("a worksheet is a PDF, so the name must end in .pdf"));
    const bool hasOwn = arguments.has("SOURCE");
    WorksheetOrder order{{chosenFrom(kPuzzleKinds, arguments, "--kinds", PuzzleOrder().kinds),
                          chosenFrom(kPuzzleLevels, arguments, "--levels", PuzzleOrder().levels),
                          arguments.whole("--count", hasOwn ? 0 : 1, kMaxPuzzles, hasOwn ? 0 : PuzzleOrder().count),
                          arguments.sourceOptions().seed},
                         arguments.oneOf("--paper", {"a4", "letter"}) == "a4" ? QPageSize::A4 : QPageSize::Letter,
                         arguments.text("--title", WorksheetOrder().title),
                         !arguments.has("--no-key")};
    order.perPage = arguments.oneOf("--per-page", {"4", "1", "2", "6"}).toInt();
    order.withSpareGrids = !arguments.has("--no-spare-grids");
    addOwnSources(order, arguments);
    const Worksheet sheet = orExit(Worksheet::make(order, terminalJob(tr("Making puzzles"))), "dominoscope");
    orExit(sheet.writePdf(path, terminalJob(tr("Drawing"))), path.toStdString(), kCannotBeDone);
    return 0;
}

} // namespace

Command worksheetCommand() {
    return {"worksheet",
            "Write a PDF of puzzles, your boards or your lesson, with an answer key",
            {{"SOURCE", "", "Boards and lessons to put first", Parameter::Use::Repeated},
             {"-o,--output", "FILE.pdf", "Where to write it", Parameter::Use::Required},
             {"--seed", "S", "The same seed gives the same puzzles (default 1)"},
             {"--count", "K", "How many generated puzzles (default 12, or none with a SOURCE)"},
             {"--per-page", "K", "1, 2, 4 (the default) or 6"},
             {"--pieces", "LIST", "Ask about these pieces on each board that is given"},
             {"--grid", "NAME", "The grid of those boards: squares, triangles, hexagons or cubes"},
             {"--no-flip", "", "The pieces on those boards turn, but do not flip over"},
             {"--no-turn", "", "The pieces on those boards lie only as they are drawn"},
             {"--no-spare-grids", "", "Leave out the small grids to try on"},
             {"--kinds", "NAMES",
              "Some of only-tiling,can-it-be-tiled,paint-in-balance,count-the-tilings (the default), "
              "force-the-rest and tile-with-pieces"},
             {"--levels", "NAMES", "Some of easy,medium,hard"},
             {"--paper", "NAME", "a4 or letter"},
             {"--title", "TEXT", "The heading of each page"},
             {"--language", "CODE", "The language of the sheet, such as es (default en)"},
             {"--no-key", "", "Leave out the answer key"}},
            runWorksheet,
            kBadInput,
            true};
}

} // namespace dominoscope::app
