#include "core/tiling/forcing_set.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/feedback_set.h"
#include "core/tiling/sides.h"
#include "core/tiling/zone_cells.h"

#include <algorithm>

namespace dominoscope {

namespace {

static_assert(kMaxForcedTilingCells <= 2 * NodeSet::kCapacity);

/// A zone's dominoes as a digraph, with an arc from each one's dark half to the dominoes beside that. Its cycles are
/// those along which dominoes can slide, so a forcing set is a set of nodes that meets them all.
class SlideGraph {
public:
    SlideGraph(const Board& tiling, const std::vector<Index>& cells) : tiling_(tiling) {
        std::copy_if(cells.begin(), cells.end(), std::back_inserter(lights_),
                     [](Index at) { return !Board::isDark(at); });
        graph_ = Digraph(static_cast<int>(lights_.size()));
        for (const Index light : lights_) {
            std::vector<int>& next = next_.emplace_back();
            for (const int turn : {3, 0, 1}) {
                const Direction way = kDirections[(static_cast<int>(towardPartner(tiling[light])) + turn) % 4];
                const Index beside = cellBeside(tiling, tiling.partner(light), way);
                const auto found = std::lower_bound(lights_.begin(), lights_.end(), beside);
                if (found == lights_.end() || *found != beside) continue;
                next.push_back(static_cast<int>(found - lights_.begin()));
                graph_.addArc(static_cast<int>(next_.size()) - 1, next.back());
            }
        }
    }

    void addSmallestSet(ForcingSet& set, const Job& job) {
        const NodeSet chosen = smallestFeedbackSet(graph_, NodeSet::kCapacity, job).value();
        chosen.forEach([&](int node) { set.dominoes.push_back(tiling_.dominoAt(lights_[node])); });
        for (int left = chosen.size(); left > 0; --left) {
            job.report(1 - static_cast<double>(left) / chosen.size());
            Cycle& cycle = set.cycles.emplace_back();
            for (const int node : takeCycle(chosen, left, job))
                cycle.insert(cycle.end(), {lights_[node], tiling_.partner(lights_[node])});
        }
    }

private:
    /// The cycles on which a walk ends if it always turns as far left as it can, or right. Every face is one.
    [[nodiscard]] std::vector<std::vector<int>> tightCycles() const {
        std::vector<std::vector<int>> cycles;
        for (NodeSet left = graph_.nodes(); !left.empty();) {
            const NodeSet component = graph_.strongComponentOf(left.first());
            left = left - component;
            if (component.size() == 1) continue;
            const auto inside = [&](int node) { return component.has(node); };
            for (const bool leftward : {true, false}) {
                NodeSet unseen = component;
                while (!unseen.empty()) {
                    std::vector<int> walk;
                    int at = unseen.first();
                    while (unseen.has(at)) {
                        unseen.remove(at);
                        walk.push_back(at);
                        at = leftward ? *std::find_if(next_[at].begin(), next_[at].end(), inside)
                                      : *std::find_if(next_[at].rbegin(), next_[at].rend(), inside);
                    }
                    if (const auto start = std::find(walk.begin(), walk.end(), at); start != walk.end())
                        cycles.emplace_back(start, walk.end());
                }
            }
        }
        std::stable_sort(cycles.begin(), cycles.end(),
                         [](const auto& one, const auto& other) { return one.size() < other.size(); });
        return cycles;
    }

    // In a planar graph `count` cycles fit side by side (Lucchesi and Younger), and the innermost of them can shrink
    // to a face. So some face leaves room for the others.
    std::vector<int> takeCycle(const NodeSet& chosen, int count, const Job& job) {
        for (const std::vector<int>& cycle : tightCycles()) {
            NodeSet nodes;
            for (const int node : cycle)
                nodes.add(node);
            if ((nodes & chosen).size() != 1) continue;
            Digraph rest = graph_.without(nodes);
            if (smallestFeedbackSet(rest, count - 1, job)) continue;
            graph_ = std::move(rest);
            return cycle;
        }
        return {};
    }

    const Board& tiling_;
    std::vector<Index> lights_;
    /// The ends of each node's arcs, from left to right.
    std::vector<std::vector<int>> next_;
    Digraph graph_{0};
};

Result<void> checkZoneSizes(const std::vector<std::vector<Index>>& zones) {
    for (const std::vector<Index>& zone : zones) {
        if (std::ssize(zone) > kMaxForcedTilingCells)
            return refuseAsTooLarge(say("a part of %1 is past the limit of %2 for the forcing set of a tiling",
                                        {sayOf(std::ssize(zone), "%n cell", "%n cells"), asIs(kMaxForcedTilingCells)}));
    }
    return {};
}

} // namespace

Result<void> checkForcedTilingSize(const Board& board, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    const std::optional<Board> tiling = anyTiling(board, job.silent());
    if (!tiling) return refuseAsUntileable(board, job);
    return checkZoneSizes(cellsOfZones(*tiling, job));
}

Result<ForcingSet> fewestForcing(const Board& board, const Board& tiling, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    const Board open = withDominoesOf(freeCellsOf(board), tiling);
    const std::vector<std::vector<Index>> zones = cellsOfZones(open, job);
    if (const Result<void> fits = checkZoneSizes(zones); !fits) return failureOf(fits);
    ForcingSet set;
    const auto count = static_cast<double>(zones.size());
    for (int zone = 0; zone < std::ssize(zones); ++zone)
        SlideGraph(open, zones[zone]).addSmallestSet(set, job.part(zone / count, (zone + 1) / count));
    std::sort(set.dominoes.begin(), set.dominoes.end());
    return set;
}

Board boardUnder(Board board) {
    if (board.count(Square::Free) > 0) return board;
    for (Index at = board.firstIndex(); at < board.endIndex(); ++at)
        board.lift(at);
    return board;
}

} // namespace dominoscope
