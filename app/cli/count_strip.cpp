#include "app/cli/count_strip.h"

#include "app/cli/piece_options.h"
#include "core/document/tray_edits.h"
#include "core/pieces/recurrence/words.h"

#include <QRegularExpression>

#include <iostream>

namespace dominoscope::app {

namespace {

QRegularExpressionMatch stripIn(const Arguments& arguments) {
    static const QRegularExpression kStrip(R"(^rect:(\d+)[xX×][nN]$)");
    return kStrip.match(arguments.text("SOURCE"));
}

void printStrip(const pieces::StripCount& count) {
    const pieces::Recurrence& recurrence = count.recurrence;
    std::cout << pieces::recurrenceText(recurrence.coefficients) << '\n'
              << english(pieces::statementOf(count)) << '\n'
              << english(sentences({pieces::reasonOf(count), pieces::periodWords(count)})) << '\n';
    for (int length = count.period; length > 0 && length <= std::ssize(recurrence.terms); length += count.period)
        std::cout << "a(" << length << ") = " << recurrence.terms[length - 1] << '\n';
}

} // namespace

bool namesAStrip(const Arguments& arguments) {
    return stripIn(arguments).hasMatch();
}

void countStrip(const Arguments& arguments) {
    constexpr int kMostTerms = 100'000;
    for (const char* const option : {"--approx", "--mod", "--up-to-symmetry", "--fault-free", "--invert", "--case",
                                     "--free", "--blocked", "--cell-size"}) {
        if (arguments.has(option))
            arguments.reject(tr("%1 is for one board, not for a strip of any length").arg(option));
    }
    if (arguments.text("--pieces") == "parts") arguments.reject(tr("--pieces parts needs a file to read"));
    if (arguments.text("--grid", "squares") != "squares")
        arguments.reject(tr("a strip of any length is of squares; on other grids, count one size at a time"));
    const int height = stripIn(arguments).captured(1).toInt();
    if (height < 1 || height > pieces::kMaxStripHeight)
        arguments.reject(tr("a strip has from 1 to %1 rows").arg(pieces::kMaxStripHeight));
    const Subject strip = withTrayFrom(arguments, boardSubject(Board(height, 1)));
    const pieces::StripCount count =
        orExit(pieces::countAtAnyLength(height, trayOf(strip), arguments.whole("--terms", 1, kMostTerms, 0),
                                        budgetFrom(arguments), terminalJob(tr("Counting"))),
               arguments.text("SOURCE").toStdString());
    if (arguments.has("--json"))
        std::cout << pieces::jsonOf(count) << '\n';
    else
        printStrip(count);
}

} // namespace dominoscope::app
