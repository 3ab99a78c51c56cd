#include "tests/bench/comparison.h"
#include "tests/bench/comparisons.h"

#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <iostream>

int main(int argc, char** argv) {
    using namespace dominoscope::testing;
    const std::filesystem::path program = std::filesystem::canonical("/proc/self/exe").replace_filename("dominoscope");
    const QTemporaryDir folder;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;

    compareMatching();
    if (std::filesystem::exists(program)) {
        compareCommands(program, folder.path().toStdString());
        comparePieceCommands(program, folder.path().toStdString());
    } else {
        std::cerr << "The commands are left out, because " << program << " is not built.\n";
    }
    compareScaling();
    compareCounting();
    compareModularCounting();
    compareShortcuts();
    compareSampling();
    compareLozenges();
    comparePieces();
    compareRecurrences();
    compareOptima();
    compareSizes();
    benchmark::RunSpecifiedBenchmarks();
    return printComparisons() ? 0 : 1;
}
