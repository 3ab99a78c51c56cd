#pragma once

#include "core/pieces/search/cover.h"
#include "core/pieces/sweeps/bits.h"
#include "core/pieces/sweeps/tally.h"

namespace dominoscope::pieces {

/// An option of a small cover, whose items are its cells and then its pieces.
template <int ItemWords>
struct Way {
    /// The items that it uses up: its cells, and its piece if there is only one.
    Bits<ItemWords> items;
    /// The same as a list.
    std::span<const std::uint8_t> list;
    /// For a piece that is limited otherwise.
    const Tally::Field* field = nullptr;
    int pieceItem = 0;
};

/// For each item, some options as a row of bits.
struct OptionMatrix {
    int words = 0;
    std::vector<std::uint64_t> rows;
    /// The option that each bit stands for.
    std::vector<int> options;
    /// All of them as one row.
    std::vector<std::uint64_t> all;

    /// Takes the options of `from` that are in `kept`.
    template <int ItemWords>
    void gather(const std::vector<int>& from, std::span<const std::uint64_t> kept, int newWords,
                const std::vector<Way<ItemWords>>& ways, int itemCount) {
        words = newWords;
        rows.assign(static_cast<std::size_t>(itemCount) * words, 0);
        all.assign(words, 0);
        options.resize(std::size_t{64} * words);
        unsigned count = 0;
        for (std::size_t word = 0; word < kept.size(); ++word) {
            for (std::uint64_t left = kept[word]; left != 0; left &= left - 1, ++count) {
                const Way<ItemWords>& way = ways[options[count] = from[64 * word + std::countr_zero(left)]];
                const std::uint64_t bit = std::uint64_t{1} << count % 64;
                std::uint64_t* column = &rows[count / 64];
                for (const std::uint8_t item : way.list)
                    column[item * newWords] |= bit;
                if (way.field != nullptr) column[way.pieceItem * newWords] |= bit;
                all[count / 64] |= bit;
            }
        }
    }
};

} // namespace dominoscope::pieces
