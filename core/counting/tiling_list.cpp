#include "core/counting/tiling_list.h"

#include "core/basics/limits.h"
#include "core/counting/zones.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/sides.h"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace dominoscope {

namespace {

/// Steps from one tiling to the next. It always holds a whole tiling, so it never runs into a dead end.
class TilingWalk {
public:
    TilingWalk(Board tiling, const std::vector<Index>& cells, const Job& job)
        : tiling_(std::move(tiling)), sides_(tiling_), cells_(cells), job_(job),
          cameFrom_(tiling_.slotCount(), kNoCell) {}

    [[nodiscard]] const Board& tiling() const { return tiling_; }

    /// Goes to the first tiling that agrees with this one before `place`.
    void rewindFrom(std::size_t place) {
        for (; place < cells_.size(); ++place) {
            if (tiling_[cells_[place]] == Square::UpperHalf) turn(cells_[place], Direction::Right);
        }
    }

    bool advance() {
        const std::optional<std::size_t> place = turnLastBefore(cells_.size());
        if (place) rewindFrom(*place + 1);
        return place.has_value();
    }

    /// Advances `steps` times. A run is the tilings that follow from one turn, and its length depends only on the
    /// cells that are left. So a run is walked once, and those with the same cells are passed by their length.
    bool skip(std::int64_t steps, const Job& job) {
        struct OpenRun {
            Frontier frontier;
            std::int64_t start;
        };
        std::vector<OpenRun> open;
        std::map<Frontier, std::int64_t> lengths;
        std::size_t end = cells_.size();
        for (std::int64_t number = 0, turns = 0; number < steps; ++turns) {
            if (turns % 4096 == 0) job.report(static_cast<double>(number) / static_cast<double>(steps));
            const std::optional<std::size_t> place = turnLastBefore(end);
            if (!place) return false;
            ++number;
            for (; !open.empty() && open.back().frontier.first > *place; open.pop_back()) {
                const std::int64_t length = number - open.back().start;
                if (length > 1 && lengths.size() < kMostKnownRuns) lengths.emplace(open.back().frontier, length);
            }
            const std::optional<Frontier> frontier = frontierAfter(*place);
            const auto known = frontier ? lengths.find(*frontier) : lengths.end();
            if (known != lengths.end() && number + known->second <= steps) {
                number += known->second - 1;
                end = *place;
                continue;
            }
            if (frontier) open.push_back({*frontier, number});
            rewindFrom(*place + 1);
            end = cells_.size();
        }
        return true;
    }

private:
    /// A place, and a bit for each later one that a domino from up to there covers.
    using Frontier = std::pair<std::size_t, std::uint64_t>;
    static constexpr std::size_t kMostKnownRuns = 1 << 18;

    enum class Search : std::uint8_t { Found, Impossible, TooLong };

    /// Nothing where the board is too wide for the bits.
    [[nodiscard]] std::optional<Frontier> frontierAfter(std::size_t place) const {
        constexpr std::size_t kBits = 64;
        const Index below = cells_[place] + tiling_.stride();
        if (place + kBits < cells_.size() && cells_[place + kBits] < below) return std::nullopt;
        std::uint64_t covered = 0;
        for (std::size_t at = place + 1; at < cells_.size() && cells_[at] < below; ++at)
            covered |= static_cast<std::uint64_t>(tiling_[cells_[at]] == Square::LowerHalf) << (at - place);
        return Frontier{place, covered};
    }

