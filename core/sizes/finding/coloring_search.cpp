#include "core/sizes/finding/coloring_search.h"

#include "core/sizes/rules/weighing.h"

#include <bit>
#include <numeric>
#include <set>

namespace dominoscope::sizes {

namespace {

using Claim = PeriodicColoring::Claim;

/// A bound that large boards keep is worth telling only with a simple pattern.
constexpr int kMostClassesForNarrowBoards = 6;

/// A piece's size, and its cells by their classes: a class that it covers k times is in the first k masks.
using Footprint = std::pair<int, std::vector<std::uint64_t>>;

std::set<Footprint> footprintsOn(const pieces::Lattice& lattice, const std::vector<pieces::Form>& forms) {
    std::set<Footprint> footprints;
    for (const pieces::Form& form : forms) {
        for (int at = 0; at < lattice.classCount(); ++at) {
            std::vector<std::uint64_t> masks;
            for (const Cell cell : form.cells) {
                const std::uint64_t bit = std::uint64_t{1} << lattice.classOf(
                                              {cell.row + at / lattice.columns, cell.column + at % lattice.columns});
                const auto room =
                    std::find_if(masks.begin(), masks.end(), [&](auto mask) { return (mask & bit) == 0; });
                (room == masks.end() ? masks.emplace_back() : *room) |= bit;
            }
            footprints.emplace(static_cast<int>(form.cells.size()), std::move(masks));
        }
    }
    return footprints;
}

/// What all pieces have in common, from the cells and the shaded cells of each.
struct Common {
    /// Whole combinations of the pieces are those of (`cells`, `shaded`) and (0, `modulus`).
    std::int64_t cells = 0;
    std::int64_t shaded = 0;
    std::int64_t modulus = 0;
    /// The pieces that are shaded most and least, as (cells, shaded).
    std::pair<int, int> darkest{1, 0};
    std::pair<int, int> lightest{1, 1};

