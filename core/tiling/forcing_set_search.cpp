#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/tiling/any_tiling.h"
#include "core/tiling/forcing_set.h"
#include "core/tiling/sides.h"
#include "core/tiling/small_zone.h"
#include "core/tiling/zone_cells.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace dominoscope {

namespace {

static_assert(kMaxForcedBoardCells <= SmallZone::kCapacity);

/// Forcing has to start somewhere, so every forcing set of a zone closes all sides but one of some cell. The search
/// tries each way to do that, with a budget that grows, and remembers what it learns of the zones that are left.
class ForcingSetSearch {
public:
    using Cells = SmallZone::Cells;

    ForcingSetSearch(const Board& board, const std::vector<Index>& cells, const Job& job)
        : board_(board), cells_(cells), zone_(board, cells), job_(job) {}

    void addSmallestSet(std::vector<Domino>& dominoes) {
        fewestIn(zone_.all(), SmallZone::kCapacity);
        collect(zone_.all(), dominoes);
    }

private:
    /// The dominoes that close a cell's sides, each as its two cells; 0 for none.
    using Opening = std::array<Cells, 3>;
    struct Known {
        int least = 0;
        /// Set once `least` is reached.
        Opening best{};
    };

    Known& knownOf(Cells zone) {
        Known& known = known_[zone];
        if (known.least == 0) known.least = std::max(1, zone_.nullityOf(zone));
        return known;
    }

    /// More than `most` if that many are too few.
    int fewestIn(Cells zone, int most) {
        Known& known = knownOf(zone);
        while (known.best[0] == 0 && known.least <= most) {
            job_.poll();
            if (!findOpening(zone, known.least, known.best)) ++known.least;
        }
        return known.least;
    }

    bool canForce(Cells free, int budget) {
        const std::optional<Cells> rest = zone_.afterForcing(free);
        if (!rest || *rest == 0 || budget == 0) return rest == Cells{0};
        if (const auto found = known_.find(*rest); found != known_.end()) return fewestIn(*rest, budget) <= budget;
        const std::optional<std::vector<Cells>> zones = zone_.zonesOf(*rest);
        if (!zones) return false;
        for (const Cells zone : *zones)
            budget -= knownOf(zone).least;
        for (const Cells zone : *zones) {
            if (budget < 0) return false;
            budget += knownOf(zone).least;
            budget -= fewestIn(zone, budget);
        }
        return budget >= 0;
    }

    /// Covers each of `sides` with a domino on `free`. `laid` of `opening` are there already.
    bool close(Cells sides, Cells free, int budget, Opening& opening, int laid) {
        if (sides == 0 || laid == std::ssize(opening)) return canForce(free, budget);
        const int side = SmallZone::firstOf(sides);
        for (Cells partners = zone_.beside(side) & free; partners != 0; partners &= partners - 1) {
            opening[laid] = SmallZone::only(side) | SmallZone::only(SmallZone::firstOf(partners));
            if (close(sides & (sides - 1), free & ~opening[laid], budget, opening, laid + 1)) return true;
        }
        return false;
    }

    bool findOpening(Cells zone, int budget, Opening& best) {
        for (int cost = 1; cost <= std::min(budget, 3); ++cost) {
            for (Cells cells = zone; cells != 0; cells &= cells - 1) {
                const int cell = SmallZone::firstOf(cells);
                const Cells sides = zone_.beside(cell) & zone;
                if (std::popcount(sides) != cost + 1) continue;
                if (zone == zone_.all()) report(budget, (cost - 1 + cell / 64.0) / 3);
                for (Cells open = sides; open != 0; open &= open - 1) {
                    const Cells forced = SmallZone::only(cell) | SmallZone::only(SmallZone::firstOf(open));
                    Opening opening{};
                    if (!close(sides & ~forced, zone & ~forced, budget - cost, opening, 0)) continue;
                    best = opening;
                    return true;
                }
            }
        }
        return false;
    }

    /// Nobody knows which budget will be the last, so each gets a share of what is left.
    void report(int budget, double done) const { job_.report(1 - std::pow(0.8, budget - 1 + done)); }

    void collect(Cells zone, std::vector<Domino>& dominoes) const {
        Cells free = zone;
        for (const Cells domino : known_.at(zone).best) {
            if (domino == 0) continue;
            free &= ~domino;
            dominoes.push_back({board_.cellAt(cells_[SmallZone::firstOf(domino)]),
                                board_.cellAt(cells_[SmallZone::firstOf(domino & (domino - 1))])});
        }
        const std::vector<Cells> zones = zone_.zonesOf(free).value();
        for (const Cells rest : zones)
            collect(rest, dominoes);
    }

    const Board& board_;
    const std::vector<Index>& cells_;
    SmallZone zone_;
    const Job& job_;
    std::unordered_map<Cells, Known> known_;
};

/// The side of the square that `cells` fill, or 0.
int squareSideOf(const Board& board, const std::vector<Index>& cells) {
    const auto side = static_cast<int>(std::lround(std::sqrt(cells.size())));
    if (board.grid() != kSquares || side * side != std::ssize(cells)) return 0;
    for (int at = 0; at < side * side; ++at) {
        if (cells[at] != cells.front() + at / side * board.stride() + at % side) return 0;
    }
    return side;
}

} // namespace

Result<ForcingSet> fewestForcingAny(const Board& board, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    const std::optional<Board> tiling = anyTiling(board, job.silent());
    if (!tiling) return refuseAsUntileable(board, job);
    const std::vector<std::vector<Index>> zones = cellsOfZones(*tiling, job);
    for (const std::vector<Index>& zone : zones) {
        if (std::ssize(zone) > kMaxForcedBoardCells && squareSideOf(board, zone) == 0)
            return refuseAsTooLarge(say("a part of %1 is past the limit of %2 for a forcing set over all tilings",
                                        {sayOf(std::ssize(zone), "%n cell", "%n cells"), asIs(kMaxForcedBoardCells)}));
    }
    ForcingSet set;
    const auto count = static_cast<double>(zones.size());
    for (int zone = 0; zone < std::ssize(zones); ++zone) {
        const int side = squareSideOf(board, zones[zone]);
        if (side == 0)
            ForcingSetSearch(board, zones[zone], job.part(zone / count, (zone + 1) / count))
                .addSmallestSet(set.dominoes);
        // A staircase from a corner to the middle forces a square, and nothing smaller does (Pachter and Kim).
        for (int stair = 0; stair < side / 2; ++stair) {
            const Index first = zones[zone][stair * (side + 1)];
            set.dominoes.push_back({board.cellAt(first), board.cellAt(first + 1)});
        }
    }
    std::sort(set.dominoes.begin(), set.dominoes.end());
    return set;
}

} // namespace dominoscope
