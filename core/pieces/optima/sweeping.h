#pragma once

#include "core/basics/random.h"
#include "core/pieces/optima/search/folding.h"
#include "core/pieces/optima/search/mending.h"
#include "core/pieces/optima/standing.h"

namespace dominoscope::pieces::optima {

/// All that is tried on a question's `Model`. It offers what it finds to the standing.
class Sweeping {
public:
    /// The standing must outlive it.
    explicit Sweeping(Standing& standing);

    /// One sweep, for a better construction or the news that there is none. It tightens the bound too.
    void sweep(int width);
    /// Chooses anew within windows, for about `work`.
    void mend(std::int64_t work);
    /// Looks for a symmetric construction that is at least as good.
    void fold(int width);
    /// Solves the linear program, for prices that guide the sweeps and for a proof by weights.
    void price();
    /// Makes the weights of that proof small, if it still stands.
    void shrinkWeights();

    /// About what a sweep takes for each frontier that it keeps.
    [[nodiscard]] std::int64_t workOfASweep() const { return 20 * (model_.moves.size() + model_.targets.size()) + 1; }

private:
    void offer(const std::vector<int>& moves, Design design);
    [[nodiscard]] std::vector<int> bestMoves() const;
    [[nodiscard]] std::vector<int> windowAround(Cell middle, Random& random) const;
    [[nodiscard]] Bound boundFrom(const Prices& whole) const;

    Standing& standing_;
    BoardCover cover_;
    Model model_;
    std::vector<Symmetry> symmetries_;
    std::vector<Design> designs_;
    Prices even_;
    std::optional<Prices> priced_;
    std::optional<Pricing> tellable_;
    std::optional<int> weighedBound_;
    std::optional<Mending> mending_;
    std::uint64_t seed_ = 0;
};

} // namespace dominoscope::pieces::optima
