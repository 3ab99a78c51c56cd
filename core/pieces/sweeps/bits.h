#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace dominoscope::pieces {

/// Like `std::bitset`, but its words can be hashed and its lowest bit found.
template <int Words>
struct Bits {
    static constexpr int kSize = 64 * Words;
    std::array<std::uint64_t, Words> words{};

    /// The same in each word.
    [[nodiscard]] static Bits repeating(std::uint64_t word) {
        Bits bits;
        bits.words.fill(word);
        return bits;
    }

    void set(int bit) { words[bit / 64] |= std::uint64_t{1} << bit % 64; }
    [[nodiscard]] bool any() const {
        std::uint64_t all = 0;
        for (const std::uint64_t word : words)
            all |= word;
        return all != 0;
    }
    /// `kSize` if there is none.
    [[nodiscard]] int lowest() const {
        for (int at = 0; at < Words; ++at) {
            if (words[at] != 0) return 64 * at + std::countr_zero(words[at]);
        }
        return kSize;
    }
    [[nodiscard]] unsigned byte(int at) const { return words[at / 8] >> 8 * (at % 8) & 255; }

    /// The bits from `first` on, followed by zeros.
    template <int Length = Words>
    [[nodiscard]] Bits<Length> from(unsigned first) const {
        const auto wordAt = [&](unsigned at) { return at < Words ? words[at] : 0; };
        Bits<Length> part;
        for (unsigned at = 0; at < Length; ++at)
            part.words[at] = wordAt(first / 64 + at) >> first % 64 | wordAt(first / 64 + at + 1)
                                                                         << 1 << (63 - first % 64);
        return part;
    }
    /// After `zeros` zeros, of which there must be fewer than `kSize`.
    template <int Length = Words>
    [[nodiscard]] Bits<Length> after(unsigned zeros) const {
        const auto wordAt = [&](unsigned at) { return at < Words ? words[at] : 0; };
        const unsigned whole = Words == 1 ? 0 : zeros / 64;
        Bits<Length> moved;
        for (unsigned at = 0; at < Length; ++at)
            moved.words[at] = wordAt(at - whole) << zeros % 64 | wordAt(at - whole - 1) >> 1 >> (63 - zeros % 64);
        return moved;
    }

    friend Bits operator&(Bits one, const Bits& other) {
        for (int at = 0; at < Words; ++at)
            one.words[at] &= other.words[at];
        return one;
    }
    friend Bits operator|(Bits one, const Bits& other) {
        for (int at = 0; at < Words; ++at)
            one.words[at] |= other.words[at];
        return one;
    }
    friend Bits operator~(Bits bits) {
        for (std::uint64_t& word : bits.words)
            word = ~word;
        return bits;
    }
};

} // namespace dominoscope::pieces
