#pragma once

#include "core/pieces/optima/standing.h"

#include <set>

namespace dominoscope::pieces::optima {

/// Asks the search and the proofs for tilings about `trayToBeat`, and offers what they find to the standing.
class Rivalry {
public:
    /// The standing must outlive it.
    explicit Rivalry(Standing& standing) : standing_(standing) {}

    /// Tightens a tiling's bound as far as the area alone does.
    void measure();
    /// Tightens the bound as far as colorings do, or tells it by one.
    void color();
    /// Asks whether the bound can be reached, for so many rounds of an exact search.
    void reach(int rounds);
    /// For a settled bound that only a search has shown: looks for weights or a tree of cases.
    void explain();

private:
    [[nodiscard]] std::optional<Tray> trayAgainst(int bound) const;
    bool colorAgainst(int bound);
    void offer(int bound, Tray tray, WeightProof proof);

    Standing& standing_;
    std::set<int> colored_;
    /// A tiling by that tray turned out to be no better.
    bool isLoose_ = false;
};

} // namespace dominoscope::pieces::optima
