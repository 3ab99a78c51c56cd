#include "core/heights/lozenge_heights.h"

#include <algorithm>

namespace dominoscope {

namespace {

/// A side that starts at a corner: where it ends, and the triangles on the walker's left and right.
struct Spoke {
    Cell end;
    Cell left;
    Cell right;
};

constexpr std::array<Spoke, 6> kSpokes{{{{0, 2}, {-1, 0}, {0, 0}},
                                        {{1, 1}, {0, 0}, {0, -1}},
                                        {{1, -1}, {0, -1}, {0, -2}},
                                        {{0, -2}, {0, -2}, {-1, -2}},
                                        {{-1, -1}, {-1, -2}, {-1, -1}},
                                        {{-1, 1}, {-1, -1}, {-1, 0}}}};

void spreadOverLozenges(const Board& tiling, Cell start, Heights& heights, const Job& job) {
    const auto valueAt = [&](Cell corner) -> int& {
        return heights.values[corner.row * heights.cornersPerRow + corner.column];
    };
    if (valueAt(start) != Heights::kNone) return;
    // Modulo 3, every tiling has these heights.
    valueAt(start) = start.column % 3;
    for (std::vector<Cell> open{start}; !open.empty();) {
        job.poll();
        const Cell corner = open.back();
        open.pop_back();
        const int height = valueAt(corner);
        heights.lowest = std::min(heights.lowest, height);
        heights.highest = std::max(heights.highest, height);
        for (const Spoke& spoke : kSpokes) {
            const Cell left = shifted(corner, spoke.left);
            const Cell right = shifted(corner, spoke.right);
            const bool leftCovered = tiling.contains(left) && isHalf(tiling[left]);
            if (!leftCovered && !(tiling.contains(right) && isHalf(tiling[right]))) continue;
            const Cell end = shifted(corner, spoke.end);
            if (valueAt(end) != Heights::kNone) continue;
            const bool crossed = leftCovered && tiling.partner(tiling.indexOf(left)) == tiling.indexOf(right);
            valueAt(end) = height + (pointsUp(left) ? -1 : 1) * (crossed ? -2 : 1);
            open.push_back(end);
        }
    }
}

} // namespace

Heights lozengeHeightsOf(const Board& tiling, const Job& job) {
    Heights heights;
    heights.cornersPerRow = tiling.columns() + 2;
    heights.values.assign(static_cast<std::size_t>(tiling.rows() + 1) * heights.cornersPerRow, Heights::kNone);
    if (tiling.dominoCount() == 0) return heights;
    heights.lowest = std::numeric_limits<int>::max();
    heights.highest = std::numeric_limits<int>::min();
    for (int row = 0; row < tiling.rows(); ++row) {
        for (int column = 0; column < tiling.columns(); ++column) {
            const Cell cell{row, column};
            if (isHalf(tiling[cell])) spreadOverLozenges(tiling, cornersOfTriangle(cell).front(), heights, job);
        }
    }
    return heights;
}

} // namespace dominoscope
