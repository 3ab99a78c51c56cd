#include "core/heights/hole_slides.h"
#include "core/tiling/sides.h"

namespace dominoscope {

namespace {

/// A longer rim is almost never a ring of dominoes.
constexpr std::size_t kLongestRim = 32;
/// That of six triangles. Every hole has a longer one.
constexpr std::size_t kLongestBlockRim = 6;

/// The cells around the face to the lower right of `start`, if it is the first of them and they are few.
std::vector<Index> rimFrom(const Board& tiling, Index start) {
    std::vector<Index> rim{start};
    int side = static_cast<int>(Direction::Right);
    for (Index cell = start + 1; cell != start; cell = tiling.neighbor(cell, kDirections[side])) {
        if (cell < start || rim.size() == kLongestRim) return {};
        rim.push_back(cell);
        // Turning as far right as possible keeps to the face.
        side = (side + 1) % 4;
        while (!isHalf(tiling[cellBeside(tiling, cell, kDirections[side])]))
            side = (side + 3) % 4;
    }
    return rim;
}

} // namespace

HoleSlides::HoleSlides(const Board& tiling, const FlipChain& chain) {
    for (Index at = tiling.firstIndex(), end = tiling.endIndex(); at < end; ++at) {
        if (!isHalf(tiling[at]) || !isHalf(tiling[at + 1])) continue;
        if (tiling.grid() == kSquares && isHalf(tiling[at + tiling.stride() + 1])) continue;
        const std::vector<Index> cells = rimFrom(tiling, at);
        if (cells.size() <= kLongestBlockRim) continue;
        std::vector<FlipChain::Place>& rim = rims_.emplace_back();
        for (std::size_t step = 0; step < cells.size(); ++step)
            rim.push_back(chain.placeBetween(cells[step], cells[(step + 1) % cells.size()]));
    }
}

void HoleSlides::sweep(FlipChain& chain, Random& random) const {
    for (const std::vector<FlipChain::Place>& rim : rims_) {
        bool isRing = true;
        for (std::size_t step = chain.holds(rim.front()) ? 0 : 1; step < rim.size(); step += 2)
            isRing &= chain.holds(rim[step]);
        if (!isRing || random.bits() % 2 == 0) continue;
        for (const FlipChain::Place& place : rim)
            chain.toggle(place);
    }
}

} // namespace dominoscope
