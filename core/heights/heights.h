#pragma once

#include "core/basics/job.h"
#include "core/basics/result.h"
#include "core/board/board.h"

#include <limits>
#include <optional>

namespace dominoscope {

/// Thurston's height function. Along the side of a domino it rises by 1 with a dark cell on the left, and falls by 1
/// with a light one. The same goes for a lozenge, where the dark triangles point down.
struct Heights {
    static constexpr int kNone = std::numeric_limits<int>::min();

    /// If there are any, the heights are many-valued and nothing else is filled in: these are the cells of a hole
    /// with unequal colors.
    std::vector<Index> hole;
    /// How much the height changes on one walk around that hole.
    int risePerTurn = 0;

    int cornersPerRow = 0;
    /// Row by row, with `kNone` where no domino touches the corner.
    std::vector<int> values;
    int lowest = 0;
    int highest = 0;

    [[nodiscard]] bool manyValued() const { return !hole.empty(); }
    /// The height at the top left of `corner`, whose row and column may be one past the board's last. For
    /// triangles, see `cornersOfTriangle`.
    [[nodiscard]] std::optional<int> at(Cell corner) const {
        const int value = values[corner.row * cornersPerRow + corner.column];
        return value == kNone ? std::nullopt : std::optional(value);
    }
};

/// A triangle's corners, clockwise from the first in reading order. A corner's row is that of the triangles below it,
/// and its column counts half sides, so that triangle c reaches from column c to c + 2.
[[nodiscard]] constexpr std::array<Cell, 3> cornersOfTriangle(Cell cell) {
    if (pointsUp(cell)) return {shifted(cell, {0, 1}), shifted(cell, {1, 2}), shifted(cell, {1, 0})};
    return {cell, shifted(cell, {0, 2}), shifted(cell, {1, 1})};
}

/// The heights of all dominoes on `tiling`; a free cell counts as blocked. The first corner of each separate piece
/// has a height from -1 to 2 that depends only on its place, so tilings of one board compare. O(cells).
[[nodiscard]] Heights heightsOf(const Board& tiling, const Job& job = {});

enum class Extreme : std::uint8_t { Lowest, Highest };

/// The tiling that is lowest, or highest, at every corner at once. It exists on boards with holes too, since two
/// tilings always differ by a single-valued height. Refuses a board with no tiling. One matching and O(cells).
[[nodiscard]] Result<Board> extremeTiling(const Board& board, Extreme extreme, const Job& job = {});

/// The same from a known tiling, all of whose dominoes may move. O(cells).
[[nodiscard]] Board pushedTo(Extreme extreme, const Board& tiling, const Job& job = {});

/// The tiling halfway between the lowest and the highest, rounded down. O(cells).
[[nodiscard]] Board middleTiling(const Board& tiling, const Job& job = {});

/// For each corner, by the index of the cell to its lower right, how far `to` lies above `from`, in flips.
/// Both must cover the same cells. O(cells).
[[nodiscard]] std::vector<int> heightGaps(const Board& from, const Board& to, const Job& job = {});

} // namespace dominoscope
