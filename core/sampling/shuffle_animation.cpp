#include "core/sampling/shuffle_animation.h"

#include "core/basics/as_is.h"
#include "core/sampling/compass.h"

#include <algorithm>

namespace dominoscope {

namespace {

std::vector<Index> collidingDominoes(const Board& tiling) {
    const Compass compass(tiling);
    std::vector<Index> doomed;
    for (Index at = tiling.firstIndex(), end = tiling.endIndex(); at < end; ++at) {
        if (!isFirstHalf(tiling[at])) continue;
        // A parallel domino right ahead starts on the other color, so it heads the other way.
        const Index ahead = tiling.neighbor(at, directionOf(compass.headingOf(at, tiling[at])));
        if (tiling[ahead] == tiling[at]) doomed.push_back(at);
    }
    return doomed;
}

} // namespace

Result<ShuffleAnimation> ShuffleAnimation::record(int order, std::uint64_t seed, std::uint64_t number, const Job& job) {
    if (order < 1) return refuse(say("an Aztec diamond has an order of at least 1"));
    if (order > kMaxAnimatedOrder) {
        return refuseAsTooLarge(
            say("order %1 is past the limit of %2 for an animation", {asIs(order), asIs(kMaxAnimatedOrder)}));
    }
    ShuffleAnimation animation;
    Random random(seed, number);
    ShuffledDiamond diamond(order);
    animation.orders_.push_back(diamond);
    while (diamond.order() < order) {
        job.report(static_cast<double>(diamond.order()) / order);
        diamond.grow(random);
        animation.orders_.push_back(diamond);
    }
    return animation;
}

ShuffleFrame ShuffleAnimation::frame(int index) const {
    ShuffleFrame frame{index / 3 + 1, static_cast<ShufflePhase>(index % 3),
                       Board(2 * order(), 2 * order(), Square::Blocked)};
    Board& board = frame.board;
    const Cell center{order(), order()};
    if (frame.phase == ShufflePhase::Destroy) {
        orders_[frame.order - 1].layOn(board, center);
        frame.marked = collidingDominoes(board);
        return frame;
    }
    orders_[frame.order].layOn(board, center);
    for (const Cell block : orders_[frame.order].newBlocks(center)) {
        const Index first = board.indexOf(block);
        const Index second = first + (board[first] == Square::LeftHalf ? board.stride() : 1);
        for (const Index half : {first, second}) {
            if (frame.phase == ShufflePhase::Slide)
                board.lift(half);
            else
                frame.marked.push_back(half);
        }
    }
    std::sort(frame.marked.begin(), frame.marked.end());
    return frame;
}

} // namespace dominoscope
