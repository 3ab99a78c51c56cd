#pragma once

#include "core/basics/phrase.h"
#include "core/problems/castle/castle.h"

#include <span>

// A castle that is built by hand on a square table. Coordinates count from 1, and the table is below z = 1.

namespace dominoscope::castle {

inline constexpr int kMostBuiltColors = 30;
inline constexpr int kHighestBuiltLayer = 99;

/// Two colors, the lower first.
using Pair = std::array<std::int64_t, 2>;

/// Pairs count from 0, in the order (1, 1), (1, 2), (2, 2), (1, 3) …
[[nodiscard]] Pair pairNumbered(int number);
[[nodiscard]] int numberOf(Pair pair);

/// The place next to `point`, across one of a cube's six faces.
[[nodiscard]] Point beside(Point point, int face);

/// How a block is held: the end that goes into the chosen place, and the face of it that the other end lies across.
struct Grip {
    int nearEnd = 0;
    int turn = 1;
};

/// A view of the blocks that stand on the table. Each question is O(blocks).
class Site {
public:
    Site(int colorCount, std::span<const Block> blocks) : colorCount_(colorCount), blocks_(blocks) {}

    /// The table has room for the construction.
    [[nodiscard]] int side() const { return colorCount_ + 3; }
    [[nodiscard]] bool contains(Point point) const;
    [[nodiscard]] std::optional<int> blockAt(Point point) const;
    [[nodiscard]] std::optional<int> blockOf(Pair pair) const;
    [[nodiscard]] bool isFree(Point point) const { return contains(point) && !blockAt(point); }

    /// Whether its pair is unused, and its cubes are joined and in free places.
    [[nodiscard]] bool hasRoomFor(const Block& block) const;
    /// Whether it touches the table or another block.
    [[nodiscard]] bool supports(const Block& block) const;
    /// The block with its near end at `place`, turned on from the grip until there is room for it.
    [[nodiscard]] std::optional<Block> fitted(Pair pair, Point place, Grip grip) const;
    /// The next turn after `grip` that gives another block at `place`.
    [[nodiscard]] int nextTurn(Point place, Grip grip) const;
    /// The next unused pair after `number`, going round by `step`, which is 1 or -1.
    [[nodiscard]] std::optional<int> nextUnused(int number, int step) const;

private:
    [[nodiscard]] std::optional<int> firstTurnWithRoom(Point place, int turn) const;

    int colorCount_;
    std::span<const Block> blocks_;
};

/// What still keeps the blocks on a table from being a castle.
struct Shortfall {
    int unplaced = 0;
    std::vector<int> colorsInPieces;
    bool wholeInPieces = false;

    [[nodiscard]] bool isNone() const { return unplaced == 0 && colorsInPieces.empty() && !wholeInPieces; }
    /// "color 2 is in pieces", "colors 1, 2 and 4 are in pieces"; empty if none is.
    [[nodiscard]] Phrase colorsClaim() const;
};

/// Each block must have had room beside those before it.
[[nodiscard]] Shortfall shortfallOf(const Stacking& built);

/// The construction, standing in the middle of the table.
[[nodiscard]] std::vector<Block> constructOnTable(int colorCount);

} // namespace dominoscope::castle
