#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

namespace dominoscope::pieces::optima {

/// The different frontiers at one item of a sweep, each a row of bits with the best way to it.
class Frontiers {
public:
    struct Way {
        /// No choice that goes on from here costs less, in the unit of prices.
        std::int64_t promise = 0;
        int luck = 0;
        int cost = 0;
        /// The moves so far are those of `trail`, and `move` if it is not -1.
        int trail = -1;
        int move = -1;

        [[nodiscard]] std::pair<std::int64_t, int> rank() const { return {promise, luck}; }
    };
    static constexpr std::int64_t kNoneDropped = std::numeric_limits<std::int64_t>::max();

    void reset(int words, int expected) {
        words_ = words;
        bits_.clear();
        ways_.clear();
        worst_ = {kNoneDropped, 0};
        rehash(expected);
    }

    [[nodiscard]] int count() const { return static_cast<int>(ways_.size()); }
    [[nodiscard]] int words() const { return words_; }
    [[nodiscard]] const std::uint64_t* bitsOf(int at) const { return bits_.data() + std::int64_t{at} * words_; }
    [[nodiscard]] std::vector<Way>& ways() { return ways_; }
    /// The least promise among all that were ever dropped for lack of width.
    [[nodiscard]] std::int64_t dropped() const { return dropped_; }
    [[nodiscard]] std::int64_t bytes() const {
        return static_cast<std::int64_t>(8 * bits_.capacity() + sizeof(Way) * ways_.capacity() + 4 * table_.capacity());
    }

    /// False if `trim` has already dropped one that was as good.
    [[nodiscard]] bool admits(const Way& way) const { return way.rank() < worst_; }

    void add(const std::uint64_t* bits, const Way& way) {
        int& held = slotFor(bits);
        if (held >= 0) {
            if (way.rank() < ways_[held].rank()) ways_[held] = way;
            return;
        }
        held = count();
        for (int word = 0; word < words_; ++word)
            bits_.push_back(bits[word]);
        ways_.push_back(way);
        if (2 * ways_.size() > table_.size()) rehash(2 * count());
    }

    /// Keeps the best `width`, in their order.
    void trim(int width, bool moreFollow) {
        if (count() <= width) return;
        ranks_.clear();
        for (const Way& way : ways_)
            ranks_.push_back(way.rank());
        std::nth_element(ranks_.begin(), ranks_.begin() + width, ranks_.end());
        worst_ = ranks_[width];
        dropped_ = std::min(dropped_, worst_.first);
        auto equalsKept = std::count(ranks_.begin(), ranks_.begin() + width, worst_);
        int kept = 0;
        for (int at = 0; at < count(); ++at) {
            if (ways_[at].rank() > worst_ || (ways_[at].rank() == worst_ && equalsKept-- <= 0)) continue;
            if (kept < at) std::copy_n(bitsOf(at), words_, bits_.begin() + std::int64_t{kept} * words_);
            ways_[kept++] = ways_[at];
        }
        ways_.resize(kept);
        bits_.resize(std::int64_t{kept} * words_);
        if (moreFollow) rehash(2 * kept);
    }

private:
    int& slotFor(const std::uint64_t* bits) {
        std::uint64_t hash = 0;
        for (int word = 0; word < words_; ++word)
            hash = (hash ^ (hash >> 29) ^ bits[word]) * 0x9E3779B97F4A7C15;
        hash = (hash ^ (hash >> 32)) * 0xBF58476D1CE4E5B9;
        for (std::size_t at = hash >> 32;; ++at) {
            int& held = table_[at & (table_.size() - 1)];
            if (held < 0) return held;
            int same = 0;
            while (same < words_ && bits[same] == bitsOf(held)[same])
                ++same;
            if (same == words_) return held;
        }
    }

    void rehash(int expected) {
        table_.assign(std::bit_ceil(2 * static_cast<std::size_t>(expected) + 4), -1);
        for (int at = 0; at < count(); ++at)
            slotFor(bitsOf(at)) = at;
    }

    int words_ = 0;
    std::vector<std::uint64_t> bits_;
    std::vector<Way> ways_;
    std::vector<int> table_;
    std::vector<std::pair<std::int64_t, int>> ranks_;
    std::pair<std::int64_t, int> worst_;
    std::int64_t dropped_ = kNoneDropped;
};

} // namespace dominoscope::pieces::optima
