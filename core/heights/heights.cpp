#include "core/heights/heights.h"

#include "core/heights/corners.h"
#include "core/heights/lozenge_heights.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/sides.h"

#include <algorithm>
#include <cstdlib>
#include <queue>

namespace dominoscope {

namespace {

constexpr int kCornersPerPoll = 1 << 16;

/// The cells without a domino that `start` reaches through sides, which are marked as seen.
std::vector<Index> gapAround(const Board& tiling, Index start, std::vector<bool>& seen, const Job& job) {
    const auto isInside = [&](Index at) { return at >= tiling.firstIndex() && tiling.contains(tiling.cellAt(at)); };
    std::vector<Index> gap{start};
    seen[start] = true;
    for (std::size_t next = 0; next < gap.size(); ++next) {
        if (next % kCornersPerPoll == 0) job.poll();
        for (const Direction direction : kDirections) {
            const Index cell = tiling.neighbor(gap[next], direction);
            if (cell < 0 || cell >= tiling.slotCount() || seen[cell] || isHalf(tiling[cell])) continue;
            // The border is all of a piece, whichever way its slots point.
            if (!tiling.touches(gap[next], direction) && (isInside(gap[next]) || isInside(cell))) continue;
            seen[cell] = true;
            gap.push_back(cell);
        }
    }
    return gap;
}

void findUnequalHole(const Board& tiling, Heights& heights, const Job& job) {
    std::vector<bool> seen(tiling.slotCount(), false);
    gapAround(tiling, kNoCell, seen, job);
    for (Index at = tiling.firstIndex(), end = tiling.endIndex(); at < end; ++at) {
        if (seen[at] || isHalf(tiling[at])) continue;
        std::vector<Index> hole = gapAround(tiling, at, seen, job);
        const auto surplus = 2 * std::count_if(hole.begin(), hole.end(), Board::isDark) - std::ssize(hole);
        if (surplus == 0) continue;
        heights.hole = std::move(hole);
        heights.risePerTurn = (tiling.grid() == kTriangles ? 3 : 4) * static_cast<int>(std::abs(surplus));
        return;
    }
}

void spreadHeights(const Board& tiling, Index start, std::vector<int>& values, std::queue<Index>& open,
                   const Job& job) {
    open.push(start);
    for (int done = 0; !open.empty(); open.pop()) {
        if (done++ % kCornersPerPoll == 0) job.poll();
        const Index corner = open.front();
        for (const Direction direction : kDirections) {
            const Passage passage = passageFrom(tiling, corner, direction);
            if (!isHalf(tiling[passage.left]) && !isHalf(tiling[passage.right])) continue;
            const Index next = tiling.neighbor(corner, direction);
            if (values[next] != Heights::kNone) continue;
            values[next] = values[corner] + passage.slope() * (passage.crossesDomino(tiling) ? -3 : 1);
            open.push(next);
        }
    }
}

/// How many steps of 4 each corner can move toward `extreme`. Every passage bounds the difference between its ends
/// by 0 or 1, so these are distances from the outside.
std::vector<int> roomToMove(const Board& tiling, Extreme extreme, const Job& job) {
    requireDominoGrid(tiling);
    std::vector<int> room(tiling.slotCount(), std::numeric_limits<int>::max());
    std::vector<Index> level{tiling.firstIndex()};
    std::vector<Index> nextLevel;
    room[tiling.firstIndex()] = 0;
    for (int distance = 0, done = 0; !level.empty(); ++distance, level.swap(nextLevel)) {
        while (!level.empty()) {
            if (done++ % kCornersPerPoll == 0) job.poll();
            const Index corner = level.back();
            level.pop_back();
            if (room[corner] != distance) continue;
            for (const Direction direction : kDirections) {
                const Index next = tiling.neighbor(corner, direction);
                if (!isCorner(tiling, next) || room[next] <= distance) continue;
                const Passage passage = passageFrom(tiling, corner, direction);
                const bool rises = (passage.slope() > 0) != passage.crossesDomino(tiling);
                const bool slack = isHalf(tiling[passage.left]) && isHalf(tiling[passage.right]) &&
                                   tiling.touches(passage.left, passage.across) &&
                                   rises == (extreme == Extreme::Lowest);
                const int reached = distance + (slack ? 1 : 0);
                if (reached >= room[next]) continue;
                room[next] = reached;
                (slack ? nextLevel : level).push_back(next);
            }
        }
    }
    return room;
}

Board withCornersMoved(const Board& tiling, const std::vector<int>& steps, const Job& job) {
    Board moved = tiling;
    for (Index corner = tiling.firstIndex(), end = tiling.endIndex(); corner < end; ++corner) {
        if (corner % kCornersPerPoll == 0) job.poll();
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            const Passage passage = passageFrom(tiling, corner, direction);
            // Where the two ends move by different amounts, a domino comes or goes.
            if (steps[corner] != steps[tiling.neighbor(corner, direction)] && !passage.crossesDomino(tiling))
                moved.lay(passage.left, passage.across);
        }
    }
    return moved;
}

} // namespace

