#include "core/pieces/optima/optimum.h"

#include "core/basics/checked.h"
#include "core/pieces/optima/bounds/checkers.h"
#include "core/pieces/optima/openings.h"
#include "core/pieces/optima/rivalry.h"
#include "core/pieces/optima/sweeping.h"
#include "core/pieces/tray/simplifying.h"

#include <stdexcept>

namespace dominoscope::pieces::optima {

namespace {

/// Everything that is tried on one question after its opening, cheapest first.
class Pursuit {
public:
    explicit Pursuit(Standing& standing) : standing_(standing), rivalry_(standing) {}

    void run() {
        rivalry_.reach(1);
        // On a board too large for a model, the patterns are all there is.
        const bool large = standing_.area > kLargeArea;
        if (large) boundSimply();
        if (standing_.isSettled() && (large || standing_.reason() <= BoundReason::Disjoint)) return polish();
        runRound();
        runRound();
        if (!large) boundSimply();
        if (standing_.wants(BoundReason::Shading) || standing_.wants(BoundReason::Disjoint)) sweeping().price();
        if (spoils()) boundByPacking(standing_, kWorkForPacking);
        sweeping().shrinkWeights();
        while (!standing_.isSettled())
            runRound();
        if (standing_.goal.aim == Aim::Pack) boundByBlocking(standing_);
        if (spoils() && standing_.best() != bestAtRegions_) boundByRegions(standing_);
        rivalry_.color();
        rivalry_.explain();
        polish();
    }

private:
    static constexpr int kLargeArea = 2000;
    static constexpr std::int64_t kWorkForPacking = 60'000'000;

    [[nodiscard]] bool spoils() const { return standing_.goal.aim == Aim::Block || standing_.goal.aim == Aim::Jam; }

    Sweeping& sweeping() { return sweeping_ ? *sweeping_ : sweeping_.emplace(standing_); }

    void boundSimply() {
        if (!spoils()) return rivalry_.color();
        boundByRegions(standing_);
        bestAtRegions_ = standing_.best();
    }

    /// Each round is four times as wide as the last, and its parts share the work.
    void runRound() {
        constexpr int kWidest = 1 << 26;
        constexpr int kMendedFrom = 40;
        constexpr int kFoldedUpTo = 1 << 12;
        if (standing_.isSettled()) return;
        if (width_ > kWidest) throw OutOfBudget(Shortage::Memory);
        Meter& meter = standing_.meter;
        const int bestBefore = standing_.best();
        const std::int64_t before = meter.spent();
        sweeping().sweep(width_);
        const std::int64_t work = meter.spent() - before;
        // The wider a board, the less a sweep is likely to settle, and the more windows gain.
        const int share = standing_.area > 6 * kMendedFrom ? 8 : standing_.best() != bestBefore ? 4 : 1;
        if (standing_.area > kMendedFrom) sweeping().mend(work * share / 4);
        if (!standing_.isSettled() && width_ <= kFoldedUpTo && standing_.area <= kLargeArea)
            sweeping().fold(width_ / 4);
        if (++rounds_ % 2 == 0 && work > kWorkForPacking / 4) rivalry_.reach(++reachRounds_);
        width_ *= 4;
    }

    /// A symmetric construction is easier to take in.
    void polish() {
        constexpr std::int64_t kWork = 40'000'000;
        if (standing_.optimum().design != Design::None || standing_.area > kLargeArea || standing_.best() < 3) return;
        const std::int64_t width = std::min<std::int64_t>(kWork / sweeping().workOfASweep(), 1 << 10);
        if (width > 0) sweeping().fold(static_cast<int>(width));
    }

    Standing& standing_;
    Rivalry rivalry_;
    std::optional<Sweeping> sweeping_;
    int width_ = 4;
    int rounds_ = 0;
    int reachRounds_ = 1;
    int bestAtRegions_ = -1;
};

void checkOptimum(const Board& board, const Tray& tray, const Optimum& optimum, const Job& job) {
    const Goal goal = optimum.goal;
    if (optimum.best) {
        const bool blocks = goal.aim == Aim::Block;
        insistOn(blocks ? checkBlocking(board, tray, optimum.cells, job)
                        : checkPieces(board, tray, goal, optimum.pieces, job));
        if (*optimum.best != (blocks ? std::ssize(optimum.cells) : scoreOf(tray, goal, optimum.pieces)) ||
            goal.prefers(*optimum.best, optimum.bound.number))
            insistOn(refuse("the construction does not have its number, or beats the bound"));
    }
    if (reasonOf(optimum.bound.proof) != BoundReason::Search)
        insistOn(checkBound(board, tray, goal, optimum.bound, job));
}

} // namespace

Optimum optimize(const Board& board, const Tray& tray, Goal goal, const Budget& budget, const Job& job) {
    if (const Result<void> asked = checkGoal(tray, goal); !asked) throw std::invalid_argument(asked.error().cause);
    Meter meter(budget, job);
    Standing standing(board, tray, goal, meter);
    try {
        open(standing);
        if (!standing.optimum().impossible) Pursuit(standing).run();
    } catch (const OutOfBudget& out) {
        standing.optimum().shortage = out.shortage;
    }
    job.poll();
    Optimum optimum = std::move(standing.optimum());
    if (optimum.impossible) optimum.bound = {};
    std::sort(optimum.cells.begin(), optimum.cells.end());
    std::sort(optimum.pieces.begin(), optimum.pieces.end(), beginsBefore);
    optimum.pieces = withTwinsNamed(tray, std::move(optimum.pieces));
    checkOptimum(board, tray, optimum, job.silent());
    job.report(1);
    return optimum;
}

} // namespace dominoscope::pieces::optima
