#include "core/pieces/search/meter.h"

#include <algorithm>
#include <cmath>
#include <thread>

namespace dominoscope::pieces {

Meter::Meter(const Budget& budget, Job job) : budget_(budget), outer_(std::move(job)) {
    constexpr std::int64_t kWorkOfAReport = 1 << 15;
    inner_ = {outer_.stop, [this](double) { spend(kWorkOfAReport); }};
}

Meter::Meter(const Meter& whole, Helper /*tag*/)
    : Meter({whole.budget_.seconds, whole.budget_.bytes, 1, whole.workLeft()}, whole.outer_.silent()) {
    start_ = whole.start_;
}

void Meter::check() {
    constexpr std::int64_t kWorkBetweenChecks = 1 << 16;
    constexpr double kSecondsBetweenReports = 0.01;
    constexpr double kSecondsToHalfOfForever = 30;
    nextCheck_ = spent_ + kWorkBetweenChecks;
    outer_.poll();
    const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    if (seconds >= budget_.seconds || workLeft() <= 0) throw OutOfBudget(Shortage::Time);
    if (seconds < nextReport_) return;
    nextReport_ = seconds + kSecondsBetweenReports;
    reach(seconds / (std::isfinite(budget_.seconds) ? budget_.seconds : seconds + kSecondsToHalfOfForever));
    reach(static_cast<double>(spent_) / static_cast<double>(budget_.work));
    outer_.report(share_);
}

Budget Meter::left(std::int64_t bytesHeld) const {
    const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
    return {budget_.seconds - seconds, budget_.bytes - bytesHeld, budget_.threads, workLeft()};
}

bool Meter::mustStop() noexcept {
    try {
        check();
    } catch (const std::exception&) {
        return true;
    }
    return false;
}

void Meter::reach(double share) {
    share_ = std::clamp(share, share_, 1.0);
}

int Meter::threads() const {
    return budget_.threads > 0 ? budget_.threads : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace dominoscope::pieces
