#include "core/pieces/sweeps/frontier_graph.h"

#include "core/pieces/sweeps/frontier_table.h"
#include "core/pieces/sweeps/stepper.h"

#include <numeric>

namespace dominoscope::pieces {

namespace {

/// All frontiers that a sweep meets, with those that lead nowhere.
struct RoughGraph {
    static constexpr int kNoPiece = 255;
    /// To the frontier at `entry` among those that are `ahead` places on.
    struct Step {
        std::uint32_t entry = 0;
        std::uint16_t ahead = 0;
        std::uint8_t piece = 0;
    };

    /// The frontiers are numbered place by place, and the one at the strip's end is the last.
    std::vector<int> firstAt;
    std::vector<int> starts{0};
    std::vector<Step> steps;
};

template <int Words>
std::optional<RoughGraph> roughGraphOf(const Strip& strip, const Tray& tray, double work, Meter& meter) {
    constexpr int kFrontiersBetweenWeighings = 1024;
    // A step takes far longer once the tables outgrow the processor's cache.
    constexpr std::size_t kQuickSteps = 1 << 21;
    constexpr std::array<std::uint64_t, 1> kNoCount{};
    using Window = Bits<Words>;
    const double until = static_cast<double>(meter.spent()) + work;
    Stepper<Words> stepper(strip, tray);
    std::vector<FrontierTable<Words>> tables(strip.end() + 1);
    RoughGraph graph;
    const auto isTooMuch = [&] {
        // Each vector may be about to double, and the pruned graph needs room too.
        std::int64_t bytes = 24 * std::ssize(graph.steps) + 24 * std::ssize(graph.starts);
        for (const FrontierTable<Words>& table : tables)
            bytes += 2 * table.bytes();
        return static_cast<double>(meter.spent()) > until || !meter.affords(bytes) || graph.steps.size() > 1 << 30;
    };
    tables[0].add({}, kNoCount);
    for (int at = 0; at < strip.end(); ++at) {
        graph.firstAt.push_back(static_cast<int>(graph.starts.size()) - 1);
        stepper.moveTo(at);
        const auto addStep = [&](int piece, const Window& laid, const Window& free) {
            const int ahead = std::min(free.lowest(), strip.end() - at);
            const std::size_t entry = tables[at + ahead].add(laid.from(ahead).words, kNoCount);
            graph.steps.push_back({static_cast<std::uint32_t>(entry), static_cast<std::uint16_t>(ahead),
                                   static_cast<std::uint8_t>(piece)});
        };
        for (std::size_t entry = 0; entry < tables[at].size(); ++entry) {
            if (graph.starts.size() % kFrontiersBetweenWeighings == 0 && isTooMuch()) return std::nullopt;
            const Window laid{tables[at].keyAt(entry)};
            if (const Window free = stepper.freeBeside(laid); free.lowest() != 0) {
                addStep(RoughGraph::kNoPiece, laid, free);
            } else {
                stepper.forEachStep(
                    laid, [](int) { return std::uint64_t{0}; },
                    [&](int stamp, const Window& more, const Window& left) {
                        addStep(strip.stamps()[stamp].piece, more, left);
                    });
            }
            const int workOfAStep = graph.steps.size() < kQuickSteps ? 25 : 100;
            meter.spend(stepper.cost() + workOfAStep * (std::ssize(graph.steps) - graph.starts.back()));
            graph.starts.push_back(static_cast<int>(graph.steps.size()));
        }
        tables[at] = {};
    }
    graph.firstAt.push_back(static_cast<int>(graph.starts.size()) - 1);
    return graph;
}

FrontierGraph::Steps reversed(const FrontierGraph::Steps& steps) {
    FrontierGraph::Steps back{std::vector<int>(steps.starts.size()),
                              std::vector<FrontierGraph::Step>(steps.all.size())};
    for (const FrontierGraph::Step step : steps.all)
        ++back.starts[step.other];
    std::partial_sum(back.starts.begin(), back.starts.end(), back.starts.begin());
    for (int frontier = static_cast<int>(steps.starts.size()) - 2; frontier >= 0; --frontier) {
        for (const FrontierGraph::Step step : steps.of(frontier))
            back.all[--back.starts[step.other]] = {frontier, step.piece};
    }
    return back;
}

FrontierGraph withoutDeadEnds(const RoughGraph& rough, Meter& meter) {
    const int last = rough.firstAt.back();
    // The live frontiers are found from the last one back, so at first they are numbered that way, from 1.
    std::vector<int> numbers(last + 1);
    numbers[last] = 1;
    std::vector<double> paths{0, 1};
    FrontierGraph::Steps steps{{0, 0}};
    for (int at = static_cast<int>(rough.firstAt.size()) - 2; at >= 0; --at) {
        for (int frontier = rough.firstAt[at + 1] - 1; frontier >= rough.firstAt[at]; --frontier) {
            meter.spend(std::int64_t{5} * (1 + rough.starts[frontier + 1] - rough.starts[frontier]));
            double onward = 0;
            for (int next = rough.starts[frontier]; next < rough.starts[frontier + 1]; ++next) {
                const RoughGraph::Step step = rough.steps[next];
                const int target = numbers[rough.firstAt[at + step.ahead] + step.entry];
                if (target == 0) continue;
                onward += paths[target];
                steps.all.push_back({target, step.piece == RoughGraph::kNoPiece ? -1 : step.piece});
            }
            if (onward == 0) continue;
            numbers[frontier] = static_cast<int>(paths.size());
            paths.push_back(onward);
            steps.starts.push_back(static_cast<int>(steps.all.size()));
        }
    }
    if (numbers[0] == 0) return {};
    std::reverse(steps.all.begin(), steps.all.end());
    std::reverse(steps.starts.begin(), steps.starts.end());
    for (int& start : steps.starts)
        start = static_cast<int>(steps.all.size()) - start;
    for (FrontierGraph::Step& step : steps.all)
        step.other = numbers[0] - step.other;
    FrontierGraph::Steps arriving = reversed(steps);
    return {std::move(steps), std::move(arriving), paths.back()};
}

} // namespace

std::optional<FrontierGraph> frontierGraphOf(const Strip& strip, const Tray& tray, double work, Meter& meter) {
    if (strip.span() > Bits<2>::kSize) return std::nullopt;
    const std::optional<RoughGraph> rough = strip.span() <= Bits<1>::kSize ? roughGraphOf<1>(strip, tray, work, meter)
                                                                           : roughGraphOf<2>(strip, tray, work, meter);
    if (!rough) return std::nullopt;
    return withoutDeadEnds(*rough, meter);
}

} // namespace dominoscope::pieces
