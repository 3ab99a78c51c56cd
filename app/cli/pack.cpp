#include "app/cli/best_answers.h"
#include "app/cli/piece_options.h"

namespace dominoscope::app {

namespace {

int runPack(const Arguments& arguments) {
    using enum pieces::optima::Aim;
    if (arguments.has("--jam") + arguments.has("--most") + arguments.has("--fewest") > 1)
        arguments.reject(tr("give only one of --jam, --most and --fewest"));
    return printBest(arguments, [&](const pieces::Tray& tray) -> pieces::optima::Goal {
        for (const auto& [option, aim] : {std::pair("--most", Most), std::pair("--fewest", Fewest)}) {
            if (arguments.has(option))
                return orExit(pieces::optima::readGoal(aim, arguments.text(option).toStdString(), tray), option);
        }
        return {arguments.has("--jam") ? Jam : Pack};
    });
}

} // namespace

Command packCommand() {
    return {
        "pack", "Find the most pieces that fit, the fewest that jam, or the best mix",
        withSource(withPieces({{"--jam", "", "The fewest pieces that leave room for no more"},
                               {"--most", "PIECE", "A tiling with the most of this piece of the tray, or of all"},
                               {"--fewest", "PIECE", "A tiling with the fewest of this piece of the tray, or of all"},
                               {"--json", "", "Print one JSON object"}})),
        runPack};
}

} // namespace dominoscope::app
