#include "core/pieces/search/balancing.h"

#include "core/basics/random.h"
#include "core/pieces/search/cutout.h"
#include "core/pieces/search/exact_search.h"
#include "core/pieces/search/patchwork.h"
#include "core/pieces/search/retiling.h"

#include <algorithm>

namespace dominoscope::pieces {

namespace {

Tray withoutLimits(Tray tray) {
    for (Piece& piece : tray.pieces) {
        piece.least = 0;
        if (piece.most > 0) piece.most = kAnyNumber;
    }
    return tray;
}

std::optional<Tiling> quickTiling(const Board& board, const Tray& tray, Meter& meter) {
    if (std::optional<Tiling> tiling = tileInPatches(board, tray, meter)) return tiling;
    Findings findings;
    ExactSearch(board, tray, false, meter).runRound(findings, 1);
    if (findings.tilings.empty()) return std::nullopt;
    return std::move(findings.tilings[0]);
}

class Balancer {
public:
    Balancer(const Board& board, const Tray& tray, Meter& meter)
        : board_(board), tray_(tray), unlimited_(withoutLimits(tray)), meter_(meter), ownerAt_(board.slotCount(), -1),
          used_(tray.count()) {}

    std::optional<Tiling> run() {
        constexpr std::int64_t kWorkWithoutGain = 100'000'000;
        std::optional<Tiling> start = quickTiling(board_, unlimited_, meter_);
        if (!start) return std::nullopt;
        for (Placement& placement : *start)
            lay(std::move(placement));
        std::int64_t lastGain = meter_.spent();
        for (std::int64_t left = imbalance(); left > 0;) {
            if (meter_.spent() - lastGain > kWorkWithoutGain) return std::nullopt;
            layAnew(liftCluster());
            if (std::exchange(left, imbalance()) > imbalance()) lastGain = meter_.spent();
        }
        std::sort(laid_.begin(), laid_.end(), beginsBefore);
        return std::move(laid_);
    }

private:
    /// With squares, trading a large miss for two small ones is a gain.
    [[nodiscard]] std::int64_t imbalance() const {
        std::int64_t sum = 0;
        for (int at = 0; at < tray_.count(); ++at) {
            const std::int64_t miss = used_[at] - std::clamp(used_[at], tray_.pieces[at].least, tray_.pieces[at].most);
            sum += miss * miss;
        }
        return sum;
    }

    void mark(const Placement& placement, int owner) {
        for (const Cell cell : placement.cells)
            ownerAt_[board_.indexOf(cell)] = owner;
    }

    void lay(Placement placement) {
        meter_.spend(32);
        mark(placement, static_cast<int>(laid_.size()));
        ++used_[placement.piece];
        laid_.push_back(std::move(placement));
    }

    Placement lift(int owner) {
        std::swap(laid_[owner], laid_.back());
        mark(laid_[owner], owner);
        Placement placement = std::move(laid_.back());
        laid_.pop_back();
        mark(placement, -1);
        --used_[placement.piece];
        return placement;
    }

    /// A random piece, if possible of a kind that lies too often, and the nearest around it.
    std::vector<Placement> liftCluster() {
        constexpr int kDraws = 8;
        constexpr int kFewest = 3;
        constexpr int kMost = 7;
        int first = 0;
        for (int draw = 0; draw < kDraws; ++draw) {
            first = random_.below(static_cast<int>(laid_.size()));
            if (used_[laid_[first].piece] > tray_.pieces[laid_[first].piece].most) break;
        }
        const int wanted = kFewest + random_.below(kMost - kFewest + 1);
        std::vector<Placement> cluster{lift(first)};
        for (std::size_t next = 0; next < cluster.size(); ++next) {
            std::vector<Cell> cells = cluster[next].cells;
            random_.shuffle(cells);
            for (const Cell cell : cells) {
                board_.forEachNeighbor(board_.indexOf(cell), [&](Index neighbor) {
                    if (ownerAt_[neighbor] >= 0 && std::ssize(cluster) < wanted)
                        cluster.push_back(lift(ownerAt_[neighbor]));
                });
            }
        }
        return cluster;
    }

    /// Ties are broken by chance, so that the pieces keep moving where there is nothing to gain.
    void layAnew(std::vector<Placement> cluster) {
        constexpr std::int64_t kWorkForACluster = 300'000;
        meter_.spend(std::int64_t{5'000} * tray_.count());
        const Cutout cutout(cluster, unlimited_, meter_);
        const auto imbalanceWith = [&](const auto& laid, auto pieceOf) {
            for (const auto& one : laid)
                ++used_[pieceOf(one)];
            const std::int64_t sum = imbalance();
            for (const auto& one : laid)
                --used_[pieceOf(one)];
            return sum;
        };
        std::int64_t least = imbalanceWith(cluster, [](const Placement& placement) { return placement.piece; });
        int ties = 0;
        Backtracker backtracker(cutout.cover(), meter_);
        for (const std::int64_t until = meter_.spent() + kWorkForACluster; backtracker.next(until) == Outcome::Found;) {
            const std::int64_t sum =
                imbalanceWith(backtracker.solution(), [&](int option) { return cutout.cover().pieceOf(option); });
            if (sum > least) continue;
            ties = sum < std::exchange(least, sum) ? 1 : ties + 1;
            if (random_.below(ties) == 0) cluster = cutout.tilingOf(backtracker.solution());
        }
        for (Placement& placement : cluster)
            lay(std::move(placement));
    }

    const Board& board_;
    const Tray& tray_;
    Tray unlimited_;
    Meter& meter_;
    Random random_{0};
    std::vector<Placement> laid_;
    /// For each index of the board, its place in `laid_`, or -1.
    std::vector<int> ownerAt_;
    std::vector<int> used_;
};

} // namespace

std::optional<Tiling> tileByBalancing(const Board& board, const Tray& tray, Meter& meter) {
    meter.require(2 * bytesOfTiling(tray, board.count(Square::Free)));
    return Balancer(board, tray, meter).run();
}

} // namespace dominoscope::pieces
