#pragma once

#include "core/pieces/sweeps/bits.h"
#include "core/pieces/sweeps/vantage.h"
#include "core/pieces/tray/tray.h"

namespace dominoscope::pieces {

/// A board as one line of bits, row after row with a blocked cell between them, so that a piece is the same offsets
/// wherever it lies.
class Strip {
public:
    struct Stamp {
        int piece = 0;
        /// From its first cell, rising.
        std::vector<unsigned> offsets;
        int firstColumn = 0;
        int width = 0;
    };

    /// The cells in `view.box`, as `view` moves them.
    Strip(const Board& board, const Tray& tray, const Vantage& view);

    [[nodiscard]] int width() const { return stride_ - 1; }
    [[nodiscard]] int stride() const { return stride_; }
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
    int stride_;
    int end_ = 0;
    int span_ = 1;
    std::vector<std::uint64_t> free_;
    std::vector<Stamp> stamps_;
};

} // namespace dominoscope::pieces
