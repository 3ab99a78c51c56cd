#include "core/problems/castle/building.h"

#include "core/problems/castle/cube_grid.h"
#include "core/problems/castle/standing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace dominoscope::castle {

namespace {

/// Once round on the level, then up, then down.
int turnAfter(int turn) {
    return std::array{2, 3, 5, 0, 1, 4}[turn];
}

} // namespace

Pair pairNumbered(int number) {
    int high = 1;
    while (blockCountFor(high) <= number)
        ++high;
    return {number - blockCountFor(high - 1) + 1, high};
}

int numberOf(Pair pair) {
    return blockCountFor(static_cast<int>(pair[1]) - 1) + static_cast<int>(pair[0]) - 1;
}

Point beside(Point point, int face) {
    *std::array{&point.x, &point.y, &point.z}[face / 2] += face % 2 == 0 ? -1 : 1;
    return point;
}

bool Site::contains(Point point) const {
    return std::min({point.x, point.y, point.z}) >= 1 && std::max(point.x, point.y) <= side() &&
           point.z <= kHighestBuiltLayer;
}

std::optional<int> Site::blockAt(Point point) const {
    for (int block = 0; block < std::ssize(blocks_); ++block) {
        if (blocks_[block].cubes[0] == point || blocks_[block].cubes[1] == point) return block;
    }
    return {};
}

std::optional<int> Site::blockOf(Pair pair) const {
    for (int block = 0; block < std::ssize(blocks_); ++block) {
        if (blocks_[block].colors == pair) return block;
    }
    return {};
}

bool Site::hasRoomFor(const Block& block) const {
    const auto& [one, other] = block.cubes;
    return block.colors[0] >= 1 && block.colors[0] <= block.colors[1] && block.colors[1] <= colorCount_ &&
           !blockOf(block.colors) && isFree(one) && isFree(other) &&
           std::abs(one.x - other.x) + std::abs(one.y - other.y) + std::abs(one.z - other.z) == 1;
}

bool Site::supports(const Block& block) const {
    for (const Point cube : block.cubes) {
        for (int face = 0; face < kFaceCount; ++face) {
            if (cube.z == 1 || blockAt(beside(cube, face))) return true;
        }
    }
    return false;
}

std::optional<int> Site::firstTurnWithRoom(Point place, int turn) const {
    for (int tried = 0; tried < kFaceCount; ++tried, turn = turnAfter(turn)) {
        if (isFree(beside(place, turn))) return turn;
    }
    return {};
}

std::optional<Block> Site::fitted(Pair pair, Point place, Grip grip) const {
    const std::optional<int> turn = firstTurnWithRoom(place, grip.turn);
    if (!turn) return {};
    Block block{pair, {place, place}};
    block.cubes[1 - grip.nearEnd] = beside(place, *turn);
    return hasRoomFor(block) ? std::optional(block) : std::nullopt;
}

int Site::nextTurn(Point place, Grip grip) const {
    const int next = turnAfter(firstTurnWithRoom(place, grip.turn).value_or(grip.turn));
    return firstTurnWithRoom(place, next).value_or(next);
}

std::optional<int> Site::nextUnused(int number, int step) const {
    const int count = blockCountFor(colorCount_);
    for (int tried = 0; tried < count; ++tried) {
        number = ((number + step) % count + count) % count;
        if (!blockOf(pairNumbered(number))) return number;
    }
    return {};
}

Phrase Shortfall::colorsClaim() const {
    if (colorsInPieces.empty()) return {};
    return sayOf(std::ssize(colorsInPieces), "color %1 is in pieces", "colors %1 are in pieces",
                 {allOf({colorsInPieces.begin(), colorsInPieces.end()})});
}

Shortfall shortfallOf(const Stacking& built) {
    const CubeGrid grid = gridOf(built);
    const std::vector<std::vector<Piece>> pieces = piecesBySize(grid, built.colorCount);
    Shortfall shortfall{
        blockCountFor(built.colorCount) - static_cast<int>(built.blocks.size()), {}, pieces[0].size() > 1};
    for (int color = 1; color <= built.colorCount; ++color) {
        if (pieces[color].size() > 1) shortfall.colorsInPieces.push_back(color);
    }
    return shortfall;
}

std::vector<Block> constructOnTable(int colorCount) {
    std::vector<Block> blocks = constructFromWideSide(colorCount).blocks;
    const int middle = Site(colorCount, {}).side() / 2;
    for (Block& block : blocks) {
        for (Point& cube : block.cubes)
            cube = {cube.x + 1, cube.y + middle - 1, colorCount + 1 - cube.z};
    }
    return blocks;
}

} // namespace dominoscope::castle
