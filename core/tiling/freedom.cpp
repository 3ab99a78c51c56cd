#include "core/tiling/freedom.h"
#include "core/tiling/sides.h"

namespace dominoscope {

// Zones are the strong components of the graph whose nodes are the dominoes, with an arc from a domino's light
// half to each domino beside it. This is the path-based algorithm, with its own stack in place of recursion.
// A light cell's slot holds its place on the stack while it is open, and its dark half's slot the finished zone.
Freedom::Freedom(const Board& tiling, const Job& job) : zones_(tiling.slotCount(), 0) {
    requireDominoGrid(tiling);
    // Trying the row first keeps the search on memory that is at hand. A light triangle has no side above, and
    // trying the one below twice does no harm.
    const Index down = tiling.stride();
    const std::array<Index, 4> offsets{1, -1, tiling.grid() == kTriangles ? down : -down, down};
    std::vector<Index> open;
    std::vector<int> roots;
    std::vector<Index> path;
    std::vector<std::uint8_t> sidesDone;
    // Growing would copy stacks that mostly come to hold nearly every domino.
    open.reserve(tiling.area() / 2);
    path.reserve(tiling.area() / 2);
    int zoneCount = 0;

    const auto enter = [&](Index light) {
        open.push_back(light);
        zones_[light] = static_cast<int>(open.size());
        roots.push_back(zones_[light]);
        path.push_back(light);
        sidesDone.push_back(0);
        job.poll();
    };
    const auto leave = [&](Index light) {
        path.pop_back();
        sidesDone.pop_back();
        job.poll();
        if (roots.back() != zones_[light]) return;
        const auto first = static_cast<std::size_t>(roots.back() - 1);
        roots.pop_back();
        ++zoneCount;
        const int zone = open.size() - first == 1 ? -zoneCount : zoneCount;
        for (std::size_t at = first; at < open.size(); ++at)
            zones_[open[at]] = zones_[tiling.partner(open[at])] = zone;
        open.resize(first);
    };

    for (Index start = tiling.firstIndex(), end = tiling.endIndex(); start < end; start += 2) {
        if (!isHalf(tiling[start]) || zones_[start] != 0) continue;
        enter(start);
        while (!path.empty()) {
            const Index light = path.back();
            if (sidesDone.back() == 4) {
                leave(light);
                continue;
            }
            const Index dark = light + offsets[sidesDone.back()++];
            if (!isHalf(tiling[dark]) || zones_[dark] != 0) continue;
            const Index next = tiling.partner(dark);
            if (zones_[next] == 0) enter(next);
            while (roots.back() > zones_[next])
                roots.pop_back();
        }
    }
}

} // namespace dominoscope