    /// Turns the last flat domino that can be, and leaves those after it in any way.
    std::optional<std::size_t> turnLastBefore(std::size_t end) {
        for (std::size_t place = end; place-- > 0;) {
            if (tiling_[cells_[place]] == Square::LeftHalf && turn(cells_[place], Direction::Down)) return place;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool liesAfter(Index cell, Index pivot) const {
        return cell > pivot && isHalf(tiling_[cell]) && tiling_.partner(cell) > pivot;
    }

    /// Turns the domino on `pivot` if moving only later dominoes makes room for that.
    bool turn(Index pivot, Direction direction) {
        const Index taken = cellBeside(tiling_, pivot, direction);
        if (!liesAfter(taken, pivot)) return false;
        // Two cells lose their partners. Often one of them is shut in, so the search tries from both.
        Index from = tiling_.partner(pivot);
        Index to = tiling_.partner(taken);
        for (std::size_t budget = 16;; budget *= 2, std::swap(from, to)) {
            job_.poll();
            const Search result = joinBySliding(from, to, pivot, taken, budget);
            if (result == Search::Found) tiling_.lay(pivot, direction);
            if (result != Search::TooLong) return result == Search::Found;
        }
    }

    Search joinBySliding(Index from, Index to, Index pivot, Index taken, std::size_t budget) {
        for (const Index cell : queue_)
            cameFrom_[cell] = kNoCell;
        queue_.assign(1, from);
        for (std::size_t next = 0; next < queue_.size(); ++next) {
            if (next == budget) return Search::TooLong;
            const Index cell = queue_[next];
            for (const Index neighbor : sides_.of(cell)) {
                if (neighbor == to) return slideBack(cell, to), Search::Found;
                if (neighbor == taken || !liesAfter(neighbor, pivot)) continue;
                const Index displaced = tiling_.partner(neighbor);
                if (cameFrom_[displaced] != kNoCell) continue;
                cameFrom_[displaced] = cell;
                queue_.push_back(displaced);
            }
        }
        return Search::Impossible;
    }

    void slideBack(Index cell, Index newPartner) {
        for (; cell != kNoCell; cell = cameFrom_[cell]) {
            const Index oldPartner = tiling_.partner(cell);
            tiling_.lay(cell, tiling_.directionBetween(cell, newPartner));
            newPartner = oldPartner;
        }
    }

    Board tiling_;
    Sides sides_;
    const std::vector<Index>& cells_;
    const Job& job_;
    std::vector<Index> cameFrom_;
    std::vector<Index> queue_;
};

} // namespace

Result<TilingList> TilingList::prepare(const Board& board, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    TilingList list;
    std::optional<Board> tiling = anyTiling(board, job);
    if (!tiling) return list;
    const Zones zones(std::move(*tiling), job);
    if (2 * zones.pairCount() > kMaxListedCells) {
        return refuseAsTooLarge(say("the tilings differ on %1 cells, which is past the limit of %2 for a list",
                                    {2 * zones.pairCount(), kMaxListedCells}));
    }
    list.empty_ = false;
    list.board_ = board;
    Board movable = zones.tiling();
    for (Index at = board.firstIndex(), end = board.endIndex(); at < end; ++at) {
        if (zones.contains(at))
            list.undecided_.push_back(at);
        else if (board.isFree(at))
            list.board_[at] = std::exchange(movable[at], Square::Blocked);
    }
    TilingWalk walk(std::move(movable), list.undecided_, job);
    walk.rewindFrom(0);
    list.first_ = walk.tiling();
    return list;
}

Result<TilingPage> TilingList::page(std::int64_t offset, int count, const Job& job) const {
    if (offset < 0 || count < 0) return refuse(say("a page's start and length cannot be negative"));
    if (offset > kMaxListedTilings - count) {
        return refuseAsTooLarge(
            say("this page is past the limit: only the first %1 tilings are listed", {kMaxListedTilings}));
    }
    if (std::int64_t{count} * board_.area() > kMaxPageCells) {
        return refuseAsTooLarge(say("%1 of this size are past the limit of %2 cells on a page",
                                    {sayOf(count, "%n tiling", "%n tilings"), kMaxPageCells}));
    }
    TilingPage page;
    if (empty_) return page;
    TilingWalk walk(first_, undecided_, job);
    const double skippedShare = static_cast<double>(offset) / static_cast<double>(offset + count + 1);
    page.moreFollow = walk.skip(offset, job.part(0, skippedShare));
    for (int number = 0; number < count && page.moreFollow; ++number) {
        job.report(skippedShare + (1 - skippedShare) * number / count);
        page.tilings.push_back(withDominoesOf(board_, walk.tiling()));
        page.moreFollow = walk.advance();
    }
    return page;
}

} // namespace dominoscope
