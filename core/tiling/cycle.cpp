#include "core/tiling/cycle.h"
#include "core/tiling/sides.h"

#include <algorithm>

namespace dominoscope {

namespace {

Cycle findParallelPair(const Board& tiling) {
    const Index down = tiling.stride();
    for (Index at = tiling.firstIndex(), end = tiling.endIndex(); at < end; ++at) {
        if (tiling[at] == Square::LeftHalf && tiling[at + down] == Square::LeftHalf)
            return {at, at + 1, at + down + 1, at + down};
        if (tiling[at] == Square::UpperHalf && tiling[at + 1] == Square::UpperHalf)
            return {at, at + down, at + down + 1, at + 1};
    }
    return {};
}

Cycle findRingOfLozenges(const Board& tiling) {
    for (Index at = tiling.firstIndex(), end = tiling.endIndex(); at < end; at += 2) {
        if (!isRingOfLozenges(tiling, at)) continue;
        std::array<Index, 6> ring = ringOfTriangles(tiling, at);
        if (tiling[at] == Square::UpperHalf) std::reverse(ring.begin() + 1, ring.end());
        return {ring.begin(), ring.end()};
    }
    return {};
}

class CycleSearch {
public:
    CycleSearch(const Board& tiling, const Freedom& freedom)
        : tiling_(tiling), freedom_(freedom), cameFrom_(tiling.slotCount(), kNoCell) {}

    /// The shortest cycle through `start`, if it has fewer than `bound` cells.
    Cycle through(Index start, std::size_t bound) {
        for (const Index cell : queue_)
            cameFrom_[cell] = kNoCell;
        queue_.assign(1, start);
        cameFrom_[start] = start;
        std::size_t length = 2;
        for (std::size_t next = 0, levelEnd = 1; next < queue_.size() && length < bound; ++next) {
            const Index from = queue_[next];
            ++work_;
            for (const Index beside : Sides(tiling_).of(from)) {
                if (!freedom_.inSomeTiling(from, beside)) continue;
                const Index to = tiling_.partner(beside);
                if (to == start && from != start) return walkBack(from, start);
                if (cameFrom_[to] != kNoCell) continue;
                cameFrom_[to] = from;
                queue_.push_back(to);
            }
            if (next + 1 == levelEnd) {
                levelEnd = queue_.size();
                length += 2;
            }
        }
        return {};
    }

    [[nodiscard]] std::int64_t work() const { return work_; }

private:
    [[nodiscard]] Cycle walkBack(Index last, Index start) const {
        Cycle cycle;
        for (Index at = last;; at = cameFrom_[at]) {
            cycle.insert(cycle.end(), {at, tiling_.partner(at)});
            if (at == start) return cycle;
        }
    }

    const Board& tiling_;
    const Freedom& freedom_;
    std::vector<Index> cameFrom_;
    std::vector<Index> queue_;
    std::int64_t work_ = 0;
};

} // namespace

Cycle findShortCycle(const Board& tiling, const Freedom& freedom) {
    requireDominoGrid(tiling);
    Cycle best = tiling.grid() == kTriangles ? findRingOfLozenges(tiling) : findParallelPair(tiling);
    if (!best.empty()) return best;
    CycleSearch search(tiling, freedom);
    const std::int64_t affordable = std::max(tiling.area(), 1 << 18);
    for (Index start = tiling.firstIndex(); start < tiling.endIndex() && search.work() < affordable; start += 2) {
        if (freedom.zoneOf(start) <= 0) continue;
        Cycle found = search.through(start, best.empty() ? tiling.slotCount() : best.size());
        if (!found.empty()) best = std::move(found);
    }
    return best;
}

Board slideAlong(Board tiling, const Cycle& cycle) {
    for (std::size_t at = 1; at < cycle.size(); at += 2)
        tiling.lay(cycle[at], tiling.directionBetween(cycle[at], cycle[(at + 1) % cycle.size()]));
    return tiling;
}

} // namespace dominoscope
