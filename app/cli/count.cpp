#include "core/counting/count.h"
#include "app/cli/command.h"
#include "app/input/reading.h"

#include "app/cli/count_strip.h"
#include "app/cli/piece_options.h"
#include "core/counting/modular_count.h"
#include "core/document/tray_edits.h"
#include "core/pieces/count.h"
#include <iostream>

namespace dominoscope::app {

namespace {

/// 0 if there is none.
std::uint64_t modulusFrom(const Arguments& arguments) {
    if (!arguments.has("--mod")) return 0;
    const std::uint64_t modulus = arguments.text("--mod").toULongLong();
    if (modulus < 1 || modulus > kMaxModulus)
        arguments.reject(tr("--mod takes a whole number from 1 to %1").arg(kMaxModulus));
    if (arguments.has("--approx")) arguments.reject(tr("an estimate has no remainder: give --mod or --approx"));
    return modulus;
}

Result<std::string> estimateText(const Board& board, const Job& job) {
    return estimateTilings(board, job).map([](const CountEstimate& estimate) {
        const ShortForm form = estimate.shortForm(6);
        std::cerr << "note: this is a floating-point estimate\n";
        return form.mantissa == 0
                   ? "0"
                   : QString::number(form.mantissa, 'f', 5).toStdString() + "e+" + std::to_string(form.exponent);
    });
}

Result<std::string> countText(const Arguments& arguments, const Subject& subject, std::uint64_t modulus) {
    const pieces::Selection selection{arguments.has("--up-to-symmetry"), arguments.has("--fault-free")};
    if (hasTray(subject) || selection != pieces::Selection()) {
        if (arguments.has("--approx")) arguments.reject(tr("--approx estimates only the number of all domino tilings"));
        const pieces::Remainder left = restOf(subject);
        return pieces::countTilings(left.board, left.tray, selection, budgetFrom(arguments),
                                    terminalJob(tr("Counting")))
            .map(
                [&](const std::string& all) { return modulus == 0 ? all : std::to_string(remainderOf(all, modulus)); });
    }
    if (arguments.has("--approx")) return estimateText(subject.board(), timedJob(arguments, tr("Estimating")));
    const Job job = timedJob(arguments, tr("Counting"));
    if (modulus == 0) return countTilings(subject.board(), job);
    return countTilingsModulo(subject.board(), modulus, job).map([](std::uint64_t remainder) {
        return std::to_string(remainder);
    });
}

int runCount(const Arguments& arguments) {
    if (namesAStrip(arguments)) {
        countStrip(arguments);
        return 0;
    }
    if (arguments.has("--terms")) arguments.reject(tr("--terms is for a strip of any length, such as rect:3xN"));
    const std::uint64_t modulus = modulusFrom(arguments);
    const char* const field = arguments.has("--approx") ? "estimate" : modulus != 0 ? "remainder" : "count";
    arguments.forEachCase([&](Subject subject, int /*number*/) {
        const std::string count = orExit(countText(arguments, withTrayFrom(arguments, std::move(subject)), modulus),
                                         displayName(arguments.text("SOURCE")));
        if (arguments.has("--json"))
            std::cout << R"({")" << field << R"(":")" << count << "\"}\n";
        else
            std::cout << count << '\n';
    });
    return 0;
}

} // namespace

Command countCommand() {
    return {"count", "Count a board's tilings exactly, or find the recurrence of a strip such as rect:3xN",
            withSource(withPieces({{"--approx", "", "Estimate in floating point, which takes far larger boards"},
                                   {"--mod", "M", "The count modulo M, which takes far larger boards too"},
                                   {"--up-to-symmetry", "", "Count turned and mirrored copies of a tiling as one"},
                                   {"--fault-free", "", "Count only tilings that no grid line runs through"},
                                   {"--terms", "K", "For a strip such as rect:3xN, print at least K values"},
                                   {"--json", "", "Print the result as JSON"}})),
            runCount};
}

} // namespace dominoscope::app
