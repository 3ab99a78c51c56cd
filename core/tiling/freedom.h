#pragma once

#include "core/basics/job.h"
#include "core/board/board.h"

namespace dominoscope {

/// Which pairs of cells are a domino in every tiling, in some, or in none (the Dulmage–Mendelsohn decomposition).
/// Two neighbors are a domino in some tiling exactly when they lie in one zone; a zone of two cells is in all.
class Freedom {
public:
    Freedom() = default;
    /// `tiling` must come from `maximumMatching` and have no free cell. O(cells).
    explicit Freedom(const Board& tiling, const Job& job = {});

    [[nodiscard]] bool inEveryTiling(Index half) const { return zones_[half] < 0; }
    /// The two must share a side.
    [[nodiscard]] bool inSomeTiling(Index cell, Index neighbor) const {
        return zones_[cell] != 0 && zones_[cell] == zones_[neighbor];
    }
    /// 0 for a blocked cell, negative for a domino that is in every tiling, else positive.
    [[nodiscard]] int zoneOf(Index cell) const { return zones_[cell]; }

private:
    std::vector<int> zones_;
};

} // namespace dominoscope
