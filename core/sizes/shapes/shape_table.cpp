#include "core/sizes/shapes/shape_table.h"

#include "core/pieces/inquiry.h"

#include <algorithm>

namespace dominoscope::sizes {

namespace {

int lastSizeOf(const ShapeFamily& family) {
    const auto growing = std::count_if(family.sides.begin(), family.sides.end(), [](int side) { return side <= 0; });
    return family.isTwoWay() || growing == 3 ? 12 : 24;
}

pieces::Analysis settledWithin(const Board& board, const pieces::Tray& tray, const pieces::Budget& budget,
                               pieces::Meter& whole) {
    // The whole's job ends the part too when the time is up, and counts some of its work.
    pieces::Meter meter(budget, whole.job());
    pieces::Inquiry inquiry(board, tray, meter);
    try {
        inquiry.search(1);
        inquiry.explain();
    } catch (const pieces::OutOfBudget&) {
        // What was found stays.
    }
    return inquiry.conclude();
}

} // namespace

std::string_view ShapeTable::Entry::reason() const {
    if (analysis.hasTiling()) return "tiling";
    return isOpen() ? "open" : isOnlySeen() ? "seen" : wordFor(analysis.reason);
}

const ShapeTable::Entry* ShapeTable::entryFor(Size size) const {
    const auto found =
        std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) { return entry.size == size; });
    return found == entries.end() ? nullptr : &*found;
}

ShapeTable fillTable(const ShapeFamily& family, const pieces::Tray& tray, const pieces::Budget& budget, const Job& job,
                     const std::function<void(const ShapeTable&)>& watcher) {
    constexpr std::int64_t kFirstWork = 10'000'000;
    constexpr std::int64_t kLastWork = 5'120'000'000;
    ShapeTable table{family, tray, lastSizeOf(family), {}};
    for (int m = 1; m <= table.last; ++m) {
        for (int n = family.isTwoWay() ? 1 : m; n <= (family.isTwoWay() ? table.last : m); ++n)
            table.entries.push_back({{m, n}});
    }
    std::vector<ShapeTable::Entry*> smallestFirst;
    for (ShapeTable::Entry& entry : table.entries)
        smallestFirst.push_back(&entry);
    std::stable_sort(smallestFirst.begin(), smallestFirst.end(), [](const auto* one, const auto* other) {
        return one->size.rows * one->size.columns < other->size.rows * other->size.columns;
    });

    pieces::Meter whole(budget, job);
    try {
        for (std::int64_t work = kFirstWork; work <= kLastWork; work *= 8) {
            for (ShapeTable::Entry* entry : smallestFirst) {
                // A search that came to an end gets one more chance to find a proof.
                if (!entry->isOpen() && !(entry->isOnlySeen() && work <= 64 * kFirstWork)) continue;
                const pieces::Budget part{std::numeric_limits<double>::infinity(), budget.bytes, 1, work};
                pieces::Analysis analysis = settledWithin(family.boardAt(entry->size).value(), tray, part, whole);
                if (analysis.verdict != pieces::Verdict::Unknown) {
                    entry->analysis = std::move(analysis);
                    if (watcher) watcher(table);
                }
                if (entry->isOpen()) whole.spend(work);
                whole.check();
            }
        }
    } catch (const pieces::OutOfBudget&) {
        // The sizes that are left stay open.
    }
    job.report(1);
    return table;
}

} // namespace dominoscope::sizes
