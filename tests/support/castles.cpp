#include "tests/support/castles.h"

#include "core/basics/random.h"

#include <algorithm>

namespace dominoscope::testing {

namespace {

std::int64_t stepsBetween(Point from, Point to) {
    return std::abs(from.x - to.x) + std::abs(from.y - to.y) + std::abs(from.z - to.z);
}

bool hangsTogether(std::vector<Point> points) {
    std::size_t reached = points.empty() ? 0 : 1;
    for (std::size_t from = 0; from < reached; ++from) {
        for (std::size_t to = reached; to < points.size(); ++to) {
            if (stepsBetween(points[from], points[to]) <= 1) std::swap(points[to], points[reached++]);
        }
    }
    return reached == points.size();
}

} // namespace

castle::Stacking variedCastle(int colorCount, std::uint64_t seed) {
    Random random(seed);
    std::vector<int> axes{0, 1, 2};
    random.shuffle(axes);
    const int sign = random.below(2) == 0 ? 1 : -1;
    const std::int64_t origin = random.below(2) == 0 ? colorCount + 1 : castle::kLargestCoordinate - colorCount - 1;
    const auto placed = [&](std::array<int, 3> at) {
        return Point{origin + sign * at[axes[0]], origin + at[axes[1]], origin - sign * at[axes[2]]};
    };
    std::vector<int> names;
    for (int color = 1; color <= colorCount; ++color)
        names.push_back(color);
    random.shuffle(names);
    castle::Stacking answer{colorCount, {}};
    const bool withTurret = random.below(2) == 0;
    for (int low = 0; low < colorCount; ++low) {
        for (int high = low; high < colorCount; ++high) {
            castle::Block block{{names[low], names[high]}, {placed({low, 0, high}), placed({low, 1, high})}};
            // The last color has no column to join, so its own block may stick out of the wall.
            if (withTurret && low == colorCount - 1) block.cubes[0] = placed({low, 2, high});
            if (names[low] > names[high]) block = {{names[high], names[low]}, {block.cubes[1], block.cubes[0]}};
            answer.blocks.push_back(block);
        }
    }
    random.shuffle(answer.blocks);
    return answer;
}

castle::Stacking rubble(int colorCount, int side, std::uint64_t seed) {
    Random random(seed);
    castle::Stacking answer = castle::construct(colorCount);
    for (castle::Block& block : answer.blocks) {
        block.cubes[0] = block.cubes[1] = {random.below(side), random.below(side), random.below(side)};
        *std::array{&block.cubes[1].x, &block.cubes[1].y, &block.cubes[1].z}[random.below(3)] +=
            random.below(12) == 0 ? random.below(5) - 2 : 1;
        if (random.below(12) == 0) block.colors[random.below(2)] = random.below(colorCount + 2);
    }
    return answer;
}

std::set<std::string_view> brokenRulesOf(const castle::Stacking& answer) {
    std::set<std::string_view> broken;
    std::set<std::pair<std::int64_t, std::int64_t>> pairs;
    std::vector<Point> all;
    std::vector<std::vector<Point>> byColor(answer.colorCount + 1);
    const auto isColor = [&](std::int64_t color) { return color >= 1 && color <= answer.colorCount; };
    for (const castle::Block& block : answer.blocks) {
        if (!isColor(block.colors[0]) || !isColor(block.colors[1])) {
            broken.insert("color_out_of_range");
        } else {
            if (block.colors[0] > block.colors[1]) broken.insert("pair_out_of_order");
            if (!pairs.insert(std::minmax(block.colors[0], block.colors[1])).second) broken.insert("repeated_pair");
        }
        if (stepsBetween(block.cubes[0], block.cubes[1]) != 1) broken.insert("cubes_apart");
        for (const int half : {0, 1}) {
            const Point point = block.cubes[half];
            if (std::min({point.x, point.y, point.z}) < 0 || std::max({point.x, point.y, point.z}) > 1'000'000'000)
                broken.insert("coordinate_out_of_range");
            if (std::find(all.begin(), all.end(), point) != all.end()) broken.insert("cubes_overlap");
            all.push_back(point);
            if (isColor(block.colors[half])) byColor[block.colors[half]].push_back(point);
        }
    }
    if (2 * std::ssize(pairs) != answer.colorCount * (answer.colorCount + 1)) broken.insert("missing_pair");
    if (!std::all_of(byColor.begin(), byColor.end(), hangsTogether)) broken.insert("color_in_pieces");
    if (!hangsTogether(all)) broken.insert("castle_in_pieces");
    return broken;
}

} // namespace dominoscope::testing
