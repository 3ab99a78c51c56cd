#pragma once

#include "core/pieces/proving/sieve.h"

#include <optional>

namespace dominoscope::pieces {

/// Tiling with the cells sorted into classes, of which only the number covered matters.
struct Relaxation {
    /// What a placement covers: the class of each of its cells.
    struct Use {
        int piece = 0;
        std::vector<int> classes;
    };
    std::vector<int> classSizes;
    std::vector<Use> uses;
};

/// Gives `sieve` the sums under a weight for each class, and returns their total.
std::int64_t weighClasses(const Relaxation& relaxation, const std::vector<int>& weights, Sieve& sieve, Meter& meter);

/// Both are empty if Clp gave up.
struct RelaxedSolution {
    /// If fractions of pieces within their limits can cover every class: how much of each use.
    std::vector<double> amounts;
    /// If they cannot: small integers for the classes, under which no choice of pieces has the board's total.
    std::vector<int> weights;
};

/// One linear program, which Clp may take about `work` for.
[[nodiscard]] RelaxedSolution solveRelaxation(const Relaxation& relaxation, const Tray& tray, std::int64_t work,
                                              Meter& meter);

} // namespace dominoscope::pieces
