#pragma once

#include "core/pieces/search/vantage.h"
#include "core/pieces/sweeps/bits.h"
#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

/// A board as one line of bits, row after row with a blocked cell between them, so that a piece is the same offsets
/// wherever it lies. A blocked row parts the layers of a box, and the triangles that point up are at even places.
class Strip {
public:
    static constexpr std::uint64_t kEvenPlaces = 0x5555'5555'5555'5555;

    struct Stamp {
        int piece = 0;
        /// From its first cell, rising.
        std::vector<unsigned> offsets;
        int firstColumn = 0;
        int width = 0;
        /// Of any 64 places from an even one on, those where its first cell may be.
        std::uint64_t starts = ~std::uint64_t{0};
    };

    /// The free cells, as `view` moves them.
    Strip(const Board& board, const Tray& tray, const Vantage& view);

    [[nodiscard]] Grid grid() const { return grid_; }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int stride() const { return stride_; }
    /// To the neighbor ahead that a square does not have, or 0.
    [[nodiscard]] int furtherStep() const { return furtherStep_; }
    /// Just past the last free cell.
    [[nodiscard]] int end() const { return end_; }
    [[nodiscard]] const std::vector<Stamp>& stamps() const { return stamps_; }
    /// The longest stamp, in bits.
    [[nodiscard]] int span() const { return span_; }

    template <int Words>
    [[nodiscard]] Bits<Words> freeFrom(int first) const {
        Bits<Words + 1> aligned;
        for (std::size_t at = 0; at <= Words && first / 64 + at < free_.size(); ++at)
            aligned.words[at] = free_[first / 64 + at];
        return aligned.template from<Words>(first % 64);
    }

private:
    Grid grid_;
    int width_;
    int stride_;
    int furtherStep_ = 0;
    int end_ = 0;
    int span_ = 1;
    std::vector<std::uint64_t> free_;
    std::vector<Stamp> stamps_;
};

} // namespace dominoscope::pieces
