#include "core/sizes/finding/frontier_search.h"

#include <numeric>

namespace dominoscope::sizes {

namespace {

/// A frontier in a form that sorts quickly.
__extension__ using Packed = unsigned __int128;
constexpr int kWordBits = 64;

/// For each place across, what the pieces cover whose first cell is there. Nothing if a frontier cannot hold them.
std::optional<std::vector<std::vector<Packed>>> movesOf(const std::vector<pieces::Form>& forms, Axis along, Side side,
                                                        bool open) {
    std::vector<std::vector<Packed>> moves(side.depth);
    for (const pieces::Form& form : forms) {
        const Size extent{pieces::heightOf(form.cells), pieces::widthOf(form.cells)};
        if (extent[along] * side.depth > kFrontierBits) return std::nullopt;
        for (int shift = 1 - extent[across(along)]; shift < side.depth; ++shift) {
            const bool before = shift < 0;
            const bool after = shift + extent[across(along)] > side.depth;
            if ((before && !(open && side.last)) || (after && !(open && !side.last))) continue;
            Packed covered = 0;
            for (const Cell cell : form.cells) {
                if (const int place = placeOf(cell, across(along)) + shift; place >= 0 && place < side.depth)
                    covered |= Packed{1} << (placeOf(cell, along) * side.depth + place);
            }
            int first = 0;
            while ((covered >> first & 1) == 0)
                ++first;
            moves[first % side.depth].push_back(covered >> (first - first % side.depth));
        }
    }
    return moves;
}

/// Covers the cell at `place` in the next line, in every way.
void coverPlace(std::vector<Packed>& frontiers, int place, bool free, const std::vector<Packed>& moves) {
    const Packed bit = Packed{1} << place;
    std::vector<Packed> next;
    for (const Packed frontier : frontiers) {
        if (((frontier & bit) != 0) == free) {
            next.push_back(frontier);
        } else if (free) {
            for (const Packed move : moves) {
                if ((frontier & move) == 0) next.push_back(frontier | move);
            }
        }
    }
    std::sort(next.begin(), next.end());
    next.erase(std::unique(next.begin(), next.end()), next.end());
    frontiers = std::move(next);
}

std::vector<Frontier> unpacked(const std::vector<Packed>& frontiers) {
    std::vector<Frontier> all;
    all.reserve(frontiers.size());
    for (const Packed frontier : frontiers)
        all.push_back(Frontier(static_cast<std::uint64_t>(frontier >> kWordBits)) << kWordBits |
                      Frontier(static_cast<std::uint64_t>(frontier)));
    return all;
}

} // namespace

FrontierSearch::Sweep FrontierSearch::sweep(Axis along, Side side, Progression breadth, std::int64_t work) {
    constexpr std::size_t kMostLines = 400;
    constexpr std::int64_t kWorkOfAFrontier = 50;
    Sweep made{{along, side}};
    const auto moves = movesOf(forms_, along, side, isOpen(side, breadth));
    if (!moves) return made;
    Size size = family_.firstSize();
    size[across(along)] = breadth.start;
    const std::int64_t until = meter_.spent() + work;
    const auto cross = [&](std::vector<Packed> frontiers, int from, int to) {
        for (int line = from; line < to; ++line) {
            for (int place = 0; place < side.depth && meter_.spent() < until; ++place) {
                const int other = spanOf(side, breadth.start).from + place;
                const bool free = family_.isFree(size, along == Axis::Columns ? Cell{other, line} : Cell{line, other});
                meter_.require(std::ssize(frontiers) * std::ssize((*moves)[place]) * std::int64_t{sizeof(Packed)});
                coverPlace(frontiers, place, free, (*moves)[place]);
                meter_.spend(kWorkOfAFrontier * (1 + std::ssize(frontiers)));
            }
            for (Packed& frontier : frontiers)
                frontier = side.depth < kFrontierBits ? frontier >> side.depth : 0;
        }
        return frontiers;
    };
    const int repeated = family_.repeated[along];
    std::map<std::vector<Packed>, int> entries;
    for (std::vector<Packed> now = cross({0}, 0, repeated + 1); entries.size() < kMostLines;
         now = cross(std::move(now), repeated, repeated + 1)) {
        const std::vector<Packed> ends = cross(now, repeated + 1, size[along]);
        if (meter_.spent() >= until) break;
        const auto [entry, isNew] = entries.emplace(now, static_cast<int>(entries.size()));
        if (!isNew) {
            made.frontiers.loopsTo = entry->second;
            break;
        }
        // Once in this table, once in the sweep, and once in a rule.
        meter_.require(bytes_ += 3 * std::ssize(now) * std::int64_t{sizeof(Frontier)});
        made.frontiers.reached.push_back(unpacked(now));
        made.closes.push_back(!ends.empty() && ends[0] == 0);
    }
    return made;
}

std::optional<Rule> FrontierSearch::ruleBy(Axis along, Side side, bool open, Size size, Reach reach) {
    constexpr std::int64_t kWorkForAnEdge = 4'000'000;
    constexpr std::int64_t kWorkForAStrip = 150'000'000;
    const std::tuple key(along, side.depth, side.last, open);
    if (!sweeps_.contains(key)) {
        if (const auto limit = tooDeep_.find({along, open}); limit != tooDeep_.end() && side.depth > limit->second)
            return std::nullopt;
        Sweep made = sweep(along, side, {size[across(along)], open ? 1 : 0}, open ? kWorkForAnEdge : kWorkForAStrip);
        if (made.frontiers.loopsTo < 0) tooDeep_[{along, open}] = side.depth;
        sweeps_.emplace(key, std::move(made));
    }
    const Sweep& made = sweeps_.at(key);
    const int count = static_cast<int>(made.closes.size());
    const auto holds = [&](const SizeClass& sizes) {
        if (side.depth > sharedDepth(family_, sizes, across(along), side.last)) return false;
        const int first = sizes[along].start - family_.firstSize()[along];
        for (int step = 0; step <= count; ++step) {
            const int entry = made.frontiers.entryFor(first + step * sizes[along].step);
            if (entry < 0 || made.closes[entry]) return false;
        }
        return true;
    };
    if (!holds(classesFrom(family_, size, {}, {})[0])) return std::nullopt;
    PerAxis<std::vector<int>> steps{{1}, {1}};
    const int period = made.frontiers.loopsTo < 0 ? 1 : count - made.frontiers.loopsTo;
    steps[along] = stepsUpTo(period);
    std::erase_if(steps[along], [&](int step) { return period % step != 0; });
    if (family_.growth == Growth::Square) steps[across(along)] = steps[along];
    const std::optional<SizeClass> sizes = widestOf(family_, classesFrom(family_, size, reach, steps), holds);
    if (!sizes) return std::nullopt;
    Frontiers needed = made.frontiers;
    if (const int copies = size[along] - family_.firstSize()[along]; !reach[along] && copies + 1 < count) {
        needed.reached.resize(copies + 1);
        needed.loopsTo = -1;
    }
    return Rule{*sizes, std::move(needed)};
}

std::optional<Rule> FrontierSearch::alongEdge(Size size, Reach reach) {
    constexpr int kDeepest = 8;
    const SizeClass sizes = classesFrom(family_, size, reach, {{1}, {1}})[0];
    for (int depth = 1; depth <= kDeepest; ++depth) {
        for (const bool last : {false, true}) {
            for (const Axis along : {Axis::Columns, Axis::Rows}) {
                const Side side{depth, last};
                if (depth > sharedDepth(family_, sizes, across(along), last) || !isOpen(side, sizes[across(along)]))
                    continue;
                // The sweep is kept for other sizes, so it may only look at lines that they share.
                if (depth > sharedDepth(family_, {{{size.rows, 1}, {size.columns, 1}}}, across(along), last)) continue;
                if (std::optional<Rule> rule = ruleBy(along, side, true, size, reach)) return rule;
            }
        }
    }
    return std::nullopt;
}

std::optional<Rule> FrontierSearch::alongStrip(Size size, Reach reach) {
    if (reach.rows && reach.columns) return std::nullopt;
    const Axis longer = size.rows > size.columns ? Axis::Rows : Axis::Columns;
    const Axis along = reach[across(longer)] ? across(longer) : longer;
    return ruleBy(along, {size[across(along)]}, false, size, reach);
}

} // namespace dominoscope::sizes
