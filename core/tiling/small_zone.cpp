#include "core/tiling/small_zone.h"
#include "core/tiling/sides.h"

#include <algorithm>

namespace dominoscope {

SmallZone::SmallZone(const Board& board, const std::vector<Index>& cells) {
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        all_ |= only(cell);
        if (!Board::isDark(cells[cell])) light_ |= only(cell);
        for (const Index neighbor : Sides(board).of(cells[cell])) {
            const auto found = std::lower_bound(cells.begin(), cells.end(), neighbor);
            if (found != cells.end() && *found == neighbor)
                beside_[cell] |= only(static_cast<int>(found - cells.begin()));
        }
    }
}

std::optional<SmallZone::Cells> SmallZone::afterForcing(Cells free) const {
    for (Cells unsure = free; unsure != 0; unsure &= free) {
        const int cell = firstOf(unsure);
        unsure &= unsure - 1;
        const Cells open = beside_[cell] & free;
        if (open == 0) return std::nullopt;
        if ((open & (open - 1)) != 0) continue;
        free &= ~(open | only(cell));
        unsure |= beside_[firstOf(open)];
    }
    return free;
}

bool SmallZone::findPartner(int light, Cells& untried, Cells& single, Partners& partners) const {
    const auto pairWith = [&](int dark) {
        partners[dark] = static_cast<std::int8_t>(light);
        single &= ~only(dark);
        return true;
    };
    if ((beside_[light] & single) != 0) return pairWith(firstOf(beside_[light] & single));
    while ((beside_[light] & untried) != 0) {
        const int dark = firstOf(beside_[light] & untried);
        untried &= ~only(dark);
        if (findPartner(partners[dark], untried, single, partners)) return pairWith(dark);
    }
    return false;
}

std::optional<std::vector<SmallZone::Cells>> SmallZone::zonesOf(Cells free) const {
    const Cells dark = free & ~light_;
    Partners partners{};
    Cells single = dark;
    for (Cells lights = free & light_; lights != 0; lights &= lights - 1) {
        if (Cells untried = dark; !findPartner(firstOf(lights), untried, single, partners)) return std::nullopt;
    }
    if (single != 0) return std::nullopt;
    for (Cells darks = dark; darks != 0; darks &= darks - 1)
        partners[partners[firstOf(darks)]] = static_cast<std::int8_t>(firstOf(darks));

    // From a dark cell this follows the arcs of `Freedom`, and from a light one it goes against them.
    const auto reach = [&](int start, Cells within) {
        Cells seen = 0;
        for (Cells front = only(start); front != 0; front &= within & ~seen) {
            const int cell = firstOf(front);
            seen |= only(cell) | only(partners[cell]);
            front |= beside_[partners[cell]];
        }
        return seen;
    };
    std::vector<Cells> zones;
    while (free != 0) {
        const int start = firstOf(free);
        const Cells zone = reach(partners[start], reach(start, free));
        if (zone != (only(start) | only(partners[start]))) zones.push_back(zone);
        free &= ~zone;
    }
    return zones;
}

int SmallZone::nullityOf(Cells free) const {
    std::array<Cells, kCapacity> rowWithPivot{};
    int nullity = 0;
    for (Cells lights = free & light_; lights != 0; lights &= lights - 1) {
        Cells row = beside_[firstOf(lights)] & free;
        while (row != 0 && rowWithPivot[firstOf(row)] != 0)
            row ^= rowWithPivot[firstOf(row)];
        if (row == 0)
            ++nullity;
        else
            rowWithPivot[firstOf(row)] = row;
    }
    return nullity;
}

} // namespace dominoscope
