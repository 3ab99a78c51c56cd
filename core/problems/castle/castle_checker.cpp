#include "core/problems/castle/castle_checker.h"

#include "core/basics/as_is.h"
#include "core/basics/limits.h"

#include <fmt/format.h>
#include <memory_resource>
#include <unordered_map>

namespace dominoscope::castle {

namespace {

std::string nameOfPair(const Block& block) {
    return fmt::format("({}, {})", block.colors[0], block.colors[1]);
}

Place placeOfHalf(const Block& block, int which) {
    return {block.line, -1, -1, block.cubes[which]};
}

Phrase withLine(const Phrase& cause, const Block& block) {
    return block.line > 0 ? say("%1 on line %2", {cause, asIs(block.line)}) : cause;
}

bool isInRange(Point point) {
    return std::min({point.x, point.y, point.z}) >= 0 && std::max({point.x, point.y, point.z}) <= kLargestCoordinate;
}

/// The first block that has each pair of colors, by the pair's place in the triangle of all pairs.
using PairHolders = std::pmr::unordered_map<std::int64_t, const Block*>;

void reportMissingPairs(const Stacking& answer, const PairHolders& holders, Faults& faults) {
    const Place end{answer.blocks.empty() ? 0 : answer.blocks.back().line};
    const std::int64_t missing = blockCountFor(answer.colorCount) - std::ssize(holders);
    // A one-line answer may lack half a million blocks. Naming only some keeps the work in step with the answer.
    const std::int64_t named = std::min<std::int64_t>(missing, std::ssize(answer.blocks) + 2);
    std::int64_t left = named;
    for (int high = 1, at = 0; left > 0; ++high) {
        for (int low = 1; low <= high && left > 0; ++low) {
            if (holders.contains(at++)) continue;
            faults.add(kMissingPair, end, [&] { return say("block (%1, %2) is missing", {asIs(low), asIs(high)}); });
            --left;
        }
    }
    faults.addUnlisted(kMissingPair, missing - named);
}

void checkPairs(const Stacking& answer, Faults& faults) {
    const int n = answer.colorCount;
    std::pmr::monotonic_buffer_resource memory;
    PairHolders holders(answer.blocks.size(), &memory);
    for (const Block& block : answer.blocks) {
        const std::int64_t low = std::min(block.colors[0], block.colors[1]);
        const std::int64_t high = std::max(block.colors[0], block.colors[1]);
        const Place place = placeOfHalf(block, 0);
        if (low < 1 || high > n) {
            faults.add(kColorOutOfRange, place, [&] {
                return say("block %1 has a color outside 1 to %2", {asIs(nameOfPair(block)), asIs(n)});
            });
            continue;
        }
        if (block.colors[0] > block.colors[1])
            faults.add(kPairOutOfOrder, place, [&] {
                return say("block %1 has i > j; the smaller color comes first", {asIs(nameOfPair(block))});
            });
        const Block*& first = holders[high * (high - 1) / 2 + low - 1];
        if (first != nullptr)
            faults.add(kRepeatedPair, place,
                       [&] { return withLine(say("block %1 was already placed", {asIs(nameOfPair(block))}), *first); });
        else
            first = &block;
    }
    reportMissingPairs(answer, holders, faults);
}

void checkPlaces(const Stacking& answer, const CubeGrid& grid, Faults& faults) {
    for (int half = 0; half < grid.size(); ++half) {
        const Block& block = answer.blocks[half / 2];
        if (!isInRange(block.cubes[half % 2])) {
            faults.add(kCoordinateOutOfRange, placeOfHalf(block, half % 2), [&] {
                return say("block %1 has a cube at %2, outside 0 to %3",
                           {asIs(nameOfPair(block)), asIs(nameOf(block.cubes[half % 2])), kLargestCoordinate});
            });
        }
        if (half % 2 == 1 && grid.cubes[grid.cubeOfHalf[half]].seam == kNoFace) {
            faults.add(kCubesApart, placeOfHalf(block, 1), [&] {
                return say("the cubes of block %1, at %2 and %3, share no face",
                           {asIs(nameOfPair(block)), asIs(nameOf(block.cubes[0])), asIs(nameOf(block.cubes[1]))});
            });
        }
    }
    for (int cube = 1; cube < grid.size(); ++cube) {
        if (!grid.isIntruder(cube)) continue;
        const int earlier = std::min(grid.cubes[cube - 1].half, grid.cubes[cube].half);
        const int later = std::max(grid.cubes[cube - 1].half, grid.cubes[cube].half);
        const Block& block = answer.blocks[later / 2];
        const Block& other = answer.blocks[earlier / 2];
        faults.add(kCubesOverlap, placeOfHalf(block, later % 2), [&] {
            return withLine(
                say("block %1 has a cube at %2, and so has block %3",
                    {asIs(nameOfPair(block)), asIs(nameOf(block.cubes[later % 2])), asIs(nameOfPair(other))}),
                other);
        });
    }
}

struct PieceTally {
    /// Its first cube in the answer's order.
    int leader = 0;
    int size = 0;
};

/// The pieces of each color, or under color 0 those of the whole, in the answer's order.
std::vector<std::vector<PieceTally>> piecesByColor(const CubeGrid& grid, bool byColor) {
    const std::vector<int> roots = piecesOf(grid, byColor);
    std::vector<int> sizes(roots.size(), 0);
    for (const int root : roots)
        ++sizes[root];
    std::vector<std::vector<PieceTally>> pieces(1);
    for (const int cube : grid.cubeOfHalf) {
        const int size = std::exchange(sizes[roots[cube]], 0);
        if (size == 0) continue;
        const std::size_t color = byColor ? grid.cubes[cube].color : 0;
        pieces.resize(std::max(pieces.size(), color + 1));
        pieces[color].push_back({cube, size});
    }
    return pieces;
}

void reportPieces(const Stacking& answer, const CubeGrid& grid, std::vector<PieceTally> pieces, int color,
                  Faults& faults) {
    if (pieces.size() < 2) return;
    // The smallest piece is the likeliest to be the mistake.
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](PieceTally left, PieceTally right) { return left.size > right.size; });
    const Cube& stray = grid.cubes[pieces.back().leader];
    Place place = placeOfHalf(answer.blocks[stray.block()], stray.half % 2);
    place.color = color;
    faults.add(color == 0 ? kCastleInPieces : kColorInPieces, place, [&] {
        const std::vector arguments{asIs(nameOf(pointOf(answer, stray))),
                                    asIs(nameOf(pointOf(answer, grid.cubes[pieces.front().leader]))), asIs(color)};
        return color == 0
                   ? sayOf(std::ssize(pieces),
                           "the castle is in %n piece: the cube at %1 is not joined to the one at %2",
                           "the castle is in %n pieces: the cube at %1 is not joined to the one at %2", arguments)
                   : sayOf(std::ssize(pieces), "color %3 is in %n piece: the cube at %1 is not joined to the one at %2",
                           "color %3 is in %n pieces: the cube at %1 is not joined to the one at %2", arguments);
    });
}

} // namespace

void check(const Stacking& answer, const CubeGrid& grid, Faults& faults) {
    checkPairs(answer, faults);
    checkPlaces(answer, grid, faults);
    const std::vector<std::vector<PieceTally>> pieces = piecesByColor(grid, true);
    for (int color = 1; color < std::ssize(pieces); ++color)
        reportPieces(answer, grid, pieces[color], color, faults);
    reportPieces(answer, grid, piecesByColor(grid, false).front(), 0, faults);
}

} // namespace dominoscope::castle
