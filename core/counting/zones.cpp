#include "core/counting/zones.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"
#include "core/tiling/freedom.h"
#include "core/tiling/sides.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace dominoscope {

namespace {

constexpr int kPairsPerPoll = 1 << 16;

} // namespace

Box Zone::bounds() const {
    Box bounds;
    for (const Pair& pair : pairs) {
        bounds.include(pair.light);
        bounds.include(pair.dark());
    }
    return bounds;
}

Zones::Zones(Board tiling, const Job& job) : tiling_(std::move(tiling)), starts_{0} {
    if (tiling_.area() == 0) return;
    const Freedom freedom(tiling_, job);
    const Index end = tiling_.endIndex();

    // Renumbering makes the order of the zones the same for every tiling.
    std::vector<int> numbers;
    for (Index light = tiling_.firstIndex(); light < end; light += 2) {
        if (light % kPairsPerPoll == 0) job.poll();
        const int zone = freedom.zoneOf(light);
        if (zone <= 0) continue;
        if (zone >= std::ssize(numbers)) numbers.resize(zone + 1, 0);
        if (numbers[zone] == 0) {
            numbers[zone] = static_cast<int>(starts_.size());
            starts_.push_back(0);
        }
        ++starts_[numbers[zone]];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    std::vector<int> next = starts_;
    lights_.resize(starts_.back());
    job.poll();
    places_.assign(tiling_.slotCount(), Zone::kNoPair);
    negativeBelow_.resize(tiling_.slotCount());
    // On a full rectangle the signs alternate from column to column. Alternating from cell to cell instead, and
    // skipping what is blocked, also makes them right around holes of any size and shape. Taking edges away keeps
    // them right, so they serve for triangles too.
    bool negative = false;
    for (Index at = tiling_.firstIndex(); at < end; ++at) {
        if (at % kPairsPerPoll == 0) job.poll();
        if (!isHalf(tiling_[at])) continue;
        negativeBelow_[at] = negative;
        negative = !negative;
        if (Board::isDark(at) || freedom.zoneOf(at) <= 0) continue;
        const int place = next[numbers[freedom.zoneOf(at)] - 1]++;
        lights_[place] = at;
        places_[at] = places_[tiling_.partner(at)] = place;
    }
}

bool Zones::haveHoles(const Job& job) const {
    // By Euler's formula, a zone has edges - cells + 1 faces, and those that are no 2 × 2 block, or ring of six
    // triangles, are holes.
    const bool onTriangles = tiling_.grid() == kTriangles;
    for (int zone = 0; zone < count(); ++zone) {
        const auto inside = [&](Index cell) {
            return places_[cell] >= starts_[zone] && places_[cell] < starts_[zone + 1];
        };
        int holes = 1;
        for (int place = starts_[zone]; place < starts_[zone + 1]; ++place) {
            if (place % kPairsPerPoll == 0) job.poll();
            for (const Index cell : {lights_[place], tiling_.partner(lights_[place])}) {
                const bool right = inside(cell + 1);
                const bool below = inside(cellBeside(tiling_, cell, Direction::Down));
                const bool block = right && below && inside(cell + tiling_.stride() + 1) &&
                                   (!onTriangles || (inside(cell + 2) && inside(cell + tiling_.stride() + 2)));
                holes += static_cast<int>(right) + static_cast<int>(below) - static_cast<int>(block) - 1;
            }
        }
        if (holes > 0) return true;
    }
    return false;
}

Zone Zones::matrixOf(int zone, const Job& job) const {
    const auto pairAt = [&](Index cell) {
        const int pair = places_[cell] - starts_[zone];
        return pair >= 0 && pair < pairCount(zone) ? pair : Zone::kNoPair;
    };
    const auto negative = [&](Index cell, Index neighbor) {
        return std::abs(cell - neighbor) != 1 && negativeBelow_[std::min(cell, neighbor)];
    };
    const std::array<Index, 4> offsets = tiling_.offsets();
    const Sides sides(tiling_);
    Zone matrix;
    matrix.grid = tiling_.grid();
    matrix.pairs.reserve(pairCount(zone));
    for (int place = starts_[zone]; place < starts_[zone + 1]; ++place) {
        if (place % kPairsPerPoll == 0) job.poll();
        const Index light = lights_[place];
        const Index dark = tiling_.partner(light);
        Zone::Pair pair{tiling_.cellAt(light), towardPartner(tiling_[light])};
        for (int side = 0; side < 4; ++side) {
            pair.columns[side] = pairAt(sides.of(light)[side]);
            pair.rows[side] = pairAt(sides.of(dark)[side]);
            // The row's sign is chosen to make the diagonal positive.
            pair.signs[side] = negative(light, light + offsets[side]) == negative(light, dark) ? 1 : -1;
        }
        matrix.pairs.push_back(pair);
    }
    return matrix;
}

Job Zones::partOf(const Job& job, int zone) const {
    const auto all = static_cast<double>(pairCount());
    return job.part(starts_[zone] / all, starts_[zone + 1] / all);
}

Result<void> Zones::checkSize(int side, const Phrase& task) const {
    for (int zone = 0; zone < count(); ++zone) {
        if (2 * pairCount(zone) <= side * side) continue;
        return refuseAsTooLarge(say("%1 cells depend on each other, which is past the limit of %2 (%3 × %4) for %5",
                                    {2 * pairCount(zone), side * side, asIs(side), asIs(side), task}));
    }
    return {};
}

} // namespace dominoscope
