#include "core/tiling/highest_tiling.h"

#include <algorithm>
#include <limits>
#include <utility>

// A corner has the index of the cell to its lower right. Clockwise around a light cell, and the other way around a
// dark one, the height rises by 1 along each side, except that it falls by 3 across a domino. So it rises by at most
// 1 along any side and by exactly 1 along a wall, and the highest heights that allow both are lengths of shortest
// paths. Going back along a wall has length -1, so the breadth-first search now and then has to correct itself.

namespace dominoscope {

namespace {

class HeightSearch {
public:
    explicit HeightSearch(Board& board)
        : board_(board), heights_(board.slotCount(), kUnreached), freeAround_(board.slotCount()), waves_(2 * kMiddle),
          stepsLeft_(kMostStepsForACell * board.slotCount()) {
        const Square* squares = &board[0];
        std::uint8_t* around = freeAround_.data();
        for (Index at = board.firstIndex(), end = board.slotCount(), stride = board.stride(); at < end; ++at) {
            const auto bit = [&](Index cell) { return static_cast<std::uint8_t>(squares[cell]); };
            around[at] = bit(at) | bit(at - 1) << 1 | bit(at - stride - 1) << 2 | bit(at - stride) << 3;
        }
    }

    bool run(const Job& job) {
        for (Index at = board_.firstIndex(), end = board_.endIndex(); at < end; ++at) {
            if (heights_[at] == kUnreached && board_.isFree(at) && !searchFrom(at, job)) return false;
        }
        return true;
    }

    void layDominoes() const {
        Square* squares = &board_[0];
        const Height* heights = heights_.data();
        for (Index at = board_.firstIndex(), end = board_.endIndex(), stride = board_.stride(); at < end; ++at) {
            const auto crossed = [&](Index from, Index to) {
                return static_cast<std::uint16_t>(heights[from] - heights[to] + 1) > 2 ? 1 : 0;
            };
            const int half = static_cast<int>(Square::LeftHalf) + crossed(at + stride, at + stride + 1) +
                             2 * crossed(at, at + stride) + 3 * crossed(at, at + 1);
            squares[at] = squares[at] == Square::Free ? static_cast<Square>(half) : Square::Blocked;
        }
    }

private:
    using Height = std::int16_t;
    static constexpr Height kUnreached = std::numeric_limits<Height>::max();
    /// Heights stay between 0 and twice this.
    static constexpr Height kMiddle = 12'000;
    static constexpr int kMostStepsForACell = 4;
    static constexpr std::uint8_t kAllFree = 15;

    bool searchFrom(Index start, const Job& job) {
        start_ = start;
        level_ = highest_ = heights_[start] = kMiddle;
        if (!followWall(start)) return false;
        while (level_ <= highest_) {
            const std::vector<Index> wave = std::exchange(waves_[level_++], {});
            if (wave.empty()) continue;
            job.poll();
            if (!spread(wave)) return false;
        }
        return true;
    }

    /// Offers the current level to the corners after those of `wave`, with no branch that depends on the board.
    bool spread(const std::vector<Index>& wave) {
        stepsLeft_ -= static_cast<int>(wave.size());
        if (stepsLeft_ < 0 || level_ >= 2 * kMiddle) return false;
        lowered_.resize(std::max(lowered_.size(), 2 * wave.size() + 1));
        walls_.resize(lowered_.size());
        Height* heights = heights_.data();
        const std::uint8_t* around = freeAround_.data();
        Index* lowered = lowered_.data();
        Index* walls = walls_.data();
        const Index stride = board_.stride();
        const auto level = static_cast<Height>(level_);
        for (const Index corner : wave) {
            const Index step = 1 + (corner & 1) * (stride - 1);
            for (const Index next : {corner + step, corner - step}) {
                const Height before = heights[next];
                const int isLower = level < before ? 1 : 0;
                const int isInner = (around[next] + 1) >> 4;
                heights[next] = std::min(before, level);
                *lowered = *walls = next;
                lowered += isLower & isInner;
                walls += isLower & ~isInner;
            }
        }
        waves_[level].insert(waves_[level].end(), lowered_.data(), lowered);
        highest_ = std::max<int>(highest_, level);
        return std::all_of(walls_.data(), walls,
                           [&](Index corner) { return heights[corner] < level || followWall(corner); });
    }

    /// Lowers the whole wall along with its corner `first`, and the inner corners beside it.
    bool followWall(Index first) {
        const std::array<Index, 4> offsets = board_.offsets();
        for (along_.assign(1, first); !along_.empty();) {
            const Index corner = along_.back();
            along_.pop_back();
            const int height = heights_[corner];
            if (--stepsLeft_ < 0 || height <= 0 || height + 1 >= 2 * kMiddle) return false;
            // The side toward direction d lies between the cells of bits d - 1 and d.
            const int around = freeAround_[corner] << 1 | freeAround_[corner] >> 3;
            for (int side = 0; side < 4; ++side) {
                const int beside = around >> side & 3;
                const bool rises = ((corner ^ side) & 1) == 0;
                if (beside == 0 || (beside == 3 && !rises)) continue;
                const Index next = corner + offsets[side];
                const int offered = rises ? height + 1 : height - 1;
                if (offered >= heights_[next]) continue;
                // Only a cycle of negative length comes back lower, and that rules out such a tiling.
                if (next == start_) return false;
                heights_[next] = static_cast<Height>(offered);
                if (freeAround_[next] != kAllFree) {
                    along_.push_back(next);
                    continue;
                }
                waves_[offered].push_back(next);
                level_ = std::min(level_, offered);
                highest_ = std::max(highest_, offered);
            }
        }
        return true;
    }

    Board& board_;
    std::vector<Height> heights_;
    /// For each corner a bit for each free cell, clockwise from the lower right.
    std::vector<std::uint8_t> freeAround_;
    /// By height, the inner corners that got it and have not passed it on.
    std::vector<std::vector<Index>> waves_;
    int level_ = 0;
    int highest_ = 0;
    int stepsLeft_;
    Index start_ = kNoCell;
    std::vector<Index> lowered_;
    std::vector<Index> walls_;
    std::vector<Index> along_;
};

} // namespace

std::optional<Board> highestTiling(Board board, const Job& job) {
    if (board.grid() != kSquares) return std::nullopt;
    if (board.area() == 0) return board;
    HeightSearch search(board);
    if (!search.run(job)) return std::nullopt;
    search.layDominoes();
    return board;
}

} // namespace dominoscope
