#pragma once

#include <cstdint>
#include <limits>

namespace dominoscope::pieces {

/// What one call may use. Tiling is NP-complete, so a call that runs out says that it does not know. A result that
/// is reached without running out is the same on every run.
struct Budget {
    /// By the clock on the wall. May be infinite.
    double seconds = 10;
    /// For the tables of a search, by estimate.
    std::int64_t bytes = std::int64_t{1} << 30;
    /// 0 for one on each core.
    int threads = 0;
    /// In counted steps, each about a nanosecond. With infinite `seconds` and one thread, a call then ends the same
    /// on any machine. To run out of it is a shortage of time.
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
    friend bool operator==(const Budget&, const Budget&) = default;
};

enum class Shortage : std::uint8_t { None, Time, Memory };

/// The answer to a question that a budget may leave open.
enum class Certainty : std::uint8_t { Unknown, No, Yes };
/// Its name in earlier releases.
using Answer = Certainty;

} // namespace dominoscope::pieces
