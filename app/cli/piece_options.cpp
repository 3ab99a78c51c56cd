#include "app/cli/piece_options.h"

#include "app/input/reading.h"
#include "app/language/phrases.h"
#include "core/document/tray_edits.h"

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace dominoscope::app {

std::vector<Parameter> withPieces(const std::vector<Parameter>& others) {
    std::vector<Parameter> all{
        {"--pieces", "LIST",
         "Tile with these, such as T4 or L3:5,2x2:1 or pentominoes:1 or ###/#.#; or a file of "
         "pieces; or parts, for those drawn beside the board"},
        {"--no-flip", "", "The pieces turn, but do not flip over"},
        {"--no-turn", "", "The pieces lie only as they are drawn, so that 1x2 is flat"},
        {"--seconds", "S", "End the work after this long (default 10 for pieces, and no limit for dominoes)"}};
    all.insert(all.end(), others.begin(), others.end());
    return all;
}

Subject withTrayFrom(const Arguments& arguments, Subject subject) {
    if (!arguments.has("--pieces") && !arguments.has("--no-flip") && !arguments.has("--no-turn")) return subject;
    if (arguments.has("--no-flip") && !arguments.has("--pieces") && !hasTray(subject))
        arguments.reject(tr("--no-flip needs --pieces"));
    pieces::Tray tray = arguments.tray(subject.board().grid()).value_or(trayOf(subject));
    if (arguments.has("--no-flip")) tray.flips = false;
    if (arguments.has("--no-turn")) tray.turns = false;
    if (subject.drawing() == nullptr)
        subject = boardSubject(orExit(boardOf(subject), displayName(arguments.text("SOURCE"))));
    const std::size_t laid = piecesOn(subject).size();
    subject = withTray(std::move(subject), std::move(tray));
    if (piecesOn(subject).size() < laid)
        arguments.reject(tr("the document has pieces lying on its board that this tray does not allow"));
    return subject;
}

pieces::Budget budgetFrom(const Arguments& arguments) {
    constexpr double kLongest = 1'000'000;
    return {.seconds = arguments.real("--seconds", 0, kLongest, pieces::Budget().seconds)};
}

Job timedJob(const Arguments& arguments, const QString& doing, double secondsOfGrace) {
    Job job = terminalJob(doing);
    if (!arguments.has("--seconds")) return job;
    const std::chrono::duration<double> allowed(budgetFrom(arguments).seconds + secondsOfGrace);
    std::stop_source timeUp;
    // The timer ends with the last copy of the job.
    auto timer = std::make_shared<std::jthread>([timeUp, allowed](const std::stop_token& ended) mutable {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, ended, allowed, [] { return false; });
        timeUp.request_stop();
    });
    return {timeUp.get_token(), [timer, job](double share) { job.report(share); }};
}

} // namespace dominoscope::app
