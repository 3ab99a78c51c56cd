#include "core/tiling/push_relabel.h"

#include "core/tiling/color_census.h"
#include "core/tiling/sides.h"

#include <algorithm>
#include <limits>
#include <utility>

// Push-relabel for bipartite matching. Each uncovered cell of one color, a seeker, takes the neighbor that seems
// nearest to an uncovered cell of the other color, and that neighbor's old partner seeks in its place. A label is
// a lower bound on that distance. Now and then a breadth-first search makes all labels exact, which also shows
// the seekers that can never succeed.
//
// Each color has its own arrays, in which a cell's place is half its index. The two loops have no branch that
// depends on the board, and few stores whose address does: those are what would make the processor wait.

namespace dominoscope {

namespace {

/// A cell of the targets' color: its label, then its square in the three low bits.
using Target = std::uint32_t;
constexpr Target kSquareBits = 7;
constexpr int kNoSide = 4;
constexpr Target kOneStep = 8;
constexpr Target kUnreachable = Target{1} << 29;

/// Asking for memory this many cells ahead in a queue pays once a board outgrows the cache.
constexpr std::ptrdiff_t kLookAhead = 12;

void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// `Missing` is the side that the seekers lack, if they are triangles.
template <int Missing>
class PushRelabel {
public:
    PushRelabel(const Board& board, int seekerColor)
        : seekerColor_(seekerColor), placeCount_(board.slotCount() / 2), targets_(placeCount_),
          seekerSquares_(placeCount_) {
        for (int side = 0; side < 4; ++side) {
            toTarget_[side] = (board.offsets()[side] + seekerColor) >> 1;
            toSeeker_[side] = (board.offsets()[side] + 1 - seekerColor) >> 1;
        }
        for (int place = 0; place < placeCount_; ++place) {
            seekerSquares_[place] = board[2 * place + seekerColor];
            targets_[place] = static_cast<Target>(board[2 * place + 1 - seekerColor]);
        }
        for (int place = 0; place < placeCount_; ++place) {
            if (seekerSquares_[place] == Square::Free) seekers_.push_back(place);
            if (squareOf(targets_[place]) == Square::Free) uncovered_.push_back(place);
        }
    }

    void run(const Job& job) {
        const auto initial = static_cast<double>(seekers_.size());
        while (!seekers_.empty()) {
            job.report(1 - static_cast<double>(seekers_.size()) / initial);
            // Pushing for about as long as the search took balances the two costs.
            const std::size_t budget = relabel(job) / 2 + placeCount_ / 64 + 16;
            for (std::size_t pushes = 0; pushes < budget && !seekers_.empty();) {
                job.poll();
                pushes += seekers_.size();
                pushAll();
            }
            for (const int seeker : seekers_)
                seekerSquares_[seeker] = Square::Free;
        }
    }

    void layOn(Board& board) const {
        Square* seekers = &board[seekerColor_];
        Square* targets = &board[1 - seekerColor_];
        for (std::ptrdiff_t place = 0; place < placeCount_; ++place) {
            seekers[2 * place] = seekerSquares_[place];
            targets[2 * place] = squareOf(targets_[place]);
        }
    }

private:
    static Square squareOf(Target target) { return static_cast<Square>(target & kSquareBits); }

