#include "core/counting/dissection.h"

#include "core/counting/cut.h"

#include <algorithm>
#include <numeric>

namespace dominoscope {

namespace {

constexpr int kLargestUncutPart = 10;

/// A front's pivots, as a range in the order of elimination.
struct PivotRange {
    int begin;
    int end;
    int children;
};

Box boundsOfPair(const Zone::Pair& pair) {
    return Box::between(std::min(pair.light, pair.dark()), std::max(pair.light, pair.dark()));
}

/// Rearranges the first `count` of `order`, and appends their fronts with parents before children.
void cutApart(const Zone& zone, std::vector<int>& order, int count, std::vector<PivotRange>& ranges, const Job& job) {
    std::vector<std::pair<int, int>> parts{{0, count}};
    std::vector<Box> items;
    std::array<std::vector<int>, 3> sides;
    while (!parts.empty()) {
        job.poll();
        const auto [begin, end] = parts.back();
        parts.pop_back();
        items.clear();
        for (int at = begin; at < end; ++at)
            items.push_back(boundsOfPair(zone.pairs[order[at]]));
        const std::optional<Cut> cut = end - begin > kLargestUncutPart ? bestCut(items) : std::nullopt;
        if (!cut) {
            ranges.push_back({begin, end, 0});
            continue;
        }
        for (int at = begin; at < end; ++at) {
            const Box& item = items[at - begin];
            sides[cut->liesAfter(item) ? 0 : cut->liesBefore(item) ? 1 : 2].push_back(order[at]);
        }
        job.poll();
        const int middle = begin + static_cast<int>(sides[0].size());
        const int line = middle + static_cast<int>(sides[1].size());
        auto next = order.begin() + begin;
        for (std::vector<int>& side : sides) {
            next = std::copy(side.begin(), side.end(), next);
            side.clear();
        }
        ranges.push_back({line, end, 2});
        parts.insert(parts.end(), {{begin, middle}, {middle, line}});
    }
}

/// Works out the rows and columns of each front. Until a front's parent is added, its `rowsInParent` and
/// `columnsInParent` hold ranks in the order of elimination.
class FrontBuilder {
public:
    FrontBuilder(const Zone& zone, const std::vector<int>& order)
        : zone_(zone), order_(order), ranks_(order.size()), rowPlaces_(order.size()), columnPlaces_(order.size()) {
        for (int rank = 0; rank < zone.size(); ++rank)
            ranks_[order[rank]] = rank;
    }

    void add(const PivotRange& range) {
        Front front;
        front.pivots = range.end - range.begin;
        front.children = range.children;
        front.rowsInParent = border(range, &Zone::Pair::rows, &Front::rowsInParent, rowPlaces_);
        front.columnsInParent = border(range, &Zone::Pair::columns, &Front::columnsInParent, columnPlaces_);
        front.rows = front.pivots + static_cast<int>(front.rowsInParent.size());
        front.columns = front.pivots + static_cast<int>(front.columnsInParent.size());
        addEntries(range, front);
        orphans_.resize(orphans_.size() - range.children);
        orphans_.push_back(static_cast<int>(result_.fronts.size()));
        result_.work += front.work();
        result_.fronts.push_back(std::move(front));
    }

    Dissection finish() { return std::move(result_); }

private:
    /// The later rows, or columns, that the pivots or the children touch. Tells the children their places.
    std::vector<int> border(const PivotRange& range, std::array<int, 4> Zone::Pair::*neighbors,
                            std::vector<int> Front::*inParent, std::vector<int>& places) {
        const std::span children = std::span(orphans_).last(range.children);
        touched_.clear();
        for (int rank = range.begin; rank < range.end; ++rank) {
            places[rank] = rank - range.begin;
            for (const int neighbor : zone_.pairs[order_[rank]].*neighbors) {
                if (neighbor != Zone::kNoPair && ranks_[neighbor] >= range.end) touched_.push_back(ranks_[neighbor]);
            }
        }
        for (const int child : children) {
            const std::vector<int>& ranks = result_.fronts[child].*inParent;
            touched_.insert(touched_.end(), std::lower_bound(ranks.begin(), ranks.end(), range.end), ranks.end());
        }
        std::sort(touched_.begin(), touched_.end());
        touched_.erase(std::unique(touched_.begin(), touched_.end()), touched_.end());
        int place = range.end - range.begin;
        for (const int rank : touched_)
            places[rank] = place++;
        for (const int child : children) {
            for (int& rank : result_.fronts[child].*inParent)
                rank = places[rank];
        }
        return touched_;
    }

    // An entry belongs to the front that eliminates its row or its column, whichever goes first.
    void addEntries(const PivotRange& range, Front& front) const {
        const auto addEntry = [&](int pair, int side) {
            const Zone::Pair& row = zone_.pairs[pair];
            const int offset = rowPlaces_[ranks_[pair]] * front.columns + columnPlaces_[ranks_[row.columns[side]]];
            front.entries.push_back({offset, pair, static_cast<std::uint8_t>(side), row.signs[side]});
        };
        for (int rank = range.begin; rank < range.end; ++rank) {
            const Zone::Pair& pair = zone_.pairs[order_[rank]];
            for (int side = 0; side < 4; ++side) {
                const int column = pair.columns[side];
                const int row = pair.rows[side];
                if (column != Zone::kNoPair && ranks_[column] >= range.begin) addEntry(order_[rank], side);
                if (row != Zone::kNoPair && ranks_[row] >= range.end)
                    addEntry(row, static_cast<int>(opposite(kDirections[side])));
            }
        }
    }

    const Zone& zone_;
    const std::vector<int>& order_;
    std::vector<int> ranks_;
    std::vector<int> rowPlaces_;
    std::vector<int> columnPlaces_;
    std::vector<int> orphans_;
    std::vector<int> touched_;
    Dissection result_;
};

} // namespace

double Front::work() const {
    constexpr double kPerEntry = 12;
    constexpr double kPerPivot = 800;
    const double steps = pivots;
    const auto entryCount = static_cast<double>(area());
    const double products = steps * (entryCount - steps * (rows + columns) / 2 + steps * steps / 3);
    return products + kPerEntry * entryCount + kPerPivot * steps;
}

Dissection dissect(const Zone& zone, const Job& job, std::span<const int> last) {
    std::vector<bool> isLast(zone.size(), false);
    for (const int pair : last)
        isLast[pair] = true;
    std::vector<int> order(zone.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](int pair) { return isLast[pair]; });
    const auto others = static_cast<int>(order.size());
    order.insert(order.end(), last.begin(), last.end());

    std::vector<PivotRange> ranges;
    if (!last.empty()) ranges.push_back({others, zone.size(), others > 0 ? 1 : 0});
    if (others > 0) cutApart(zone, order, others, ranges, job);

    FrontBuilder builder(zone, order);
    for (; !ranges.empty(); ranges.pop_back()) {
        job.poll();
        builder.add(ranges.back());
    }
    return builder.finish();
}

} // namespace dominoscope
