#pragma once

#include "core/pieces/search/meter.h"
#include "core/pieces/sweeps/strip.h"

#include <optional>
#include <span>

namespace dominoscope::pieces {

/// The frontiers that a sweep meets on its way to some tiling, if no piece runs out. Each tiling is a path from the
/// first to the last, and each step leads to a later one. With no tiling it is empty.
struct FrontierGraph {
    struct Step {
        /// The frontier at its other end.
        int other = 0;
        /// -1 for a step over blocked cells.
        int piece = 0;
    };

    struct Steps {
        std::vector<int> starts{0};
        std::vector<Step> all;

        [[nodiscard]] std::span<const Step> of(int frontier) const {
            return {all.data() + starts[frontier], all.data() + starts[frontier + 1]};
        }
    };

    Steps leaving;
    Steps arriving;
    double paths = 0;

    [[nodiscard]] int size() const { return static_cast<int>(leaving.starts.size()) - 1; }
    [[nodiscard]] std::int64_t bytes() const { return 8 * (size() + 2 * std::ssize(leaving.all)); }
};

/// Nothing if the frontiers are too long, or if they would take more than `work` or the memory.
[[nodiscard]] std::optional<FrontierGraph> frontierGraphOf(const Strip& strip, const Tray& tray, double work,
                                                           Meter& meter);

} // namespace dominoscope::pieces
