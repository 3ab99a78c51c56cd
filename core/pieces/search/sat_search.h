#pragma once

#include "core/pieces/search/backtracker.h"

#include <memory>

namespace CaDiCaL {
class Solver;
}

namespace dominoscope::pieces {

/// Goes through the solutions of a cover with CaDiCaL, which learns from dead ends where backtracking repeats them.
class SatSearch {
public:
    /// Both must outlive it. There is a variable for each option.
    SatSearch(const Cover& cover, Meter& meter);
    ~SatSearch();

    /// An estimate, with the cover's own.
    [[nodiscard]] static std::int64_t bytesFor(const Cover& cover);

    /// A solution with `option` must have `other` too. With -1 for `other`, none has `option`.
    void imply(int option, int other);

    /// Goes on to a new solution, or pauses after so many conflicts.
    [[nodiscard]] Outcome next(int conflicts);
    /// After `Found`.
    [[nodiscard]] const std::vector<int>& solution() const { return solution_; }

private:
    void addClause(std::initializer_list<int> literals);
    void allowOneOf(std::span<const int> options);
    void limit(int piece);

    const Cover& cover_;
    Meter& meter_;
    std::unique_ptr<CaDiCaL::Solver> solver_;
    int variables_;
    std::vector<int> solution_;
};

} // namespace dominoscope::pieces
