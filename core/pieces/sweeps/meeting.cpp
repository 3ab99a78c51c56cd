#include "core/pieces/sweeps/meeting.h"

#include "core/pieces/sweeps/frontier_graph.h"
#include "core/pieces/sweeps/frontier_table.h"
#include "core/pieces/sweeps/tally.h"
#include "core/pieces/tray/simplifying.h"

#include <utility>

namespace dominoscope::pieces {

namespace {

class Meeting {
public:
    Meeting(const FrontierGraph& graph, const Tray& tray, Meter& meter)
        : graph_(graph), tally_(tray), meter_(meter), sums_(std::size_t{1} << tally_.bits()),
          touched_(sums_.size() + 1), ways_(graph.size()), readers_(graph.size()),
          bytes_(graph.bytes() + 12 * std::ssize(sums_) + std::int64_t{64} * graph.size()) {
        for (int piece = 0; piece < tray.count(); ++piece)
            whole_ += static_cast<std::uint32_t>(tally_.fieldOf(piece).full);
    }

    std::optional<std::uint64_t> run() {
        int front = 1;
        int back = graph_.size() - 1;
        ways_.front() = ways_.back() = {{0}, {1}};
        readers_.front() = static_cast<int>(graph_.leaving.of(0).size());
        readers_.back() = static_cast<int>(graph_.arriving.of(back).size());
        // The end that has cost less goes on.
        for (std::int64_t lead = 0; front < back;) {
            const std::int64_t before = meter_.spent();
            const bool forward = lead <= 0;
            const int frontier = forward ? front++ : --back;
            addUp((forward ? graph_.arriving : graph_.leaving).of(frontier), graph_.size());
            keepSumsAt(frontier);
            readers_[frontier] = static_cast<int>((forward ? graph_.leaving : graph_.arriving).of(frontier).size());
            lead += forward ? meter_.spent() - before : before - meter_.spent();
            if (!meter_.affords(bytes_)) return std::nullopt;
        }
        std::uint64_t total = 0;
        for (int frontier = back; frontier < graph_.size(); ++frontier) {
            addUp(graph_.arriving.of(frontier), front);
            const Ways& ends = ways_[frontier];
            meter_.spend(std::ssize(ends.tallies));
            for (std::size_t at = 0; at < ends.tallies.size() && touchedCount_ > 0; ++at)
                total += ends.counts[at] * sums_[whole_ - ends.tallies[at]];
            for (; touchedCount_ > 0; --touchedCount_)
                sums_[touched_[touchedCount_ - 1]] = 0;
        }
        return total;
    }

private:
    /// How many paths between a frontier and one end use each choice of pieces.
    struct Ways {
        std::vector<std::uint32_t> tallies;
        std::vector<std::uint64_t> counts;
    };

    /// Takes only the steps whose other ends are before `end`.
    void addUp(std::span<const FrontierGraph::Step> steps, int end) {
        meter_.spend(50);
        std::size_t touched = 0;
        for (const FrontierGraph::Step step : steps) {
            if (step.other >= end) continue;
            const Tally::Field field = step.piece < 0 ? Tally::Field{} : tally_.fieldOf(step.piece);
            // Without a limit, no tally is ever full.
            const std::uint64_t full = field.runsOut ? field.full : 1;
            Ways& ways = ways_[step.other];
            meter_.spend(10 + 2 * std::ssize(ways.tallies));
            for (std::size_t at = 0; at < ways.tallies.size(); ++at) {
                // No branches, since they would be as good as random.
                const std::uint32_t tally = ways.tallies[at];
                const std::uint64_t fits = (tally & field.mask) != full ? ~std::uint64_t{0} : 0;
                const auto next = static_cast<std::uint32_t>((tally + field.one) & fits);
                touched_[touched] = next;
                touched += fits & (sums_[next] == 0 ? 1 : 0);
                sums_[next] += ways.counts[at] & fits;
            }
            if (--readers_[step.other] > 0) continue;
            bytes_ -= 12 * std::ssize(ways.tallies);
            ways = {};
        }
        touchedCount_ = touched;
    }

    void keepSumsAt(int frontier) {
        Ways& ways = ways_[frontier];
        ways.tallies.assign(touched_.data(), touched_.data() + touchedCount_);
        ways.counts.resize(touchedCount_);
        for (std::size_t at = 0; at < touchedCount_; ++at)
            ways.counts[at] = std::exchange(sums_[ways.tallies[at]], 0);
        meter_.spend(2 * std::ssize(ways.tallies));
        bytes_ += 12 * std::ssize(ways.tallies);
    }

    const FrontierGraph& graph_;
    Tally tally_;
    Meter& meter_;
    std::uint32_t whole_ = 0;
    /// By tally, for the frontier at hand. All but the first `touchedCount_` of `touched_` are 0.
    std::vector<std::uint64_t> sums_;
    std::vector<std::uint32_t> touched_;
    std::size_t touchedCount_ = 0;
    std::vector<Ways> ways_;
    /// How many steps have yet to read a frontier's ways.
    std::vector<int> readers_;
    std::int64_t bytes_;
};

} // namespace

bool suitsMeeting(const Tray& tray) {
    constexpr int kMostBits = 24;
    const auto hasRange = [](const Piece& piece) { return isLimited(piece) && piece.least != piece.most; };
    return Tally(tray).bits() <= kMostBits && std::none_of(tray.pieces.begin(), tray.pieces.end(), hasRange);
}

std::optional<mpz_class> countByMeeting(const Board& board, const Tray& tray, const Vantage& view, double work,
                                        Meter& meter) {
    const std::optional<FrontierGraph> graph = frontierGraphOf(Strip(board, tray, view), tray, work, meter);
    if (!graph) return std::nullopt;
    if (graph->size() == 0) return 0;
    // No sum is larger than the number of all paths, which must fit in a word.
    if (graph->paths > 0x1p63 || !meter.affords(graph->bytes() + (std::int64_t{12} << Tally(tray).bits())))
        return std::nullopt;
    const std::optional<std::uint64_t> count = Meeting(*graph, tray, meter).run();
    if (!count) return std::nullopt;
    return numberOf(std::array{*count});
}

} // namespace dominoscope::pieces
