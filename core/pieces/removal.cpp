#include "core/pieces/removal.h"

#include "core/basics/checked.h"
#include "core/pieces/count.h"
#include "core/pieces/golomb.h"
#include "core/pieces/inquiry.h"
#include "core/pieces/left_cells.h"
#include "core/pieces/search/hole_walk.h"
#include "core/pieces/tray/symmetry.h"

namespace dominoscope::pieces {

namespace {

class RemovalMap {
public:
    RemovalMap(const Board& board, const Tray& tray, Meter& meter)
        : board_(board), tray_(tray), meter_(meter), symmetries_(symmetriesOf(board, tray)),
          answers_(board.slotCount(), Certainty::No) {
        for (Index at = 0; at < board.slotCount(); ++at) {
            if (board.isFree(at)) answers_[at] = Certainty::Unknown;
        }
        open_ = area_ = board.count(Square::Free);
    }

    void settleAll() {
        constexpr int kLastRounds = 16;
        if (area_ == 0 || settleByGolomb()) return;
        strikes_ = findStrikes(board_, tray_, meter_);
        for (Index at = 0; at < board_.slotCount(); ++at) {
            const auto strikesIt = [&](const Strike& strike) { return strike.strikes(at); };
            if (board_.isFree(at) && std::any_of(strikes_.begin(), strikes_.end(), strikesIt))
                settle(at, Certainty::No);
        }
        for (int rounds = 1; rounds <= kLastRounds; rounds += rounds < 3 ? 1 : 2) {
            for (Index at = 0; at < board_.slotCount() && open_ > 0; ++at) {
                if (answers_[at] == Certainty::Unknown) searchWithout(at, rounds);
            }
        }
    }

    void findExamples() {
        constexpr std::size_t kMostExamples = 3;
        constexpr int kRounds = 4;
        std::size_t tried = 0;
        for (Index at = 0; at < board_.slotCount() && tried < kMostExamples; ++at) {
            const Cell cell = board_.cellAt(at);
            const auto movesItUp = [&](const Motion& motion) { return motion(cell) < cell; };
            if (answers_[at] != Certainty::Yes || std::any_of(symmetries_.begin(), symmetries_.end(), movesItUp))
                continue;
            ++tried;
            const bool isKnown = firstFound_ && firstFound_->cell == cell;
            Decision decision =
                isKnown ? Decision{Certainty::Yes, firstFound_->tiling} : decide(without(at), tray_, kRounds, meter_);
            if (decision.hasTiling == Certainty::No)
                throw FailedCheck("no tiling leaves " + nameOf(cell) + " after all");
            if (decision.hasTiling == Certainty::Unknown) continue;
            examples_.push_back({cell, std::move(decision.tiling)});
            examples_.back().count = quickCountWithout(at);
        }
    }

    [[nodiscard]] LeftCells takeFindings() {
        if (examples_.empty() && firstFound_) examples_.push_back(std::move(*firstFound_));
        return {std::move(answers_), std::move(strikes_), std::move(examples_)};
    }

private:
    [[nodiscard]] Board without(Index cell) const {
        Board left = board_;
        left[cell] = Square::Blocked;
        return left;
    }

    [[nodiscard]] std::string quickCountWithout(Index cell) const {
        constexpr std::int64_t kWork = 30'000'000;
        constexpr int kLargestCounted = 400;
        if (area_ > kLargestCounted) return {};
        meter_.spend(kWork);
        const Budget budget{.seconds = std::numeric_limits<double>::infinity(), .threads = 1, .work = kWork};
        return countTilings(without(cell), tray_, {}, budget, meter_.job().silent()).value_or("");
    }

    /// The induction takes any cell of a whole square.
    bool settleByGolomb() {
        const Cell corner = symmetries_[0].box.corner;
        if (board_[corner] != Square::Free) return false;
        const std::optional<DeficientSquare> square = deficientSquareOf(without(board_.indexOf(corner)));
        if (!square || square->missing != corner || !golombPieceOf(tray_, *square)) return false;
        std::replace(answers_.begin(), answers_.end(), Certainty::Unknown, Certainty::Yes);
        return true;
    }

    void settle(Index cell, Certainty answer) {
        if (answers_[cell] != Certainty::Unknown) return;
        meter_.spend(16);
        for (const Motion& motion : symmetries_) {
            Certainty& image = answers_[board_.indexOf(motion(board_.cellAt(cell)))];
            open_ -= std::exchange(image, answer) == Certainty::Unknown ? 1 : 0;
        }
        meter_.reach(1 - static_cast<double>(open_) / area_);
    }

    void searchWithout(Index cell, int rounds) {
        const Board left = without(cell);
        Decision decision = decide(left, tray_, rounds, meter_);
        if (decision.hasTiling == Certainty::Unknown) return;
        settle(cell, decision.hasTiling);
        if (decision.hasTiling == Certainty::No) return;
        if (!firstFound_) firstFound_ = Leaving{board_.cellAt(cell), decision.tiling};
        for (const Index other : walkHole(board_, tray_, std::move(decision.tiling), cell, meter_))
            settle(other, Certainty::Yes);
    }

    const Board& board_;
    const Tray& tray_;
    Meter& meter_;
    std::vector<Motion> symmetries_;
    std::vector<Certainty> answers_;
    std::vector<Strike> strikes_;
    std::optional<Leaving> firstFound_;
    std::vector<Leaving> examples_;
    int area_ = 0;
    int open_ = 0;
};

LeftCells mapCells(const Board& board, const Tray& tray, bool withExamples, const Budget& budget, const Job& job) {
    Meter meter(budget, job);
    RemovalMap map(board, tray, meter);
    try {
        map.settleAll();
        if (withExamples) map.findExamples();
    } catch (const OutOfBudget&) {
        // The cells that are left stay unknown.
    }
    job.report(1);
    return map.takeFindings();
}

} // namespace

Tray withoutItsSingleCell(Tray tray) {
    std::int64_t singles = 0;
    bool hasOthers = false;
    for (const Piece& piece : tray.pieces) {
        singles += piece.size() == 1 ? piece.most : 0;
        hasOthers = hasOthers || (piece.size() > 1 && piece.most > 0);
    }
    for (Piece& piece : tray.pieces) {
        if (singles == 1 && hasOthers && piece.size() == 1) piece.least = piece.most = 0;
    }
    return tray;
}

LeftCells findLeftCells(const Board& board, const Tray& tray, const Budget& budget, const Job& job) {
    return mapCells(board, tray, true, budget, job);
}

std::vector<Certainty> removableCells(const Board& board, const Tray& tray, const Budget& budget, const Job& job) {
    return mapCells(board, tray, false, budget, job).answers;
}

} // namespace dominoscope::pieces
