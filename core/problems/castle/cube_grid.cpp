#include "core/problems/castle/cube_grid.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_map>

namespace dominoscope::castle {

namespace {

constexpr std::int64_t kWidestStep = 6;

std::int64_t coordinateOf(const Point& point, int axis) {
    return std::array{point.x, point.y, point.z}[axis];
}

auto sortKey(const GridPoint& position) {
    return std::tie(position[2], position[1], position[0]);
}

/// The coordinates in use along an axis, in ascending order, and each cube's place among them.
std::vector<std::int64_t> rankAlong(int axis, const Stacking& answer, CubeGrid& grid) {
    // Castles use few distinct coordinates, so only those are sorted.
    std::unordered_map<std::int64_t, int> firstSeen;
    for (Cube& cube : grid.cubes)
        cube.position[axis] =
            firstSeen.try_emplace(coordinateOf(pointOf(answer, cube), axis), static_cast<int>(firstSeen.size()))
                .first->second;
    std::vector<std::pair<std::int64_t, int>> sorted(firstSeen.begin(), firstSeen.end());
    std::sort(sorted.begin(), sorted.end());
    std::vector<std::int64_t> used;
    std::vector<int> ranks(sorted.size());
    for (const auto& [value, seen] : sorted) {
        ranks[seen] = static_cast<int>(used.size());
        used.push_back(value);
    }
    for (Cube& cube : grid.cubes)
        cube.position[axis] = ranks[cube.position[axis]];
    return used;
}

void placeAlong(int axis, const Stacking& answer, CubeGrid& grid) {
    const std::vector<std::int64_t> used = rankAlong(axis, answer, grid);
    std::vector<int> narrowed(used.size(), 0);
    for (std::size_t at = 1; at < used.size(); ++at) {
        const std::int64_t step = used[at] - used[at - 1];
        grid.gapsNarrowed = grid.gapsNarrowed || step > kWidestStep;
        narrowed[at] = narrowed[at - 1] + static_cast<int>(std::min(step, kWidestStep));
    }
    for (Cube& cube : grid.cubes)
        cube.position[axis] = narrowed[cube.position[axis]];
    grid.extent[axis] = narrowed.empty() ? 0 : narrowed.back() + 1;
}

/// A stable counting sort by a key from 0 to below `bound`.
template <class Key>
void sortCubesBy(Key key, int bound, std::vector<Cube>& cubes, std::vector<Cube>& scratch) {
    std::vector<int> starts(bound + 1, 0);
    for (const Cube& cube : cubes)
        ++starts[key(cube) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Cube& cube : cubes)
        scratch[starts[key(cube)]++] = cube;
    cubes.swap(scratch);
}

void sortCubes(CubeGrid& grid, int colorCount) {
    std::vector<Cube> scratch(grid.cubes.size());
    sortCubesBy([](const Cube& cube) { return cube.color; }, colorCount + 1, grid.cubes, scratch);
    for (int axis = 0; axis < 3; ++axis)
        sortCubesBy([axis](const Cube& cube) { return cube.position[axis]; }, grid.extent[axis], grid.cubes, scratch);
}

void joinHalves(Cube& first, Cube& second) {
    for (int face = 0; face < kFaceCount; ++face) {
        GridPoint beside = first.position;
        beside[face / 2] += face % 2 == 0 ? -1 : 1;
        if (beside != second.position) continue;
        first.seam = face;
        second.seam = face ^ 1;
    }
}

// Shifting every cube by one keeps the sorted order, so one merging pass finds all neighbors across a face.
void linkAcross(int face, CubeGrid& grid) {
    int other = 0;
    for (int cube = 0; cube < grid.size(); ++cube) {
        GridPoint wanted = grid.cubes[cube].position;
        wanted[face / 2] += face % 2 == 0 ? -1 : 1;
        while (other < grid.size() && sortKey(grid.cubes[other].position) < sortKey(wanted))
            ++other;
        grid.neighbors[cube][face] =
            other < grid.size() && sortKey(grid.cubes[other].position) == sortKey(wanted) ? other : kNoCube;
    }
}

class DisjointSets {
public:
    explicit DisjointSets(int size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

    void join(int first, int second) {
        first = rootOf(first);
        second = rootOf(second);
        parents_[std::max(first, second)] = std::min(first, second);
    }

    std::vector<int> roots() && {
        for (int& parent : parents_)
            parent = parents_[parent];
        return std::move(parents_);
    }

private:
    int rootOf(int item) {
        while (parents_[item] != item)
            item = parents_[item] = parents_[parents_[item]];
        return item;
    }

    std::vector<int> parents_;
};

} // namespace

CubeGrid gridOf(const Stacking& answer, const Job& job) {
    CubeGrid grid;
    grid.cubes.resize(2 * answer.blocks.size());
    for (int half = 0; half < grid.size(); ++half) {
        const std::int64_t color = answer.blocks[half / 2].colors[half % 2];
        grid.cubes[half].half = half;
        grid.cubes[half].color = color >= 1 && color <= answer.colorCount ? static_cast<int>(color) : 0;
    }
    for (int axis = 0; axis < 3; ++axis) {
        job.report(axis * 0.15);
        placeAlong(axis, answer, grid);
    }
    for (int half = 0; half < grid.size(); half += 2)
        joinHalves(grid.cubes[half], grid.cubes[half + 1]);
    job.report(0.5);
    sortCubes(grid, answer.colorCount);
    job.report(0.8);
    grid.neighbors.resize(grid.cubes.size());
    for (int face = 0; face < kFaceCount; ++face)
        linkAcross(face, grid);
    grid.cubeOfHalf.resize(grid.cubes.size());
    for (int cube = 0; cube < grid.size(); ++cube)
        grid.cubeOfHalf[grid.cubes[cube].half] = cube;
    return grid;
}

std::vector<int> piecesOf(const CubeGrid& grid, bool byColor) {
    DisjointSets sets(grid.size());
    const auto colorOf = [&](int cube) { return byColor ? grid.cubes[cube].color : 0; };
    const auto nextInPlace = [&](int cube) {
        return cube + 1 < grid.size() && grid.isIntruder(cube + 1) ? cube + 1 : kNoCube;
    };
    for (int cube = 0; cube < grid.size(); ++cube) {
        if (grid.isIntruder(cube)) {
            if (colorOf(cube) == colorOf(cube - 1)) sets.join(cube, cube - 1);
            continue;
        }
        for (int face = 1; face < kFaceCount; face += 2) {
            // Either place may hold several cubes, sorted by color.
            for (int here = cube, there = grid.neighbors[cube][face]; here != kNoCube && there != kNoCube;) {
                if (colorOf(here) == colorOf(there)) sets.join(here, there);
                int& lower = colorOf(here) <= colorOf(there) ? here : there;
                lower = nextInPlace(lower);
            }
        }
    }
    return std::move(sets).roots();
}

std::vector<std::vector<Piece>> piecesBySize(const CubeGrid& grid, int colorCount) {
    std::vector<std::vector<Piece>> pieces(colorCount + 1);
    for (const bool byColor : {false, true}) {
        const std::vector<int> roots = piecesOf(grid, byColor);
        std::vector<int> numbers(roots.size(), -1);
        for (const int cube : grid.cubeOfHalf) {
            if (byColor && grid.cubes[cube].color == 0) continue;
            std::vector<Piece>& own = pieces[byColor ? grid.cubes[cube].color : 0];
            int& number = numbers[roots[cube]];
            if (number < 0) {
                number = static_cast<int>(own.size());
                own.emplace_back();
            }
            own[number].push_back(cube);
        }
    }
    for (std::vector<Piece>& own : pieces)
        std::stable_sort(own.begin(), own.end(),
                         [](const Piece& left, const Piece& right) { return left.size() > right.size(); });
    return pieces;
}

} // namespace dominoscope::castle
