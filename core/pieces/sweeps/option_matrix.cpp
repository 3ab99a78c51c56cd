#include "core/pieces/sweeps/option_matrix.h"

namespace dominoscope::pieces {

namespace {

Tray withoutSinglePieces(Tray tray) {
    for (Piece& piece : tray.pieces) {
        if (piece.most == 1) piece.least = piece.most = 0;
    }
    return tray;
}

template <unsigned Half>
void swapBits(std::uint64_t* __restrict upper, std::uint64_t* __restrict lower, std::size_t blocks) {
    constexpr std::uint64_t kLow = ~std::uint64_t{0} / ((std::uint64_t{1} << Half) + 1);
    for (std::size_t at = 0; at < blocks * Half * OptionMatrix::kBlock; ++at) {
        const std::uint64_t moved = (upper[at] >> Half ^ lower[at]) & kLow;
        upper[at] ^= moved << Half;
        lower[at] ^= moved;
    }
}

/// Transposes each square of 64 rows by one word, from quarters of side `Half` down. It makes only the first `rows`.
template <unsigned Half>
void swapQuarters(std::uint64_t* square, std::size_t stride, unsigned rows) {
    for (unsigned first = 0; first < rows; first += 2 * Half)
        swapBits<Half>(square + first * stride, square + (first + Half) * stride, stride / OptionMatrix::kBlock);
    if constexpr (Half > 1) swapQuarters<Half / 2>(square, stride, rows);
}

} // namespace

SmallCover::SmallCover(const Cover& cover, const Tray& tray)
    : itemCount(cover.cellCount() + cover.pieceCount()), tally(withoutSinglePieces(tray)) {
    for (int item = 0; item < itemCount; ++item) {
        const int piece = item - cover.cellCount();
        if (piece >= 0 && cover.quotaOf(piece).most != 1) continue;
        start.open.set(item);
        if (piece < 0 || cover.quotaOf(piece).least == 1) due.set(item);
    }
    lists_.reserve(cover.size() + cover.optionCount());
    ways.reserve(cover.optionCount());
    for (int option = 0; option < cover.optionCount(); ++option) {
        const int piece = cover.pieceOf(option);
        Way way{.pieceItem = cover.cellCount() + piece};
        const std::size_t first = lists_.size();
        for (const int cell : cover.cellsOf(option))
            lists_.push_back(static_cast<std::uint8_t>(cell));
        if (cover.quotaOf(piece).most == 1)
            lists_.push_back(static_cast<std::uint8_t>(way.pieceItem));
        else if (cover.quotaOf(piece).isLimited())
            way.field = &tally.fieldOf(piece);
        way.list = std::span(lists_).subspan(first);
        for (const int item : way.list)
            way.items.set(item);
        ways.push_back(way);
        way.items.set(way.pieceItem);
        for (std::size_t part = 0; part < held.size(); ++part)
            held[part].push_back(way.items.words[part]);
    }
}

void OptionMatrix::gather(const SmallCover& cover, const std::vector<int>& from, std::span<const std::uint64_t> kept,
                          int length) {
    const std::size_t stride = words = length;
    const int squares = (cover.itemCount + 63) / 64;
    rows.assign(64 * stride * squares, 0);
    all.assign(stride, 0);
    options.resize(64 * stride);
    unsigned count = 0;
    for (std::size_t word = 0; word < kept.size(); ++word) {
        for (std::uint64_t left = kept[word]; left != 0; left &= left - 1)
            options[count++] = from[64 * word + std::countr_zero(left)];
    }
    for (unsigned word = 0; 64 * word < count; ++word)
        all[word] = count - 64 * word >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count % 64) - 1;
    for (int part = 0; part < squares; ++part) {
        std::uint64_t* square = &rows[64 * stride * part];
        const std::uint64_t* held = cover.held[part].data();
        for (unsigned first = 0; first < count; first += 64) {
            for (unsigned at = 0; at < std::min(64U, count - first); ++at)
                square[at * stride + first / 64] = held[options[first + at]];
        }
        swapQuarters<32>(square, stride, std::min(64, cover.itemCount - 64 * part));
    }
}

} // namespace dominoscope::pieces