    void add(int size, int dark) {
        if (dark * darkest.first > darkest.second * size) darkest = {size, dark};
        if (dark * lightest.first < lightest.second * size) lightest = {size, dark};
        std::int64_t otherCells = size;
        std::int64_t otherShaded = dark;
        while (otherCells != 0) {
            const std::int64_t times = cells / otherCells;
            cells = std::exchange(otherCells, cells - times * otherCells);
            shaded = std::exchange(otherShaded, shaded - times * otherShaded);
        }
        modulus = std::gcd(modulus, otherShaded);
        if (modulus > 0) shaded = (shaded % modulus + modulus) % modulus;
    }
};

PeriodicColoring withWeights(PeriodicColoring coloring, const pieces::Motif& motif, std::uint64_t shaded) {
    const pieces::Lattice& lattice = motif.lattice;
    coloring.pattern = motif.pattern;
    coloring.period = {lattice.rows * lattice.columns / std::gcd(lattice.shift, lattice.columns), lattice.columns};
    coloring.weights.clear();
    for (int row = 0; row < coloring.period.rows; ++row) {
        for (int column = 0; column < coloring.period.columns; ++column)
            coloring.weights.push_back(static_cast<int>(shaded >> lattice.classOf({row, column}) & 1));
    }
    return coloring;
}

} // namespace

ColoringSearch::ColoringSearch(const Family& family, const pieces::Tray& tray, pieces::Meter& meter)
    : family_(family), meter_(meter), forms_(pieces::formsOf(tray)) {
    for (const pieces::Form& form : forms_)
        unit_ = std::gcd(unit_, static_cast<int>(form.cells.size()));
}

std::optional<Rule> ColoringSearch::ruleBy(const PeriodicColoring& coloring, Size size, Reach reach) {
    constexpr int kLongestStep = 256;
    if (!isWellFormed(coloring)) return std::nullopt;
    const Scales scales(family_, coloring);
    meter_.spend(1000 + 10 * std::ssize(coloring.weights) + 5 * std::int64_t{family_.first.area()});
    if (const Scales::Load load = scales.loadAt(size); keepsClaim(coloring, load.weight, load.cells))
        return std::nullopt;
    const int round = std::lcm(coloring.period.rows, coloring.period.columns) *
                      (coloring.claim == Claim::Remainder ? coloring.per * coloring.modulus : 1);
    std::vector<int> steps = stepsUpTo(std::min(round, kLongestStep));
    std::erase_if(steps, [&](int step) { return round % step != 0; });
    const auto sizes =
        widestOf(family_, classesFrom(family_, size, reach, {steps, steps}), [&](const SizeClass& tried) {
            meter_.spend(1000 + 100 * std::int64_t{family_.first.area()});
            return scales.breaksClaimAtAll(tried);
        });
    return sizes ? std::optional(Rule{*sizes, coloring}) : std::nullopt;
}

std::optional<Rule> ColoringSearch::byArea(Size size, Reach reach) {
    return ruleBy({.per = unit_, .share = 1}, size, reach);
}

std::vector<ColoringSearch::Shading> ColoringSearch::shadingsOf(const pieces::Motif& motif) const {
    const int classes = motif.lattice.classCount();
    meter_.spend(std::ssize(forms_) * classes * (200 + 30 * std::ssize(forms_[0].cells)));
    const std::set<Footprint> footprints = footprintsOn(motif.lattice, forms_);
    std::vector<Shading> found;
    for (const std::uint64_t shaded : motif.shadings) {
        const int dark = std::popcount(shaded);
        Common common;
        const auto isOfUse = [&](int excess) { return classes <= kMostClassesForNarrowBoards || excess >= 0; };
        const auto boundsAbove = [&] { return isOfUse(dark * common.darkest.first - common.darkest.second * classes); };
        const auto boundsBelow = [&] {
            return isOfUse(common.lightest.second * classes - dark * common.lightest.first);
        };
        for (const auto& [size, masks] : footprints) {
            meter_.spend(30);
            int covered = 0;
            for (const std::uint64_t mask : masks)
                covered += std::popcount(mask & shaded);
            common.add(size, covered);
            if (common.modulus == 1 && !boundsAbove() && !boundsBelow()) break;
        }
        const auto add = [&](Claim claim, std::pair<int, int> rate, int modulus) {
            found.push_back({shaded, {.claim = claim, .per = rate.first, .share = rate.second, .modulus = modulus}});
        };
        if (boundsAbove()) add(Claim::AtMost, common.darkest, 1);
        if (boundsBelow()) add(Claim::AtLeast, common.lightest, 1);
        if (common.modulus > 1)
            add(Claim::Remainder, {unit_, static_cast<int>(common.shaded)}, static_cast<int>(common.modulus));
    }
    return found;
}

std::optional<Rule> ColoringSearch::byShading(Size size, Reach reach) {
    const Board board = family_.boardAt(size);
    const bool narrow = reach != reachesFor(family_, size)[0];
    const std::vector<pieces::Motif>& motifs = pieces::allMotifs();
    for (std::size_t at = 0; at < motifs.size(); ++at) {
        const pieces::Lattice& lattice = motifs[at].lattice;
        if (narrow && lattice.classCount() > kMostClassesForNarrowBoards) break;
        if (at == shadings_.size()) shadings_.push_back(shadingsOf(motifs[at]));
        if (shadings_[at].empty()) continue;
        meter_.spend(2 * std::int64_t{board.area()} + std::ssize(shadings_[at]) * (10 + lattice.classCount()));
        std::vector<int> counts(lattice.classCount());
        lattice.forEachCell(board, [&](Index /*index*/, int itsClass) { ++counts[itsClass]; });
        const int cells = std::accumulate(counts.begin(), counts.end(), 0);
        for (const Shading& shading : shadings_[at]) {
            int dark = 0;
            for (std::uint64_t left = shading.shaded; left != 0; left &= left - 1)
                dark += counts[std::countr_zero(left)];
            if (keepsClaim(shading.claim, dark, cells)) continue;
            if (auto rule = ruleBy(withWeights(shading.claim, motifs[at], shading.shaded), size, reach)) return rule;
        }
    }
    return std::nullopt;
}

// Starts from all weights, and for each placement keeps the combinations under which it adds up to 0. As the modulus
// is a power of a prime, the sum with the fewest factors of it divides all the others.
std::vector<std::vector<int>> ColoringSearch::weightsFor(int period, int modulus) const {
    const int classes = period * period;
    std::vector<std::vector<int>> kept(classes, std::vector<int>(classes));
    for (int at = 0; at < classes; ++at)
        kept[at][at] = 1;
    const auto addTo = [&](std::vector<int>& weights, const std::vector<int>& other, int times) {
        meter_.spend(std::int64_t{3} * classes);
        for (int at = 0; at < classes; ++at)
            weights[at] = (weights[at] + times * other[at]) % modulus;
    };
    const pieces::Lattice lattice{period, period, 0};
    for (const pieces::Form& form : forms_) {
        for (int at = 0; at < classes && !kept.empty(); ++at) {
            meter_.spend(2 * std::ssize(kept) * (std::ssize(form.cells) + 10));
            std::vector<int> sums(kept.size());
            for (const Cell cell : form.cells) {
                const int under = lattice.classOf({cell.row + at / period, cell.column + at % period});
                for (std::size_t one = 0; one < kept.size(); ++one)
                    sums[one] += kept[one][under];
            }
            const auto isCoarser = [&](int one, int other) {
                return std::gcd(one, modulus) < std::gcd(other, modulus);
            };
            const auto pivot = std::min_element(sums.begin(), sums.end(), isCoarser) - sums.begin();
            if (sums[pivot] % modulus == 0) continue;
            const std::vector<int> model = kept[pivot];
            for (int one = 0; one < std::ssize(kept); ++one) {
                int times = 0;
                while ((sums[one] + times * sums[pivot]) % modulus != 0)
                    ++times;
                if (one == pivot) times = modulus / std::gcd(sums[pivot], modulus) - 1;
                if (times > 0) addTo(kept[one], model, times);
            }
            if (kept[pivot] == std::vector<int>(classes)) kept.erase(kept.begin() + pivot);
        }
    }
    return kept;
}

std::optional<Rule> ColoringSearch::byWeights(Size size, Reach reach) {
    for (const int period : {2, 3, 4, 5, 6, 7, 8, 9, 10, 12}) {
        for (const int modulus : {2, 3, 4, 5, 7, 8, 9, 16}) {
            const std::pair key(period, modulus);
            if (!weights_.contains(key)) weights_.emplace(key, weightsFor(period, modulus));
            for (const std::vector<int>& weights : weights_.at(key)) {
                const PeriodicColoring coloring{.period = {period, period},
                                                .weights = weights,
                                                .modulus = modulus,
                                                .pattern = {pieces::PatternKind::Lattice, period * period}};
                if (std::optional<Rule> rule = ruleBy(coloring, size, reach)) return rule;
            }
        }
    }
    return std::nullopt;
}

} // namespace dominoscope::sizes
