#pragma once

#include "core/basics/random.h"
#include "core/board/board.h"

#include <span>

namespace dominoscope {

/// A tiling under random flips, 64 blocks to a machine word. Two tilings that get the same coins keep their order
/// of height.
///
/// Blocks whose top left cells have one color share no domino's place, so they can all turn at once. Number the
/// slots of each color: slot n is bit n / wordCount() of word n % wordCount(). A neighbor is then another word
/// rather than another bit, and no bits are wasted, whatever the board's shape. On triangles all blocks are light, and
/// the number of words is such that no word holds two that share a place.
class FlipChain {
public:
    /// The bit of one domino.
    struct Place {
        int plane;
        int word;
        int bit;
    };

    /// All dominoes of `tiling` may move.
    explicit FlipChain(const Board& tiling);

    [[nodiscard]] int wordCount() const { return wordCount_; }

    [[nodiscard]] Place placeBetween(Index cell, Index neighbor) const;
    [[nodiscard]] bool holds(Place place) const { return (planes_[place.plane][place.word] >> place.bit & 1) != 0; }
    void toggle(Place place) { planes_[place.plane][place.word] ^= std::uint64_t{1} << place.bit; }

    /// Draws the coins for one sweep: `wordCount()` words for the light blocks, then as many for any dark ones.
    void toss(Random& random, std::vector<std::uint64_t>& coins) const;

    /// Each light block that can turn, then each dark one, ends up horizontal if its coin is 1, else vertical.
    void sweep(std::span<const std::uint64_t> coins);

    /// Lays the dominoes on a board of the same size.
    void layOn(Board& board) const;

    friend bool operator==(const FlipChain&, const FlipChain&) = default;

private:
    void turnColor(int color, const std::uint64_t* coins);
    void turnRings(const std::uint64_t* coins);

    bool onTriangles_;
    int wordCount_;
    Index stride_;
    /// The light and the dark cells that are a left half, then those that are an upper half.
    std::array<std::vector<std::uint64_t>, 4> planes_;
};

} // namespace dominoscope
