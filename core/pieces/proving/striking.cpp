#include "core/pieces/proving/striking.h"

#include "core/pieces/proving/census.h"
#include "core/pieces/proving/explaining.h"

#include <algorithm>
#include <bit>

namespace dominoscope::pieces {

namespace {

struct StrikingShading {
    const Motif* motif = nullptr;
    std::uint64_t shading = 0;
    int weight = 0;

    [[nodiscard]] std::uint64_t struckClasses() const { return weight == 1 ? shading : ~shading; }
};

class StrikeSearch {
public:
    StrikeSearch(const Board& board, const Tray& tray, Meter& meter)
        : board_(board), tray_(tray), meter_(meter), timesStruck_(board.slotCount()) {}

    std::vector<StrikingShading> run() {
        // The whole board has all the placements of the board without a cell, so its sums serve for every cell.
        Census census(board_, tray_, meter_);
        Sieve sieve(tray_, board_.count(Square::Free) - 1, meter_);
        std::vector<StrikingShading> hardToTell;
        for (const Motif& motif : allMotifs(board_.grid())) {
            if (!census.turnTo(motif)) continue;
            std::vector<StrikingShading> found = shadingsOf(motif, census, sieve);
            if (found.empty()) continue;
            std::vector<int> open = openCellsOf(motif);
            while (const std::optional<StrikingShading> best = takeBest(found, open)) {
                const std::int64_t total = census.weigh(best->shading, sieve) - best->weight;
                if (census.isTired() || !sieve.argumentAgainst(total, tray_).isDirect()) {
                    hardToTell.push_back(*best);
                    continue;
                }
                choose(*best);
                open = openCellsOf(motif);
            }
        }
        for (const StrikingShading& each : hardToTell) {
            if (leastTimesStruck(each) == 0) choose(each);
        }
        for (auto at = std::ssize(chosen_) - 1; at >= 0; --at) {
            if (leastTimesStruck(chosen_[at]) < 2) continue;
            forEachStruck(chosen_[at], [](int& times) { --times; });
            chosen_.erase(chosen_.begin() + at);
        }
        return chosen_;
    }

private:
    static std::vector<StrikingShading> shadingsOf(const Motif& motif, const Census& census, Sieve& sieve) {
        std::vector<StrikingShading> found;
        for (std::size_t at = 0; at < motif.shadings.size() && !census.isTired(); ++at) {
            const std::int64_t total = census.weigh(motif.shadings[at], sieve);
            for (const int weight : {0, 1}) {
                if (sieve.excludes(total - weight)) found.push_back({&motif, motif.shadings[at], weight});
            }
        }
        return found;
    }

    /// For each class, the cells that nothing has struck so far.
    [[nodiscard]] std::vector<int> openCellsOf(const Motif& motif) const {
        std::vector<int> open(motif.lattice.classCount());
        meter_.spend(board_.area());
        motif.lattice.forEachCell(board_, [&](Index at, int of) { open[of] += timesStruck_[at] == 0 ? 1 : 0; });
        return open;
    }

    /// The first of those that strike the most open cells, if any does.
    std::optional<StrikingShading> takeBest(std::vector<StrikingShading>& found, const std::vector<int>& open) const {
        const auto gainOf = [&](const StrikingShading& each) {
            int gain = 0;
            for (std::size_t of = 0; of < open.size(); ++of)
                gain += (each.struckClasses() >> of & 1) != 0 ? open[of] : 0;
            return gain;
        };
        meter_.spend(4 * std::ssize(found) * std::ssize(open));
        const auto best = std::max_element(found.begin(), found.end(), [&](const auto& one, const auto& other) {
            return gainOf(one) < gainOf(other);
        });
        if (best == found.end() || gainOf(*best) == 0) return std::nullopt;
        const StrikingShading taken = *best;
        found.erase(best);
        return taken;
    }

    template <class Visit>
    void forEachStruck(const StrikingShading& each, Visit visit) {
        meter_.spend(board_.area());
        each.motif->lattice.forEachCell(board_, [&](Index at, int of) {
            if ((each.struckClasses() >> of & 1) != 0) visit(timesStruck_[at]);
        });
    }

    int leastTimesStruck(const StrikingShading& each) {
        int least = kAnyNumber;
        forEachStruck(each, [&](int times) { least = std::min(least, times); });
        return least;
    }

    void choose(const StrikingShading& each) {
        forEachStruck(each, [](int& times) { ++times; });
        chosen_.push_back(each);
    }

    const Board& board_;
    const Tray& tray_;
    Meter& meter_;
    std::vector<int> timesStruck_;
    std::vector<StrikingShading> chosen_;
};

} // namespace

std::vector<Strike> findStrikes(const Board& board, const Tray& tray, Meter& meter) {
    const int areaLeft = board.count(Square::Free) - 1;
    std::vector<Strike> strikes;
    const auto add = [&](Weights weights, Pattern pattern, int weight) {
        if (std::optional<WeightProof> proof =
                proofAgainstLeaving(board, tray, std::move(weights), pattern, weight, meter))
            strikes.push_back({weight, std::move(*proof)});
    };
    if (areaLeft < 0) return strikes;
    const Weights none(board.slotCount());
    if (!Totals(suppliesOf(tray, coveredSums(board, tray, none, meter.job())), areaLeft, meter.job()).exist()) {
        add(none, {}, 0);
        return strikes;
    }
    for (const StrikingShading& each : StrikeSearch(board, tray, meter).run())
        add(weightsOfShading(board, each.motif->lattice, each.shading), each.motif->pattern, each.weight);
    return strikes;
}

} // namespace dominoscope::pieces
