#pragma once

#include "core/pieces/tray/placement.h"

#include <algorithm>
#include <map>

namespace dominoscope::app {

/// Stands in for a list of laid pieces or dominoes that shares most of them with one at hand.
template <class Item>
class ListPatch {
public:
    /// Empties `other`.
    ListPatch(const std::vector<Item>& atHand, std::vector<Item>& other) {
        const auto same = static_cast<std::size_t>(
            std::mismatch(atHand.begin(), atHand.end(), other.begin(), other.end()).first - atHand.begin());
        parts_.push_back({0, same});
        std::map<Cell, std::size_t> places;
        for (std::size_t at = same; at < atHand.size() && same < other.size(); ++at)
            places.emplace(firstCellOf(atHand[at]), at);
        for (std::size_t at = same; at < other.size(); ++at) {
            const auto found = places.find(firstCellOf(other[at]));
            Part& last = parts_.back();
            if (found == places.end() || atHand[found->second] != other[at])
                last.own.push_back(std::move(other[at]));
            else if (last.own.empty() && last.end == found->second)
                ++last.end;
            else
                parts_.push_back({found->second, found->second + 1});
        }
        other = std::vector<Item>();
    }

    /// Makes `other` whole again, out of `atHand`.
    void restore(const std::vector<Item>& atHand, std::vector<Item>& other) const {
        for (const Part& part : parts_) {
            other.insert(other.end(), atHand.begin() + part.begin, atHand.begin() + part.end);
            other.insert(other.end(), part.own.begin(), part.own.end());
        }
    }

    /// How many items it holds a copy of.
    [[nodiscard]] std::size_t size() const {
        std::size_t count = 0;
        for (const Part& part : parts_)
            count += part.own.size();
        return count;
    }

private:
    /// A run of the list at hand, and the items that follow it.
    struct Part {
        std::size_t begin = 0;
        std::size_t end = 0;
        std::vector<Item> own = {};
    };

    static Cell firstCellOf(const Domino& domino) { return domino.first; }
    static Cell firstCellOf(const pieces::Placement& placement) { return placement.cells.front(); }

    std::vector<Part> parts_;
};

} // namespace dominoscope::app
