#include "app/cli/command.h"
#include "app/input/reading.h"
#include "core/board/grid_text.h"
#include "core/formats/label_text.h"
#include "core/sampling/sampler.h"

#include <iostream>

namespace dominoscope::app {

namespace {

template <class Value>
Value orCannot(Result<Value> result, const std::string& name) {
    const int status = !result && result.error().pastLimit ? kBadInput : kCannotBeDone;
    return orExit(std::move(result), name, status);
}

int runSample(const Arguments& arguments) {
    const int count = arguments.whole("--count", 1, 1'000'000'000, 1);
    const std::uint64_t seed = arguments.sourceOptions().seed;
    const std::string name = displayName(arguments.text("SOURCE"));
    const Sampler sampler = orCannot(Sampler::prepare(arguments.board(), terminalJob(tr("Preparing"))), name);
    std::cerr << "method: " << nameOf(sampler.method()) << '\n';
    for (int number = 0; number < count && std::cout; ++number) {
        const Board tiling = orCannot(
            sampler.sample(seed, number, terminalJob(tr("Sampling %1 of %2").arg(number + 1).arg(count))), name);
        std::cout << (number > 0 ? "\n" : "")
                  << (arguments.has("--letters") ? labelTextOf(tiling) : typedTextOf(tiling));
    }
    return 0;
}

} // namespace

Command sampleCommand() {
    return {"sample", "Print uniformly random tilings",
            withSource({{"--count", "K", "How many (default 1)"},
                        {"--letters", "", "Print a letter for each domino, not L R U D"}}),
            runSample};
}

} // namespace dominoscope::app
