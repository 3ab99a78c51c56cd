#pragma once

#include "core/pieces/optima/optimum.h"
#include "core/pieces/search/meter.h"

namespace dominoscope::pieces::optima {

/// One question, with the best construction and the tightest bound that have been offered for it.
class Standing {
public:
    /// `board` and `meter` must outlive it.
    Standing(const Board& board, const Tray& tray, Goal goal, Meter& meter);

    const Board& board;
    /// `trayFor` the goal.
    const Tray tray;
    const Goal goal;
    const int area;
    Meter& meter;

    /// A construction stays if it is better, or as good and the first with a design.
    void offer(std::vector<Placement> pieces, Design design);
    void offer(std::vector<Cell> cells, Design design);
    /// A bound stays if it is tighter, or as tight with a simpler reason.
    void offer(Bound bound);
    /// For the same bound and reason, with smaller numbers.
    void replace(Bound bound);

    [[nodiscard]] const Optimum& optimum() const { return optimum_; }
    [[nodiscard]] Optimum& optimum() { return optimum_; }
    /// One worse than any, until there is a construction.
    [[nodiscard]] int best() const { return optimum_.best.value_or(goal.maximizes() ? -1 : area + 1); }
    [[nodiscard]] int bound() const { return optimum_.bound.number; }
    [[nodiscard]] bool isSettled() const { return optimum_.isSettled(); }
    /// Whether a proof of this kind could still tighten the bound, or tell it better.
    [[nodiscard]] bool wants(BoundReason reason) const { return !isSettled() || reason < reason_; }
    [[nodiscard]] BoundReason reason() const { return reason_; }

    /// Between a number of the goal and a cost of its model, either way.
    [[nodiscard]] int signedFor(int number) const { return goal.maximizes() ? -number : number; }

private:
    [[nodiscard]] bool takes(int number, Design design);

    Optimum optimum_;
    BoundReason reason_ = BoundReason::Search;
};

} // namespace dominoscope::pieces::optima
