#pragma once

#include "core/pieces/search/position.h"

namespace dominoscope::pieces {

enum class Outcome : std::uint8_t { Found, Exhausted, Paused };

inline constexpr std::int64_t kEndlessWork = std::numeric_limits<std::int64_t>::max();

/// Goes through the solutions of a cover, always on from a cell or a last piece with the fewest ways.
class Backtracker {
public:
    /// Both must outlive it.
    Backtracker(const Cover& cover, Meter& meter) : cover_(cover), meter_(meter), position_(cover, meter) {}

    /// Before the first `next`, makes this solution the first. The options must be in the order of their first cells.
    void beginAt(const std::vector<int>& solution);
    /// Goes on to the next solution, or pauses once the meter has spent `until`.
    [[nodiscard]] Outcome next(std::int64_t until = kEndlessWork);
    /// After `Found`.
    [[nodiscard]] const std::vector<int>& solution() const { return position_.laid(); }

private:
    /// Options of which any solution from here on holds exactly one.
    struct Choice {
        /// The holders of a cell, or null for the options of a piece, which are their own numbers.
        const int* options = nullptr;
        int next = 0;
        int end = 0;
        /// One that was tried out of turn.
        int tried = -1;

        [[nodiscard]] int option() const { return options != nullptr ? options[next] : next; }
    };

    [[nodiscard]] Choice choiceFor(int cell) const;
    [[nodiscard]] Choice tightestChoice() const;

    const Cover& cover_;
    Meter& meter_;
    Position position_;
    std::vector<Choice> choices_;
    bool atNewPosition_ = true;
};

} // namespace dominoscope::pieces
