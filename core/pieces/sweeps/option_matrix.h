#pragma once

#include "core/pieces/search/cover.h"
#include "core/pieces/sweeps/bits.h"
#include "core/pieces/sweeps/tally.h"

namespace dominoscope::pieces {

/// The items of a small cover: its cells, then its pieces.
using Items = Bits<4>;

/// What is left to do once some options lie.
struct Rest {
    /// The free cells, and the unused pieces of which there is only one.
    Items open;
    /// Of the other limited pieces.
    std::uint64_t tally = 0;
};

/// A cover with at most `Items::kSize` cells and pieces, as bits.
class SmallCover {
public:
    struct Way {
        /// Those that it uses up.
        Items items;
        /// The same as a list.
        std::span<const std::uint8_t> list;
        /// Null unless its piece is in the tally.
        const Tally::Field* field = nullptr;
        int pieceItem = 0;

        [[nodiscard]] Rest after(const Rest& rest) const {
            return {rest.open & ~items, field != nullptr ? field->withOneMore(rest.tally) : rest.tally};
        }
        /// For an option that `rest` has just taken.
        [[nodiscard]] bool endsPiece(const Rest& rest) const {
            return field != nullptr && field->runsOut && field->isFull(rest.tally);
        }
    };

    /// The tally of `tray` must fit in a word.
    SmallCover(const Cover& cover, const Tray& tray);
    SmallCover(const SmallCover&) = delete;
    SmallCover& operator=(const SmallCover&) = delete;

    int itemCount;
    Tally tally;
    Rest start;
    /// The items that each solution uses up.
    Items due;
    std::vector<Way> ways;
    /// For each word of items, and each option, its cells and its piece.
    std::array<std::vector<std::uint64_t>, Items::kSize / 64> held;

private:
    std::vector<std::uint8_t> lists_;
};

/// For each item of a small cover, a row of bits that tells which of some options hold it.
struct OptionMatrix {
    static constexpr int kBlock = 4;
    [[nodiscard]] static constexpr int wordsFor(int options) {
        return (std::max(options, 1) + 64 * kBlock - 1) / (64 * kBlock) * kBlock;
    }

    int words = 0;
    std::vector<std::uint64_t> rows;
    /// The option that each bit stands for.
    std::vector<int> options;
    /// A row with all of them.
    std::vector<std::uint64_t> all;

    /// Takes the options of `from` whose bits are set in `kept`, into rows of `length` words, which is a
    /// multiple of `kBlock`.
    void gather(const SmallCover& cover, const std::vector<int>& from, std::span<const std::uint64_t> kept, int length);
};

} // namespace dominoscope::pieces
