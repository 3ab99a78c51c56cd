#pragma once

#include "core/basics/job.h"
#include "core/basics/result.h"
#include "core/board/box.h"

#include <string_view>

namespace dominoscope {

/// A part of a board that is tiled independently of the rest, as its Kasteleyn matrix. Each domino of one tiling,
/// a pair, gives the matrix a row (its light cell) and the column of the same number (its dark cell).
///
/// A principal minor then counts the tilings of a union of dominoes, so it is at least 1: elimination can take
/// the diagonal in any order, and never has to swap rows.
struct Zone {
    static constexpr int kNoPair = -1;

    struct Pair {
        Cell light;
        Direction towardDark;
        /// By direction: the pair whose dark cell lies beside this light cell, and that entry of the matrix.
        std::array<int, 4> columns;
        std::array<std::int8_t, 4> signs;
        /// By direction: the pair whose light cell lies beside this dark cell.
        std::array<int, 4> rows;

        [[nodiscard]] Cell dark() const { return neighborOf(light, towardDark); }
    };

    std::vector<Pair> pairs;
    Grid grid;

    [[nodiscard]] int size() const { return static_cast<int>(pairs.size()); }
    [[nodiscard]] Box bounds() const;
};

/// The zones of a tiling that can be tiled in more than one way, in reading order.
class Zones {
public:
    /// All dominoes of `tiling` may move, and it has no free cell. O(cells).
    Zones(Board tiling, const Job& job);

    [[nodiscard]] const Board& tiling() const { return tiling_; }
    [[nodiscard]] int count() const { return static_cast<int>(starts_.size()) - 1; }
    [[nodiscard]] int pairCount() const { return starts_.back(); }
    [[nodiscard]] int pairCount(int zone) const { return starts_[zone + 1] - starts_[zone]; }
    /// False for a blocked cell, and for one whose domino is in every tiling.
    [[nodiscard]] bool contains(Index cell) const { return places_[cell] != Zone::kNoPair; }
    /// True if a zone surrounds something other than itself. Without that, flips connect all tilings.
    [[nodiscard]] bool haveHoles(const Job& job) const;

    /// O(its cells).
    [[nodiscard]] Zone matrixOf(int zone, const Job& job) const;
    /// The part of `job` that falls to one zone when they are worked on in order.
    [[nodiscard]] Job partOf(const Job& job, int zone) const;
    /// Refuses if a zone has more cells than a square of `side`. `task` ends "past the limit for …".
    [[nodiscard]] Result<void> checkSize(int side, const Phrase& task) const;

private:
    Board tiling_;
    /// The light cells, zone by zone, and where each zone starts among them.
    std::vector<Index> lights_;
    std::vector<int> starts_;
    /// For both cells of a pair, its place in `lights_`.
    std::vector<int> places_;
    /// The Kasteleyn sign of the edge downward from each cell.
    std::vector<bool> negativeBelow_;
};

} // namespace dominoscope
