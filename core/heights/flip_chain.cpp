#include "core/heights/flip_chain.h"
#include "core/tiling/sides.h"

#include <algorithm>
#include <bit>

namespace dominoscope {

namespace {

using Word = std::uint64_t;

constexpr int kUpperPlanes = 2;

/// `below` and `beside` are the words of the neighboring slots, whose bits lie further up by the two shifts.
void turnBlocks(int count, const Word* __restrict coins, Word* __restrict lefts, Word* __restrict uppers,
                Word* __restrict below, int belowShift, Word* __restrict beside, int besideShift) {
    for (int word = 0; word < count; ++word) {
        const Word horizontal = lefts[word] & (below[word] >> belowShift);
        const Word vertical = uppers[word] & (beside[word] >> besideShift);
        const Word turning = (horizontal & ~coins[word]) | (vertical & coins[word]);
        lefts[word] ^= turning;
        uppers[word] ^= turning;
        below[word] ^= turning << belowShift;
        beside[word] ^= turning << besideShift;
    }
}

int wordCountFor(const Board& tiling) {
    requireDominoGrid(tiling);
    int count = tiling.slotCount() / 128 + 1;
    const int half = tiling.stride() / 2;
    while (tiling.grid() == kTriangles && half > 0 && (half % count == 0 || (half + 1) % count == 0))
        ++count;
    return count;
}

} // namespace

FlipChain::FlipChain(const Board& tiling)
    : onTriangles_(tiling.grid() == kTriangles), wordCount_(wordCountFor(tiling)), stride_(tiling.stride()) {
    planes_.fill(std::vector<Word>(wordCount_, 0));
    for (Index at = tiling.firstIndex(), end = tiling.endIndex(); at < end; ++at) {
        if (isFirstHalf(tiling[at])) toggle(placeBetween(at, tiling.partner(at)));
    }
}

FlipChain::Place FlipChain::placeBetween(Index cell, Index neighbor) const {
    const Index first = std::min(cell, neighbor);
    const bool upright = std::max(cell, neighbor) != first + 1;
    return {(upright ? kUpperPlanes : 0) + first % 2, first / 2 % wordCount_, first / 2 / wordCount_};
}

void FlipChain::toss(Random& random, std::vector<Word>& coins) const {
    coins.resize((onTriangles_ ? 1 : 2) * static_cast<std::size_t>(wordCount_));
    std::generate(coins.begin(), coins.end(), [&random] { return random.bits(); });
}

void FlipChain::sweep(std::span<const Word> coins) {
    if (onTriangles_) return turnRings(coins.data());
    turnColor(0, coins.data());
    turnColor(1, coins.data() + wordCount_);
}

void FlipChain::turnColor(int color, const Word* coins) {
    const int other = 1 - color;
    // Each run ends where one of the two neighbors wraps around to the first word.
    for (int word = 0; word < wordCount_;) {
        const int below = word + stride_ / 2 + color;
        const int beside = word + color;
        const int count = wordCount_ - std::max({word, below % wordCount_, beside % wordCount_});
        turnBlocks(count, coins + word, &planes_[color][word], &planes_[kUpperPlanes + color][word],
                   &planes_[other][below % wordCount_], below / wordCount_,
                   &planes_[kUpperPlanes + other][beside % wordCount_], beside / wordCount_);
        word += count;
    }
}

void FlipChain::turnRings(const Word* coins) {
    struct Plane {
        Word* words;
        int shift;
    };
    const int half = stride_ / 2;
    // Each run ends where one of the neighbors wraps around to the first word.
    for (int first = 0; first < wordCount_;) {
        int count = wordCount_;
        const auto from = [&](int plane, int offset) {
            const int word = (first + offset) % wordCount_;
            count = std::min(count, wordCount_ - word);
            return Plane{&planes_[plane][word], (first + offset) / wordCount_};
        };
        // The three lozenges of a ring that starts with a flat one, then the three of its flip.
        const std::array ring{from(0, 0), from(1, half),    from(kUpperPlanes, 1), from(kUpperPlanes, 0),
                              from(1, 0), from(0, half + 1)};
        // Next words share a place, so taking every other one lets the processor work on several at once.
        for (const int start : {0, 1}) {
            for (int word = start; word < count; word += 2) {
                const auto bits = [&](int side) { return ring[side].words[word] >> ring[side].shift; };
                const Word coin = coins[first + word];
                const Word turning = (bits(0) & bits(1) & bits(2) & ~coin) | (bits(3) & bits(4) & bits(5) & coin);
                for (const Plane& side : ring)
                    side.words[word] ^= turning << side.shift;
            }
        }
        first += count;
    }
}

void FlipChain::layOn(Board& board) const {
    for (int plane = 0; plane < std::ssize(planes_); ++plane) {
        const Direction direction = plane < kUpperPlanes ? Direction::Right : Direction::Down;
        for (int word = 0; word < wordCount_; ++word) {
            for (Word bits = planes_[plane][word]; bits != 0; bits &= bits - 1)
                board.lay(2 * (std::countr_zero(bits) * wordCount_ + word) + plane % 2, direction);
        }
    }
}

} // namespace dominoscope