Heights heightsOf(const Board& tiling, const Job& job) {
    requireDominoGrid(tiling);
    Heights heights;
    if (tiling.area() == 0) return heights;
    findUnequalHole(tiling, heights, job);
    if (heights.manyValued()) return heights;
    if (tiling.grid() == kTriangles) return lozengeHeightsOf(tiling, job);

    // The heights of the plane tiled with columns of horizontal dominoes. All tilings agree with them modulo 4.
    constexpr std::array<std::array<int, 2>, 2> kFlat{{{0, 1}, {-1, 2}}};
    std::vector<int> values(tiling.slotCount(), Heights::kNone);
    std::queue<Index> open;
    heights.cornersPerRow = tiling.columns() + 1;
    heights.values.reserve(static_cast<std::size_t>(tiling.rows() + 1) * heights.cornersPerRow);
    bool any = false;
    for (int row = 0; row <= tiling.rows(); ++row) {
        job.poll();
        for (int column = 0; column <= tiling.columns(); ++column) {
            const Index corner = tiling.indexOf({row, column});
            if (values[corner] == Heights::kNone && isHalf(tiling[corner])) {
                values[corner] = kFlat[row % 2][column % 2];
                spreadHeights(tiling, corner, values, open, job);
            }
            const int value = heights.values.emplace_back(values[corner]);
            if (value == Heights::kNone) continue;
            heights.lowest = any ? std::min(heights.lowest, value) : value;
            heights.highest = any ? std::max(heights.highest, value) : value;
            any = true;
        }
    }
    return heights;
}

Board pushedTo(Extreme extreme, const Board& tiling, const Job& job) {
    if (tiling.area() == 0) return tiling;
    return withCornersMoved(tiling, roomToMove(tiling, extreme, job), job);
}

Board middleTiling(const Board& tiling, const Job& job) {
    if (tiling.area() == 0) return tiling;
    const Board lowest = pushedTo(Extreme::Lowest, tiling, job);
    std::vector<int> steps = roomToMove(lowest, Extreme::Highest, job);
    for (int& step : steps)
        step /= 2;
    return withCornersMoved(lowest, steps, job);
}

Result<Board> extremeTiling(const Board& board, Extreme extreme, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    const std::optional<Board> tiling = anyTiling(board, job);
    if (!tiling) return refuseAsUntileable(board, job);
    return withDominoesOf(board, pushedTo(extreme, *tiling, job));
}

std::vector<int> heightGaps(const Board& from, const Board& to, const Job& job) {
    requireDominoGrid(from);
    std::vector<int> gaps(from.slotCount(), 0);
    for (Index corner = from.firstIndex(), end = from.endIndex(); corner < end; ++corner) {
        if (corner % kCornersPerPoll == 0) job.poll();
        const Passage passage = passageFrom(from, corner, Direction::Right);
        const int lifted = static_cast<int>(passage.crossesDomino(from)) - static_cast<int>(passage.crossesDomino(to));
        gaps[corner + 1] = gaps[corner] + passage.slope() * lifted;
    }
    return gaps;
}

} // namespace dominoscope
