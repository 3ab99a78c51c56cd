#include "core/pieces/search/listing.h"

#include <algorithm>

namespace dominoscope::pieces {

Listing::Listing(const Cover& cover, const std::vector<int>& known, std::vector<Symmetry> symmetries, Meter& meter)
    : cover_(cover), meter_(meter), symmetries_(std::move(symmetries)), isKnown_(cover.optionCount()),
      backtracker_(cover, meter) {
    for (const int option : known)
        isKnown_[option] = true;
    backtracker_.beginAt(imageOf(known, symmetries_[0]));
}

bool Listing::next() {
    while (backtracker_.next() == Outcome::Found) {
        if (symmetries_.size() == 1) return true;
        const std::vector<int> own = imageOf(solution(), symmetries_[0]);
        const auto givesAnEarlier = [&](const Symmetry& symmetry) { return isBefore(imageOf(own, symmetry), own); };
        if (std::none_of(symmetries_.begin() + 1, symmetries_.end(), givesAnEarlier)) return true;
    }
    return false;
}

std::vector<int> Listing::imageOf(std::vector<int> options, const Symmetry& symmetry) const {
    std::vector<std::pair<int, int>> byFirstCell;
    for (const int option : options) {
        meter_.spend(300);
        const int image = cover_.imageOf(option, symmetry);
        byFirstCell.emplace_back(cover_.firstCellOf(image), image);
    }
    std::sort(byFirstCell.begin(), byFirstCell.end());
    std::transform(byFirstCell.begin(), byFirstCell.end(), options.begin(), [](auto pair) { return pair.second; });
    return options;
}

bool Listing::isBefore(const std::vector<int>& one, const std::vector<int>& other) const {
    // The known options rank first, so that the solutions which are reached first mostly stand for their images.
    return std::lexicographical_compare(one.begin(), one.end(), other.begin(), other.end(), [&](int left, int right) {
        return std::pair(!isKnown_[left], left) < std::pair(!isKnown_[right], right);
    });
}

} // namespace dominoscope::pieces
