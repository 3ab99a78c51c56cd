#include "app/cli/command.h"
#include "app/input/class_results.h"
#include "app/output/results/results_file.h"
#include "core/teaching/results_table.h"

#include <QFileInfo>

#include <iostream>

namespace dominoscope::app {

namespace {

int runResults(const Arguments& arguments) {
    const QString path = arguments.text("--output");
    if (!arguments.has("FILE")) arguments.reject(tr("name the hand-ins, and your lesson unless it is built in"));
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (arguments.has("--output") && suffix != "csv" && suffix != "pdf")
        arguments.reject(tr("the name must end in .csv for the table, or in .pdf for the work to hand back"));
    const char separator = arguments.has("--semicolon") ? ';' : ',';
    ClassResults results =
        orExit(readClassResults(arguments.all("FILE"), {}, terminalJob(tr("Judging"))), "dominoscope");
    for (const QString& note : results.notes)
        std::cerr << note.toStdString() << '\n';
    if (results.students.empty()) arguments.reject(tr("no hand-in could be read"));
    addRemarks(results.students, results.marks, results.lesson);
    if (suffix == "pdf")
        orExit(writeHandBack(path, results.lesson, results.students, terminalJob(tr("Drawing"))), path.toStdString(),
               kCannotBeDone);
    else if (suffix == "csv")
        orExit(writeResults(path, results.lesson, results.students, separator), path.toStdString(), kCannotBeDone);
    else
        std::cout << resultsCsv(results.lesson, results.students, separator);
    return 0;
}

} // namespace

Command resultsCommand() {
    return {"results",
            "Judge a class's hand-ins, and write a table",
            {{"FILE", "", "Hand-ins or folders of them, your .dominolesson unless it is built in, and any .dominomarks",
              Parameter::Use::Repeated},
             {"-o,--output", "FILE", "A .csv for the table (default: standard output), or a .pdf to hand back"},
             {"--language", "CODE", "The language of the PDF, such as es (default en)"},
             {"--semicolon", "", "Part the columns by semicolons, as spreadsheets with a decimal comma expect"}},
            runResults,
            kBadInput,
            true};
}

} // namespace dominoscope::app