    /// Returns how many cells it reached.
    std::size_t relabel(const Job& job) {
        for (Target& target : targets_)
            target = (target & kSquareBits) | kUnreachable;
        std::erase_if(uncovered_, [this](int place) { return squareOf(targets_[place]) != Square::Free; });
        unseen_ = seekerSquares_;

        const std::array<int, 4> toSeeker = toSeeker_;
        Square* unseen = unseen_.data();
        int* end = nullptr;
        const auto visit = [&](int place, Target label) {
            targets_[place] ^= kUnreachable | label;
            std::array<Square, 4> beside{};
            for (int side = 0; side < 4; ++side) {
                if (side != (Missing ^ 2))
                    beside[side] = std::exchange(unseen[place + toSeeker[side]], Square::Blocked);
            }
            for (int side = 0; side < 4; ++side) {
                if (side == (Missing ^ 2)) continue;
                *end = place + toSeeker[side] + toTarget_[static_cast<int>(beside[side]) & 3];
                end += static_cast<int>(beside[side]) >> 2;
            }
        };
        // Two short queues, for this level and the next, stay in the cache where one long one would not.
        level_ = uncovered_;
        std::size_t reached = 0;
        Target label = 0;
        for (std::ptrdiff_t size = std::ssize(level_); size > 0; label += kOneStep) {
            job.poll();
            if (std::ssize(nextLevel_) <= 4 * size) nextLevel_.resize(4 * size + 1);
            end = nextLevel_.data();
            for (const int *next = level_.data(), *last = next + size; next != last; ++next) {
                const int soon = next[std::min(kLookAhead, last - next - 1)];
                prefetch(&targets_[soon]);
                for (const int side : {1, 2, 3})
                    prefetch(unseen + soon + toSeeker[side]);
                visit(*next, label);
            }
            reached += size;
            size = end - nextLevel_.data();
            level_.swap(nextLevel_);
        }
        return reached;
    }

    void pushAll() {
        const std::array<int, 4> toTarget = toTarget_;
        Target* targets = targets_.data();
        int* kept = seekers_.data();
        for (auto next = seekers_.cbegin(), end = seekers_.cend(); next != end; ++next) {
            const int soon = next[std::min(kLookAhead, end - next - 1)];
            for (const int side : {1, 2, 3})
                prefetch(targets + soon + toTarget[side]);
            const int seeker = *next;
            // The side takes the square's place, so that the lowest value also tells where it came from.
            std::array<Target, 4> labels{};
            for (Target side = 0; side < 4; ++side)
                labels[side] =
                    side == Missing ? kUnreachable : (targets[seeker + toTarget[side]] & ~kSquareBits) | side;
            const Target lowSideways = std::min(labels[0], labels[2]);
            const Target lowUpright = std::min(labels[1], labels[3]);
            const Target lowest = std::min(lowSideways, lowUpright);
            const Target second = std::min(
                {std::max(lowSideways, lowUpright), std::max(labels[0], labels[2]), std::max(labels[1], labels[3])});
            if (lowest >= kUnreachable) {
                seekerSquares_[seeker] = Square::Free;
                continue;
            }
            const auto direction = static_cast<Direction>(lowest & 3);
            const int taken = seeker + toTarget_[lowest & 3];
            const Target before = targets[taken];
            seekerSquares_[seeker] = halfToward(direction);
            targets[taken] = std::min((second & ~kSquareBits) + kOneStep, kUnreachable) |
                             static_cast<Target>(halfToward(opposite(direction)));
            *kept = taken + toSeeker_[before & 3];
            kept += before >> 2 & 1;
        }
        seekers_.resize(kept - seekers_.data());
    }

    int seekerColor_;
    int placeCount_;
    /// By direction, the step from a place of one color to that of its neighbor.
    std::array<int, 4> toTarget_{};
    std::array<int, 4> toSeeker_{};
    std::vector<Target> targets_;
    /// While pushing goes on, a displaced cell keeps its old square.
    std::vector<Square> seekerSquares_;
    std::vector<Square> unseen_;
    std::vector<int> seekers_;
    std::vector<int> uncovered_;
    std::vector<int> level_;
    std::vector<int> nextLevel_;
};

template <int Missing>
void pushAndRelabel(Board& matching, int seekerColor, const Job& job) {
    PushRelabel<Missing> search(matching, seekerColor);
    search.run(job);
    search.layOn(matching);
}

} // namespace

void growToMaximum(Board& matching, const Job& job) {
    requireDominoGrid(matching);
    const std::array<int, 2> uncovered = freeCellsByColor(matching);
    if (uncovered[0] == 0 || uncovered[1] == 0) return;
    // Seekers that cannot succeed are the costly ones, so the rarer color seeks.
    const int color = uncovered[0] <= uncovered[1] ? 0 : 1;
    if (matching.grid() == kSquares) return pushAndRelabel<kNoSide>(matching, color, job);
    if (color == 0) return pushAndRelabel<static_cast<int>(Direction::Up)>(matching, color, job);
    pushAndRelabel<static_cast<int>(Direction::Down)>(matching, color, job);
}

} // namespace dominoscope
