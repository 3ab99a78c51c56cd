#include "core/sizes/all_sizes.h"

#include "core/basics/checked.h"
#include "core/sizes/finding/band_search.h"
#include "core/sizes/finding/coloring_search.h"
#include "core/sizes/finding/corner_search.h"
#include "core/sizes/finding/frontier_search.h"
#include "core/sizes/rules/checker.h"

#include <cmath>

namespace dominoscope::sizes {

namespace {

using pieces::Certainty;

std::vector<SizeClass> classesOf(const std::vector<Rule>& rules) {
    std::vector<SizeClass> classes;
    classes.reserve(rules.size());
    for (const Rule& rule : rules)
        classes.push_back(rule.sizes);
    return classes;
}

/// The sizes that have grown by `growth` along one axis, and by no more along the other.
std::vector<Size> shellOf(const Family& family, int growth) {
    const Size corner = family.sizeAt(family.firstSize()[family.mainAxis()] + growth);
    std::vector<Size> shell;
    for (int less = family.growth == Growth::Both ? growth : 0; less > 0; --less)
        shell.insert(shell.end(), {{corner.rows - less, corner.columns}, {corner.rows, corner.columns - less}});
    shell.push_back(corner);
    return shell;
}

/// Drops the rules that others make needless, the hardest to tell first. The area stays, as the plainest reason.
void prune(Theorem& theorem, const Job& job) {
    std::vector<Rule>& rules = theorem.rules;
    for (auto at = std::ssize(rules) - 1; at >= 0; --at) {
        job.poll();
        std::vector<SizeClass> others = classesOf(rules);
        others.erase(others.begin() + at);
        if (rules[at].reason() != Reason::Area && areCovered(theorem.family, rules[at].sizes, others))
            rules.erase(rules.begin() + at);
    }
}

class Prover {
public:
    Prover(Theorem& theorem, pieces::Meter& meter)
        : theorem_(theorem), family_(theorem.family), merged_(pieces::withTwinsMerged(theorem.tray)), meter_(meter),
          colorings_(family_, merged_, meter), corners_(family_, merged_, meter), frontiers_(family_, merged_, meter),
          bands_(theorem, merged_, meter) {}

    void run(std::int64_t patience, const Watcher& watcher) {
        constexpr int kAlwaysTried = 12;
        constexpr int kMostGrowth = 200;
        bool gapless = true;
        for (int growth = 0; growth <= kMostGrowth; ++growth) {
            // Strip after strip would never cover a table that is endless both ways.
            if (family_.growth == Growth::Both && growth >= 2 * widestGain_ + kAlwaysTried && !coversAllFrom(growth))
                return;
            const std::vector<Size> shell = shellOf(family_, growth);
            for (const Size size : shell) {
                meter_.spend(20 * std::ssize(theorem_.rules));
                if (theorem_.ruleFor(size) != nullptr) continue;
                if (growth >= kAlwaysTried && meter_.spent() - lastGain_ > patience) return;
                gapless = settle(size) && gapless;
                if (theorem_.complete || (watcher && !watcher(theorem_))) return;
            }
            if (gapless) theorem_.seenUpTo = shell.back();
        }
    }

private:
    [[nodiscard]] bool coversAllFrom(int growth) const {
        const SizeClass large{{{family_.first.rows() + growth, 1}, {family_.first.columns() + growth, 1}}};
        return areCovered(family_, large, classesOf(theorem_.rules));
    }

    /// False if the size stays unknown.
    bool settle(Size size) {
        const std::vector<Reach> reaches = reachesFor(family_, size);
        std::optional<Rule> rule = colorings_.byArea(size, reaches[0]);
        // A corner that fails settles all larger sizes, where a coloring would settle one class.
        if (!rule) rule = corners_.ruleFor(size, reaches[0]);
        if (!rule) rule = colorings_.byShading(size, reaches[0]);
        const Certainty answer = rule ? Certainty::No : bands_.decide(size);
        std::size_t tried = 0;
        for (; !rule && tried < reaches.size(); ++tried)
            rule = answer == Certainty::Yes ? grow(size, reaches[tried]) : refute(size, reaches[tried], tried == 0);
        if (rule) add(std::move(*rule));
        if (rule && tried <= 1) {
            lastGain_ = meter_.spent();
            widestGain_ = std::max(size.rows - family_.first.rows(), size.columns - family_.first.columns());
        }
        if (!rule && answer == Certainty::No) theorem_.seen.push_back(size);
        return rule || answer == Certainty::No;
    }

    std::optional<Rule> grow(Size size, Reach reach) {
        if (std::optional<Rule> rule = bands_.byGluing(size, reach)) return rule;
        return bands_.byBands(size, reach, [&](Size larger) {
            return !colorings_.byArea(larger, {}) && !colorings_.byShading(larger, {});
        });
    }

    std::optional<Rule> refute(Size size, Reach reach, bool widest) {
        std::optional<Rule> rule = corners_.ruleFor(size, reach);
        if (!rule && !widest) rule = colorings_.byShading(size, reach);
        if (!rule) rule = frontiers_.alongEdge(size, reach);
        if (!rule) rule = frontiers_.alongStrip(size, reach);
        if (!rule && widest) rule = colorings_.byWeights(size, reach);
        return rule;
    }

    void add(Rule rule) {
        insistOn(checkRule(family_, theorem_.tray, rule, meter_.job()));
        std::erase_if(theorem_.seen, [&](Size size) { return rule.sizes.contains(size); });
        const auto rankOf = [](const Rule& ranked) { return ranked.tileable() ? Reason::Tiling : ranked.reason(); };
        std::vector<Rule>& rules = theorem_.rules;
        const auto place =
            std::find_if(rules.begin(), rules.end(), [&](const Rule& other) { return rankOf(other) > rankOf(rule); });
        rules.insert(place, std::move(rule));
        theorem_.complete = areCovered(family_, allSizesOf(family_), classesOf(rules));
        meter_.spend(200 * std::ssize(rules) * std::ssize(rules));
    }

    Theorem& theorem_;
    const Family& family_;
    pieces::Tray merged_;
    pieces::Meter& meter_;
    ColoringSearch colorings_;
    CornerSearch corners_;
    FrontierSearch frontiers_;
    BandSearch bands_;
    /// The work and the growth at the last rule that was endless along each growing axis.
    std::int64_t lastGain_ = 0;
    int widestGain_ = 0;
};

/// In work, so that the result does not depend on the machine.
std::int64_t patienceFor(const pieces::Budget& budget) {
    constexpr double kWorkOfASecond = 1e9;
    const bool endless = !std::isfinite(budget.seconds) && budget.work == pieces::Budget().work;
    const double work = (endless ? pieces::Budget().seconds : budget.seconds) * kWorkOfASecond;
    return static_cast<std::int64_t>(std::min(work, static_cast<double>(budget.work)) / 4);
}

} // namespace

Result<Theorem> findTheorem(const Family& family, const pieces::Tray& tray, const pieces::Budget& budget,
                            const Job& job, const Watcher& watcher) {
    if (Result<void> grows = checkTrayGrows(tray); !grows) return failureOf(grows);
    Theorem theorem{family, tray};
    pieces::Meter meter(budget, job);
    try {
        Prover(theorem, meter).run(patienceFor(budget), watcher);
    } catch (const pieces::OutOfBudget& out) {
        if (!theorem.complete) theorem.shortage = out.shortage;
    }
    prune(theorem, job);
    job.report(1);
    return theorem;
}

} // namespace dominoscope::sizes
