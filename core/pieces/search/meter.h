#pragma once

#include "core/basics/job.h"
#include "core/pieces/search/budget.h"

#include <chrono>

namespace dominoscope::pieces {

/// Unwinds a search to the public function that began it, which then says that it does not know.
struct OutOfBudget : std::exception {
    explicit OutOfBudget(Shortage what) : shortage(what) {}
    Shortage shortage;
};

/// Holds one thread's work to a budget and a job. Searches share out their effort by `spent`, never by the clock,
/// so that their results do not depend on the machine.
class Meter {
public:
    Meter(const Budget& budget, Job job);
    struct Helper {};
    /// For a further thread, with the same deadline and the work that is left. It reports no progress.
    Meter(const Meter& whole, Helper /*tag*/);
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;

    /// A unit of work is about a nanosecond. Throws `OutOfBudget` or `Cancelled`.
    void spend(std::int64_t work) {
        if ((spent_ += work) >= nextCheck_) check();
    }
    [[nodiscard]] std::int64_t spent() const { return spent_; }
    [[nodiscard]] std::int64_t workLeft() const { return budget_.work - spent_; }
    /// For further work, while `bytesHeld` stay in use.
    [[nodiscard]] Budget left(std::int64_t bytesHeld) const;
    /// Looks at the clock and the job now.
    void check();
    /// For callbacks that must not throw. After true, `check` throws.
    [[nodiscard]] bool mustStop() noexcept;

    [[nodiscard]] std::int64_t bytes() const { return budget_.bytes; }
    [[nodiscard]] bool affords(std::int64_t bytes) const { return bytes <= budget_.bytes; }
    void require(std::int64_t bytes) const {
        if (!affords(bytes)) throw OutOfBudget(Shortage::Memory);
    }

    /// Progress is the larger of this share and that of the time.
    void reach(double share);
    /// For code that knows only jobs: each report counts as work.
    [[nodiscard]] const Job& job() const { return inner_; }
    [[nodiscard]] int threads() const;

private:
    using Clock = std::chrono::steady_clock;

    Budget budget_;
    Job outer_;
    Job inner_;
    Clock::time_point start_ = Clock::now();
    std::int64_t spent_ = 0;
    std::int64_t nextCheck_ = 0;
    double share_ = 0;
    double nextReport_ = 0;
};

} // namespace dominoscope::pieces
