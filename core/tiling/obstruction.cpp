#include "core/tiling/obstruction.h"
#include "core/tiling/sides.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// Follows alternating paths from uncovered cells. When a search ends by itself, it has found an obstruction.
class AlternatingSearch {
public:
    explicit AlternatingSearch(Board matching)
        : board_(std::move(matching)), sides_(board_), cameFrom_(board_.slotCount(), kUnseen) {
        for (Index at = board_.firstIndex(), end = board_.endIndex(); at < end; ++at) {
            if (board_.isFree(at)) uncovered_.push_back(at);
        }
        // Growing would copy what may come to hold half the board.
        crowded_.reserve(board_.area() / 2 + 1);
        partners_.reserve(board_.area() / 2);
    }

    std::optional<Obstruction> smallest(const Job& job) {
        if (uncovered_.empty()) return std::nullopt;
        // Short searches from every start find a small trap without walking the large regions.
        const std::size_t affordable = std::max<std::size_t>(board_.area(), 1U << 14U) / uncovered_.size();
        for (std::size_t budget = 4; best_.empty() && (budget == 4 || budget <= affordable / 2); budget *= 4) {
            job.poll();
            for (Index& start : uncovered_)
                searchBriefly(start, budget);
        }
        if (best_.empty()) searchDisjointly(job);
        return finish();
    }

private:
    static constexpr std::uint8_t kUnseen = 4;

    /// True if the search closes with at most `budget` cells and meets no cell of an earlier, unerased search.
    bool search(Index start, std::size_t budget) {
        crowded_.assign(1, start);
        for (std::size_t next = 0; next < crowded_.size(); ++next) {
            const std::array<Index, 4> beside = sides_.of(crowded_[next]);
            for (const Direction direction : kDirections) {
                const Index partner = beside[static_cast<int>(direction)];
                if (!isHalf(board_[partner])) continue;
                if (cameFrom_[partner] == kSpent) return false;
                if (cameFrom_[partner] != kUnseen) continue;
                if (crowded_.size() >= budget) return false;
                cameFrom_[partner] = static_cast<std::uint8_t>(opposite(direction));
                crowded_.push_back(board_.partner(partner));
            }
        }
        return true;
    }

    void searchBriefly(Index& start, std::size_t budget) {
        if (best_.size() == 1) return;
        const bool closed = search(start, best_.empty() ? budget : best_.size() - 1);
        if (closed) best_ = crowded_;
        const std::vector<Index>& partners = visitedPartners();
        if (!closed) start = moveGapTo(crowded_.back());
        for (const Index partner : partners)
            cameFrom_[partner] = kUnseen;
    }

    // A trap may hold more uncovered cells than it must, and then paths lead out of it. Moving each gap to the
    // far end of its search empties the trap of those, so the search from the last one stays inside.
    Index moveGapTo(Index far) {
        if (board_.isFree(far)) return far;
        Index partner = board_.partner(far);
        board_[far] = Square::Free;
        while (partner != kNoCell) {
            const auto back = static_cast<Direction>(cameFrom_[partner]);
            const Index previous = board_.neighbor(partner, back);
            const Index next = board_.isFree(previous) ? kNoCell : board_.partner(previous);
            board_.lay(partner, back);
            partner = next;
        }
        return far;
    }

    void searchDisjointly(const Job& job) {
        for (const Index start : uncovered_) {
            job.poll();
            if (search(start, best_.empty() ? board_.area() : best_.size() - 1)) best_ = crowded_;
            for (const Index partner : visitedPartners())
                cameFrom_[partner] = kSpent;
        }
    }

    const std::vector<Index>& visitedPartners() {
        partners_.clear();
        for (std::size_t at = 1; at < crowded_.size(); ++at)
            partners_.push_back(board_.partner(crowded_[at]));
        return partners_;
    }

    Obstruction finish() {
        Obstruction found{std::move(best_), {}};
        std::fill(cameFrom_.begin(), cameFrom_.end(), kUnseen);
        for (const Index cell : found.crowded) {
            for (const Index beside : sides_.of(cell)) {
                if (board_[beside] == Square::Blocked || cameFrom_[beside] == kSpent) continue;
                cameFrom_[beside] = kSpent;
                found.partners.push_back(beside);
            }
        }
        return found;
    }

    static constexpr std::uint8_t kSpent = 5;

    Board board_;
    Sides sides_;
    std::vector<std::uint8_t> cameFrom_;
    std::vector<Index> uncovered_;
    std::vector<Index> crowded_;
    std::vector<Index> partners_;
    std::vector<Index> best_;
};

} // namespace

std::optional<Obstruction> findObstruction(Board matching, const Job& job) {
    return AlternatingSearch(std::move(matching)).smallest(job);
}

} // namespace dominoscope
