#include "core/pieces/search/cover.h"

#include <numeric>

namespace dominoscope::pieces {

Cover::Cover(int cellCount, int lineCount, std::vector<Quota> quotas, Options options, Meter& meter)
    : cellCount_(cellCount), quotas_(std::move(quotas)), options_(std::move(options)),
      holderStarts_(cellCount + lineCount + 1), holders_(options_.items.size()) {
    const std::vector<std::uint8_t>& pieces = options_.pieces;
    for (int piece = 0; piece <= pieceCount(); ++piece)
        firstOptions_.push_back(
            static_cast<int>(std::lower_bound(pieces.begin(), pieces.end(), piece) - pieces.begin()));
    for (const int item : options_.items)
        ++holderStarts_[item];
    std::partial_sum(holderStarts_.begin(), holderStarts_.end(), holderStarts_.begin());
    for (int option = optionCount() - 1; option >= 0; --option) {
        meter.spend(2 * std::ssize(itemsOf(option)));
        for (const int item : itemsOf(option))
            holders_[--holderStarts_[item]] = option;
    }
}

Symmetry Cover::identity() const {
    Symmetry same(itemCount());
    std::iota(same.begin(), same.end(), 0);
    return same;
}

int Cover::imageOf(int option, const Symmetry& symmetry) const {
    std::vector<int> image(cellsOf(option).begin(), cellsOf(option).end());
    for (int& cell : image)
        cell = symmetry[cell];
    std::sort(image.begin(), image.end());
    const auto isInImage = [&](int cell) { return std::binary_search(image.begin(), image.end(), cell); };
    for (const int holder : holdersOf(image[0])) {
        const std::span<const int> cells = cellsOf(holder);
        // Most holders reach before the image, which their first cell tells at once.
        if (cells[0] < image[0] || cells.size() != image.size()) continue;
        if (isInImage(cells.back()) && std::all_of(cells.begin(), cells.end(), isInImage)) return holder;
    }
    return -1;
}

} // namespace dominoscope::pieces
