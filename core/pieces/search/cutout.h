#pragma once

#include "core/pieces/search/board_cover.h"

namespace dominoscope::pieces {

/// The cells of some placements as a small board of their own, to be tiled anew.
class Cutout {
public:
    /// There must be a placement. Twins in `tray` must be merged.
    Cutout(const std::vector<Placement>& placements, const Tray& tray, Meter& meter);

    [[nodiscard]] const BoardCover& cover() const { return cover_; }
    /// A solution of the cover, back on the whole board.
    [[nodiscard]] Tiling tilingOf(const std::vector<int>& options) const;

private:
    /// `first` is where the first cell of `shape` lies on the whole board.
    Cutout(Cell first, const Shape& shape, const Tray& tray, Meter& meter);

    Cell corner_;
    BoardCover cover_;
};

} // namespace dominoscope::pieces
