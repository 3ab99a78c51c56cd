#include "core/sizes/rules/weighing.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace dominoscope::sizes {

namespace {

std::int64_t excessOf(const PeriodicColoring& coloring, std::int64_t weight, std::int64_t cells) {
    const std::int64_t excess = coloring.per * weight - coloring.share * cells;
    return coloring.claim == PeriodicColoring::Claim::AtLeast ? -excess : excess;
}

} // namespace

bool isWellFormed(const PeriodicColoring& coloring) {
    constexpr int kLongestPeriod = 64;
    constexpr int kLargest = 256;
    const auto isSmall = [](int number) { return number >= 0 && number <= kLargest; };
    for (const Axis axis : kAxes) {
        if (coloring.period[axis] < 1 || coloring.period[axis] > kLongestPeriod) return false;
    }
    return std::ssize(coloring.weights) == std::int64_t{coloring.period.rows} * coloring.period.columns &&
           std::all_of(coloring.weights.begin(), coloring.weights.end(), isSmall) && coloring.per > 0 &&
           coloring.modulus > 0 && isSmall(coloring.per) && isSmall(coloring.share) && isSmall(coloring.modulus);
}

std::vector<std::int64_t> weightsUnder(const PeriodicColoring& coloring, const pieces::Shape& shape) {
    std::set<std::int64_t> found;
    for (int row = 0; row < coloring.period.rows; ++row) {
        for (int column = 0; column < coloring.period.columns; ++column) {
            std::int64_t weight = 0;
            for (const Cell cell : shape)
                weight += coloring.weightAt({row + cell.row, column + cell.column});
            found.insert(weight);
        }
    }
    return {found.begin(), found.end()};
}

bool keepsClaim(const PeriodicColoring& coloring, std::int64_t weight, std::int64_t cells) {
    const std::int64_t excess = excessOf(coloring, weight, cells);
    if (coloring.claim != PeriodicColoring::Claim::Remainder) return excess <= 0;
    return excess % (std::int64_t{coloring.per} * coloring.modulus) == 0;
}

Scales::Scales(const Family& family, const PeriodicColoring& coloring)
    : family_(family), coloring_(coloring),
      sums_(static_cast<std::size_t>(coloring.period.rows + 1) * (coloring.period.columns + 1)) {
    const int stride = coloring.period.columns + 1;
    for (int row = 0; row < coloring.period.rows; ++row) {
        for (int column = 0; column < coloring.period.columns; ++column) {
            const int at = (row + 1) * stride + column + 1;
            sums_[at] = coloring.weightAt({row, column}) + sums_[at - 1] + sums_[at - stride] - sums_[at - stride - 1];
        }
    }
}

std::int64_t Scales::weightBefore(int row, int column) const {
    const Size period = coloring_.period;
    const auto inRows = [&](int rows) {
        const int first = rows * (period.columns + 1);
        return column / period.columns * sums_[first + period.columns] + sums_[first + column % period.columns];
    };
    return row / period.rows * inRows(period.rows) + inRows(row % period.rows);
}

Scales::Load Scales::loadAt(Size size) const {
    const auto edge = [&](Axis axis, int line) {
        return line <= family_.repeated[axis] ? line : line + size[axis] - family_.firstSize()[axis];
    };
    Load load;
    for (int row = 0; row < family_.first.rows(); ++row) {
        const int top = edge(Axis::Rows, row);
        const int bottom = edge(Axis::Rows, row + 1);
        for (int column = 0; column < family_.first.columns(); ++column) {
            if (family_.first[Cell{row, column}] != Square::Free) continue;
            const int left = edge(Axis::Columns, column);
            while (column + 1 < family_.first.columns() && family_.first[Cell{row, column + 1}] == Square::Free)
                ++column;
            const int right = edge(Axis::Columns, column + 1);
            load.weight += weightBefore(bottom, right) - weightBefore(top, right) - weightBefore(bottom, left) +
                           weightBefore(top, left);
            load.cells += std::int64_t{bottom - top} * (right - left);
        }
    }
    return load;
}

// Each step adds whole periods, so after k steps down and l across the excess is a + b·k + c·l + d·k·l.
bool Scales::breaksClaimInPhase(const SizeClass& sizes) const {
    const auto excessAfter = [&](int down, int sideways) {
        const Load load = loadAt(sizes.after({down, sideways}));
        return excessOf(coloring_, load.weight, load.cells);
    };
    const std::int64_t atStart = excessAfter(0, 0);
    const std::int64_t perRow = excessAfter(1, 0) - atStart;
    const std::int64_t perColumn = excessAfter(0, 1) - atStart;
    const std::int64_t perBoth = excessAfter(1, 1) - perRow - perColumn - atStart;
    const bool together = family_.growth == Growth::Square;
    if (coloring_.claim != PeriodicColoring::Claim::Remainder)
        return atStart > 0 && perBoth >= 0 &&
               (together ? perRow + perColumn + perBoth >= 0 : perRow >= 0 && perColumn >= 0);
    const std::int64_t modulus = std::int64_t{coloring_.per} * coloring_.modulus;
    for (std::int64_t down = 0; down < modulus; ++down) {
        const std::int64_t first = atStart % modulus + perRow % modulus * down;
        const std::int64_t slope = perColumn % modulus + perBoth % modulus * down;
        if (together ? (first + slope * down) % modulus == 0 : first % std::gcd(slope, modulus) == 0) return false;
    }
    return true;
}

bool Scales::breaksClaimAtAll(const SizeClass& sizes) const {
    const bool together = family_.growth == Growth::Square;
    const int common = std::lcm(coloring_.period.rows, coloring_.period.columns);
    Size phases;
    SizeClass part;
    for (const Axis axis : kAxes) {
        const int period = together ? common : coloring_.period[axis];
        phases[axis] = period / std::gcd(period, sizes[axis].step);
        part[axis].step = sizes[axis].step * phases[axis];
        if (part[axis].step > kMaxSide) return false;
    }
    for (int down = 0; down < phases.rows; ++down) {
        for (int sideways = 0; sideways < (together ? 1 : phases.columns); ++sideways) {
            const Size start = sizes.after({down, together ? down : sideways});
            part.rows.start = start.rows;
            part.columns.start = start.columns;
            if (!breaksClaimInPhase(part)) return false;
        }
    }
    return true;
}

} // namespace dominoscope::sizes
