#include "core/pieces/optima/standing.h"

namespace dominoscope::pieces::optima {

Standing::Standing(const Board& board, const Tray& tray, Goal goal, Meter& meter)
    : board(board), tray(trayFor(tray, goal)), goal(goal), area(board.count(Square::Free)), meter(meter) {
    optimum_.goal = goal;
    optimum_.bound.number = goal.maximizes() ? area : 0;
    if (goal.aim == Aim::Pack) optimum_.best = 0;
}

bool Standing::takes(int number, Design design) {
    const bool looksBetter = number == best() && design != Design::None && optimum_.design == Design::None;
    if (!goal.prefers(number, best()) && !looksBetter) return false;
    optimum_.best = number;
    optimum_.design = design;
    return true;
}

void Standing::offer(std::vector<Placement> pieces, Design design) {
    if (takes(scoreOf(tray, goal, pieces), design)) optimum_.pieces = std::move(pieces);
}

void Standing::offer(std::vector<Cell> cells, Design design) {
    if (takes(static_cast<int>(cells.size()), design)) optimum_.cells = std::move(cells);
}

void Standing::offer(Bound bound) {
    if (goal.prefers(this->bound(), bound.number) || (bound.number == this->bound() && reasonOf(bound.proof) < reason_))
        replace(std::move(bound));
}

void Standing::replace(Bound bound) {
    reason_ = reasonOf(bound.proof);
    optimum_.bound = std::move(bound);
}

} // namespace dominoscope::pieces::optima
