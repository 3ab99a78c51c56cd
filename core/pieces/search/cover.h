#pragma once

#include "core/pieces/search/meter.h"

#include <algorithm>
#include <span>
#include <vector>

namespace dominoscope::pieces {

/// For each item of a cover, the one that it becomes. It takes options to options.
using Symmetry = std::vector<int>;

/// Items, and options that each hold some of them, with no geometry. A solution holds each of the first items, the
/// cells, exactly once, and each of the others, the lines, at least once. Each option is of a piece, which has a quota.
class Cover {
public:
    struct Quota {
        /// The cells in each option of the piece.
        int size = 0;
        /// A solution has from `least` to `most` of those options.
        int least = 0;
        int most = std::numeric_limits<int>::max();

        [[nodiscard]] bool isLimited() const {
            return most > 0 && (least > 0 || most != std::numeric_limits<int>::max());
        }
    };

    /// Piece by piece, no two on the same cells.
    struct Options {
        /// Of each option its cells, then its lines.
        std::vector<int> items;
        std::vector<int> starts{0};
        std::vector<std::uint8_t> pieces;

        /// The items that were added since the last option are one.
        void close(int piece) {
            starts.push_back(static_cast<int>(items.size()));
            pieces.push_back(static_cast<std::uint8_t>(piece));
        }
    };

    /// There may be 64 quotas. O(size).
    Cover(int cellCount, int lineCount, std::vector<Quota> quotas, Options options, Meter& meter);

    /// An estimate, with what a search keeps beside the cover.
    [[nodiscard]] static std::int64_t bytesFor(std::int64_t size, int cellCount) {
        return 20 * size + std::int64_t{24} * cellCount;
    }

    [[nodiscard]] int cellCount() const { return cellCount_; }
    [[nodiscard]] int itemCount() const { return static_cast<int>(holderStarts_.size()) - 1; }
    [[nodiscard]] int optionCount() const { return static_cast<int>(options_.pieces.size()); }
    [[nodiscard]] int pieceCount() const { return static_cast<int>(quotas_.size()); }
    /// The items of all options together.
    [[nodiscard]] std::int64_t size() const { return std::ssize(options_.items); }
    [[nodiscard]] std::int64_t bytes() const { return bytesFor(size(), cellCount_); }

    [[nodiscard]] const Quota& quotaOf(int piece) const { return quotas_[piece]; }
    [[nodiscard]] int pieceOf(int option) const { return options_.pieces[option]; }
    /// The options of a piece end where those of the next begin.
    [[nodiscard]] int firstOptionOf(int piece) const { return firstOptions_[piece]; }
    /// Its cells, then its lines.
    [[nodiscard]] std::span<const int> itemsOf(int option) const {
        return {options_.items.data() + options_.starts[option], options_.items.data() + options_.starts[option + 1]};
    }
    [[nodiscard]] std::span<const int> cellsOf(int option) const {
        return itemsOf(option).first(quotas_[pieceOf(option)].size);
    }
    [[nodiscard]] std::span<const int> holdersOf(int item) const {
        return {holders_.data() + holderStarts_[item], holders_.data() + holderStarts_[item + 1]};
    }
    /// The lowest of its cells.
    [[nodiscard]] int firstCellOf(int option) const {
        return *std::min_element(cellsOf(option).begin(), cellsOf(option).end());
    }

    [[nodiscard]] Symmetry identity() const;
    /// The option on the images of this one's cells, or -1.
    [[nodiscard]] int imageOf(int option, const Symmetry& symmetry) const;

private:
    int cellCount_;
    std::vector<Quota> quotas_;
    Options options_;
    std::vector<int> firstOptions_;
    std::vector<int> holderStarts_;
    std::vector<int> holders_;
};

} // namespace dominoscope::pieces
