#pragma once

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace dominoscope::pieces {

/// A number of any size, lowest word first.
using Digits = std::span<const std::uint64_t>;

[[nodiscard]] inline mpz_class numberOf(Digits digits) {
    mpz_class number;
    mpz_import(number.get_mpz_t(), digits.size(), -1, sizeof(std::uint64_t), 0, 0, digits.data());
    return number;
}

/// Adds up a count for each key. Keys and counts lie side by side in one array, and all counts get another word
/// when one of them needs it.
template <int KeyWords>
class FrontierTable {
public:
    using Key = std::array<std::uint64_t, KeyWords>;

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] std::int64_t bytes() const { return 8 * entries_.size() + 4 * slots_.size(); }
    [[nodiscard]] Key keyAt(std::size_t entry) const {
        Key key;
        std::copy_n(&entries_[entry * stride_], KeyWords, key.begin());
        return key;
    }
    [[nodiscard]] Digits countAt(std::size_t entry) const {
        return {&entries_[entry * stride_ + KeyWords], stride_ - KeyWords};
    }

    /// Gives the number of the key's entry.
    std::size_t add(const Key& key, Digits count) {
        if (KeyWords + count.size() > stride_) restride(KeyWords + count.size());
        if (size_ == capacity_) grow();
        const std::uint32_t hash = hashOf(key.data());
        std::uint32_t slot = hash >> shift_;
        // Above the entry's number, a slot holds the bits of the hash that did not choose it.
        const std::uint32_t mark = hash << (32 - shift_);
        for (; slots_[slot] != 0; slot = (slot + 1) & mask_) {
            if ((slots_[slot] & ~mask_) != mark) continue;
            const std::size_t entry = (slots_[slot] & mask_) - 1;
            if (!hasKey(entry, key)) continue;
            increase(entry, count);
            return entry;
        }
        std::uint64_t* entry = &entries_[size_ * stride_];
        slots_[slot] = mark | static_cast<std::uint32_t>(++size_);
        std::copy_n(key.begin(), KeyWords, entry);
        entry[KeyWords] = count[0];
        for (std::size_t digit = 1; KeyWords + digit < stride_; ++digit)
            entry[KeyWords + digit] = digit < count.size() ? count[digit] : 0;
        return size_ - 1;
    }

    /// Keeps its memory.
    void clear() {
        std::fill(slots_.begin(), slots_.end(), 0);
        size_ = 0;
    }

    /// Drops the entries before `first`, and frees what is needed only to `add`, which must not be called again.
    void seal(std::size_t first) {
        slots_ = std::vector<std::uint32_t>();
        entries_ = std::vector<std::uint64_t>(entries_.data() + first * stride_, entries_.data() + size_ * stride_);
        size_ -= first;
    }
    /// For a sealed table.
    void dropLast() { --size_; }

private:
    static std::uint32_t hashOf(const std::uint64_t* key) {
        std::uint64_t hash = 0;
        for (int at = 0; at < KeyWords; ++at)
            hash = (hash ^ hash >> 32 ^ key[at] ^ key[at] >> 31) * 0x9E3779B97F4A7C15;
        return static_cast<std::uint32_t>(hash >> 32);
    }

    [[nodiscard]] bool hasKey(std::size_t entry, const Key& key) const {
        std::uint64_t difference = 0;
        for (int at = 0; at < KeyWords; ++at)
            difference |= entries_[entry * stride_ + at] ^ key[at];
        return difference == 0;
    }

    void increase(std::size_t entry, Digits count) {
        std::uint64_t* digits = &entries_[entry * stride_ + KeyWords];
        bool carry = (digits[0] += count[0]) < count[0];
        for (std::size_t digit = 1; KeyWords + digit < stride_; ++digit) {
            const std::uint64_t added = digit < count.size() ? count[digit] : 0;
            digits[digit] += added + (carry ? 1 : 0);
            carry = carry ? digits[digit] <= added : digits[digit] < added;
        }
        if (!carry) return;
        restride(stride_ + 1);
        entries_[(entry + 1) * stride_ - 1] = 1;
    }

    void restride(std::size_t stride) {
        std::vector<std::uint64_t> wider(capacity_ * stride);
        for (std::size_t entry = 0; entry < size_; ++entry)
            std::copy_n(&entries_[entry * stride_], stride_, &wider[entry * stride]);
        entries_ = std::move(wider);
        stride_ = stride;
    }

    void grow() {
        capacity_ = std::max<std::size_t>(8, 2 * capacity_);
        entries_.resize(capacity_ * stride_);
        slots_.assign(4 * capacity_, 0);
        mask_ = static_cast<std::uint32_t>(slots_.size() - 1);
        shift_ = std::countl_zero(mask_);
        for (std::size_t entry = 0; entry < size_; ++entry) {
            const std::uint32_t hash = hashOf(&entries_[entry * stride_]);
            std::uint32_t slot = hash >> shift_;
            while (slots_[slot] != 0)
                slot = (slot + 1) & mask_;
            slots_[slot] = hash << (32 - shift_) | static_cast<std::uint32_t>(entry + 1);
        }
    }

    std::vector<std::uint64_t> entries_;
    std::vector<std::uint32_t> slots_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    std::size_t stride_ = KeyWords + 1;
    std::uint32_t mask_ = 0;
    int shift_ = 0;
};

} // namespace dominoscope::pieces
