#pragma once

#include "core/pieces/optima/search/model.h"

namespace dominoscope::pieces::optima {

/// Improves a choice of moves on a large model, by choosing those within a small window anew. It takes a new choice
/// that costs the same too, so that gaps wander until they meet.
class Mending {
public:
    /// `model` and `meter` must outlive it.
    Mending(const Model& model, const std::vector<int>& moves, Meter& meter);

    /// Whether the moves touch every target that has no excuse. If not, it must not mend.
    [[nodiscard]] bool isSound() const;
    /// `window` has items in rising order. If the budget runs out, the moves stay as they were.
    void mend(const std::vector<int>& window, int width, std::uint64_t seed);

    [[nodiscard]] int cost() const { return cost_; }
    [[nodiscard]] bool isTaken(int item) const { return owners_[item] >= 0; }
    [[nodiscard]] std::vector<int> moves() const;

private:
    void apply(int move, int sign);
    void close(const std::vector<int>& window, const std::vector<int>& chosen);
    /// The model of the window's free items. `moves` gets the numbers that its moves have in the whole.
    [[nodiscard]] Model modelWithin(const std::vector<int>& window, const std::vector<bool>& usedUp,
                                    std::vector<int>& moves);

    const Model& model_;
    Meter& meter_;
    int cost_ = 0;
    std::vector<int> owners_;
    std::vector<int> takenItemsOf_;
    std::vector<int> used_;
    std::vector<bool> excuses_;
    std::vector<int> placeInWindow_;
};

} // namespace dominoscope::pieces::optima
