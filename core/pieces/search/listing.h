#pragma once

#include "core/pieces/search/backtracker.h"

namespace dominoscope::pieces {

/// Goes through the solutions of a cover, beginning with a known one and those that differ from it only near the
/// end. So it gives some even where backtracking alone would never find the first.
class Listing {
public:
    /// Of solutions that `symmetries` take to each other, it gives one. The identity must come first. `cover` and
    /// `meter` must outlive it.
    Listing(const Cover& cover, const std::vector<int>& known, std::vector<Symmetry> symmetries, Meter& meter);

    [[nodiscard]] bool next();
    [[nodiscard]] const std::vector<int>& solution() const { return backtracker_.solution(); }

private:
    /// In the order of their first cells.
    [[nodiscard]] std::vector<int> imageOf(std::vector<int> options, const Symmetry& symmetry) const;
    [[nodiscard]] bool isBefore(const std::vector<int>& one, const std::vector<int>& other) const;

    const Cover& cover_;
    Meter& meter_;
    std::vector<Symmetry> symmetries_;
    std::vector<bool> isKnown_;
    Backtracker backtracker_;
};

} // namespace dominoscope::pieces
