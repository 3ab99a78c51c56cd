#include "core/pieces/sweeps/counting.h"

#include "core/pieces/sweeps/branch_count.h"
#include "core/pieces/sweeps/fixed_count.h"
#include "core/pieces/sweeps/meeting.h"
#include "core/pieces/sweeps/sweep.h"

namespace dominoscope::pieces {

namespace {

/// If the pieces could cover the board twice over, beginnings are alike so often that one sweep is best.
bool isScarce(const Tray& tray, int area) {
    constexpr int kMostCells = 4096;
    std::int64_t supply = 0;
    for (const Piece& piece : tray.pieces)
        supply += std::int64_t{piece.most} * piece.size();
    return area <= kMostCells && supply < 2 * std::int64_t{area};
}

/// Whether the usual sets of pieces leave only some thousand frontiers at each cell.
bool isNarrow(const Vantage& view) {
    if (view.grid == kCubes) return view.size.row * view.size.column <= 6;
    return view.size.column <= (view.grid == kSquares ? 7 : view.grid == kTriangles ? 10 : 4);
}

class Counter {
public:
    Counter(const Board& board, const Tray& tray, Meter& meter, const std::function<bool()>& isRuledOut)
        : board_(board), tray_(tray), meter_(meter), isRuledOut_(isRuledOut), view_(bestVantageOf(board)) {}

    /// Nothing if no quick method takes the board.
    std::optional<mpz_class> run(bool faultFree) {
        constexpr std::int64_t kQuickSweep = 30'000'000;
        if (view_.size.row == 0) return std::nullopt;
        if (!faultFree && isScarce(tray_, board_.count(Square::Free)) && suitsMeeting(tray_)) {
            if (std::optional<mpz_class> count = countWithAllPieces()) return count;
        }
        if (isRuledOut_()) return 0;
        if (faultFree) return countBySweep(board_, tray_, view_, true, meter_);
        // A sweep's work cannot be foreseen, so it goes on until backtracking would have been over.
        const std::int64_t start = meter_.spent();
        const auto givesUp = [&] {
            const std::int64_t spent = meter_.spent() - start;
            return spent > kQuickSweep && static_cast<double>(spent) > workOfBranching() / 2;
        };
        if (std::optional<mpz_class> count = countBySweep(board_, tray_, view_, false, meter_, givesUp)) return count;
        return countByBranching();
    }

private:
    static constexpr double kHopeless = 1e13;
    static constexpr double kEndless = std::numeric_limits<double>::infinity();

    std::optional<mpz_class> countWithAllPieces() {
        constexpr double kQuickBranching = 2e8;
        constexpr double kNarrowGraph = 1e8;
        const auto meetWithin = [&](double work) { return countByMeeting(board_, tray_, view_, work, meter_); };
        if (std::optional<mpz_class> count = isNarrow(view_) ? meetWithin(kNarrowGraph) : std::nullopt) return count;
        const double work = workOfBranching();
        if (work > kQuickBranching) {
            if (isRuledOut_()) return 0;
            if (std::optional<mpz_class> count = meetWithin(work / 16)) return count;
        }
        return countByBranching();
    }

    std::optional<mpz_class> countByBranching() {
        if (workOfBranching() == kEndless) return std::nullopt;
        // If it fails, a sweep must not give up for it.
        work_ = kEndless;
        return branching_->run();
    }

    double workOfBranching() {
        if (!work_) {
            const bool possible = BranchCount::takes(board_, tray_);
            work_ = possible ? branching_.emplace(board_, tray_, meter_).estimatedWork() : kEndless;
            if (*work_ > kHopeless) work_ = kEndless;
        }
        return *work_;
    }

    const Board& board_;
    const Tray& tray_;
    Meter& meter_;
    const std::function<bool()>& isRuledOut_;
    Vantage view_;
    std::optional<BranchCount> branching_;
    std::optional<double> work_;
};

} // namespace

mpz_class countAll(const Board& board, const Tray& tray, bool faultFree, Meter& meter,
                   const std::function<bool()>& isRuledOut) {
    if (std::optional<mpz_class> count = Counter(board, tray, meter, isRuledOut).run(faultFree)) return *count;
    const BoardCover cover(board, tray, faultFree, meter);
    return countFixedBy(cover.identity(), cover, meter);
}

} // namespace dominoscope::pieces
