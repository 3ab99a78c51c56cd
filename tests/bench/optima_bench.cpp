#include "core/pieces/optima/optimum.h"
#include "tests/bench/comparison.h"
#include "tests/bench/comparisons.h"
#include "tests/support/piece_problems.h"

namespace dominoscope::testing {

namespace {

/// It gives up unless the two halves meet at `answer`.
void compareOptimum(const std::string& name, const char* board, const std::string& list, pieces::optima::Goal goal,
                    int answer, double seconds) {
    const auto prepare = [=]() -> Work {
        return [goal, answer, problem = PieceProblem{rectangleLess(board), trayOf(list)}] {
            const pieces::optima::Optimum optimum =
                pieces::optima::optimize(problem.board, problem.tray, goal, kNoHurry);
            return optimum.isSettled() && optimum.best == answer ? std::to_string(answer) : "";
        };
    };
    compare({"optima/" + name + "/" + list + "-" + board, {{"ours", prepare}}, Goal::SecondsAtMost, seconds});
}

} // namespace

void compareOptima() {
    using enum pieces::optima::Aim;
    compareOptimum("pack", "9x9", "S4", {Pack}, 16, 1);
    compareOptimum("pack", "10x10", "I4", {Pack}, 24, 1);
    compareOptimum("pack", "10x10", "T4", {Pack}, 24, 1);
    compareOptimum("pack", "22x15", "3x5", {Pack}, 22, 1);
    compareOptimum("pack", "8x8", "X5", {Pack}, 8, 1);
    compareOptimum("pack", "8x8", "S4", {Pack}, 14, 1);
    compareOptimum("block", "10x10", "I4", {Block}, 24, 1);
    compareOptimum("block", "8x8", "L3", {Block}, 32, 1);
    compareOptimum("block", "8x8", "L5", {Block}, 16, 1);
    compareOptimum("block", "8x8", "T4", {Block}, 20, 10);
    compareOptimum("jam", "8x8", "L3", {Jam}, 11, 1);
    compareOptimum("fewest-1x1", "3x7", "2x2,I4,1x1", {Fewest, 2}, 5, 1);
    compareOptimum("most-2x2", "7x9", "2x2,L3", {Most, 0}, 3, 1);
    compareOptimum("fewest", "7x7", "L3,S4", {Fewest}, 16, 1);
    for (const auto& [list, answer] :
         {std::pair("1x4", 224), {"1x7", 128}, {"1x11", 81}, {"1x16", 56}, {"1x20", 40}, {"4x4", 49}, {"7x7", 16}})
        compareOptimum("pack", "30x30", list, {Pack}, answer, 1);
}

} // namespace dominoscope::testing
