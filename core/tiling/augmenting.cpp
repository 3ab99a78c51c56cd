#include "core/tiling/augmenting.h"

#include "core/tiling/matching.h"
#include "core/tiling/sides.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// The shortest augmenting path from `start`. A failed search leaves its marks, since no later path passes there.
std::vector<Index> shortestAugmentingPath(const Board& matching, Index start, std::vector<Index>& cameFrom) {
    std::vector<Index> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Index from = queue[next];
        for (const Index to : Sides(matching).of(from)) {
            if (matching[to] == Square::Blocked || cameFrom[to] != kNoCell) continue;
            if (!matching.isFree(to)) {
                cameFrom[to] = from;
                queue.push_back(matching.partner(to));
                continue;
            }
            std::vector<Index> path{to, from};
            while (path.back() != start) {
                const Index partner = matching.partner(path.back());
                path.insert(path.end(), {partner, cameFrom[partner]});
            }
            for (std::size_t at = 1; at < queue.size(); ++at)
                cameFrom[matching.partner(queue[at])] = kNoCell;
            std::reverse(path.begin(), path.end());
            return path;
        }
    }
    return {};
}

} // namespace

Augmenting augment(const Board& board, const Job& job) {
    Augmenting story;
    story.history = BoardHistory(board);
    Board matching = freeCellsOf(board);
    layGreedily(matching);
    story.greedyDominoes = matching.dominoCount();
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at) {
        if (isFirstHalf(matching[at])) story.history.lay(1, at, towardPartner(matching[at]));
    }
    std::vector<Index> cameFrom(board.slotCount(), kNoCell);
    for (Index start = board.firstIndex(); start < board.endIndex(); start += 2) {
        if (!matching.isFree(start)) continue;
        job.report(static_cast<double>(start) / board.endIndex());
        std::vector<Index> path = shortestAugmentingPath(matching, start, cameFrom);
        for (std::size_t at = 0; at < path.size(); at += 2) {
            const Direction direction = board.directionBetween(path[at], path[at + 1]);
            matching.lay(path[at], direction);
            story.history.lay(2 + static_cast<int>(story.paths.size()), path[at], direction);
        }
        if (!path.empty()) story.paths.push_back(std::move(path));
    }
    story.uncovered = matching.count(Square::Free);
    return story;
}

} // namespace dominoscope
