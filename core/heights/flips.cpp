#include "core/heights/flips.h"

#include "core/basics/limits.h"
#include "core/heights/heights.h"
#include "core/tiling/sides.h"

#include <fmt/format.h>

#include <cstdlib>
#include <queue>

namespace dominoscope {

namespace {

std::array<Index, 4> cellsOfBlock(const Board& board, Index block) {
    return {block, block + 1, block + board.stride(), block + board.stride() + 1};
}

bool isTilingOf(const Board& board, const Board& tiling) {
    if (tiling.rows() != board.rows() || tiling.columns() != board.columns() || tiling.grid() != board.grid())
        return false;
    for (Index at = board.firstIndex(), end = board.endIndex(); at < end && board.area() > 0; ++at) {
        if (board.isFree(at) ? !isHalf(tiling[at]) : tiling[at] != board[at]) return false;
    }
    return true;
}

/// How a flip changes the height at the block's center, in steps of 4, or of 3 on triangles.
int riseOfFlip(const Board& tiling, Index block) {
    return (tiling[block] == Square::LeftHalf) == Board::isDark(block) ? -1 : 1;
}

// While any gap is left, some flip narrows one, and a flip only frees the blocks beside it.
std::vector<Index> closeGaps(Board tiling, std::vector<int> gaps, std::int64_t length, const Job& job) {
    const Index toCenter = tiling.stride() + 1;
    const Index down = tiling.stride();
    const std::vector<Index> toNextBlocks = tiling.grid() == kTriangles
                                                ? std::vector{2, down + 1, down - 1, -2, -down - 1, 1 - down}
                                                : std::vector{1, down, -1, -down};
    std::queue<Index> open;
    for (Index center = tiling.firstIndex(); center < tiling.endIndex(); ++center) {
        if (gaps[center] != 0) open.push(center - toCenter);
    }
    std::vector<Index> blocks;
    blocks.reserve(length);
    for (; !open.empty(); open.pop()) {
        const Index block = open.front();
        const int rise = riseOfFlip(tiling, block);
        if (gaps[block + toCenter] * rise <= 0 || !canFlip(tiling, block)) continue;
        if (blocks.size() % 65536 == 0) job.report(static_cast<double>(blocks.size()) / static_cast<double>(length));
        gaps[block + toCenter] -= rise;
        flip(tiling, block);
        blocks.push_back(block);
        for (const Index offset : toNextBlocks)
            open.push(block + offset);
    }
    return blocks;
}

} // namespace

bool canFlip(const Board& tiling, Index block) {
    requireDominoGrid(tiling);
    if (tiling.grid() == kTriangles) return isRingOfLozenges(tiling, block);
    if (tiling[block] == Square::LeftHalf) return tiling[block + tiling.stride()] == Square::LeftHalf;
    return tiling[block] == Square::UpperHalf && tiling[block + 1] == Square::UpperHalf;
}

bool canFlipOn(const Board& board, const Board& tiling, Index block) {
    // These cells lie on different dominoes, however the block is turned.
    return canFlip(tiling, block) && board.isFree(block) && board.isFree(block + board.stride() + 1) &&
           (board.grid() != kTriangles || board.isFree(block + 2));
}

void flip(Board& tiling, Index block) {
    const bool horizontal = tiling[block] == Square::LeftHalf;
    if (tiling.grid() == kTriangles) {
        const std::array<Index, 6> ring = ringOfTriangles(tiling, block);
        for (int at = horizontal ? 1 : 0; at < 6; at += 2)
            tiling.lay(ring[at], tiling.directionBetween(ring[at], ring[(at + 1) % 6]));
        return;
    }
    const Direction turned = horizontal ? Direction::Down : Direction::Right;
    tiling.lay(block, turned);
    tiling.lay(block + (horizontal ? 1 : tiling.stride()), turned);
}

std::vector<Index> flippableBlocks(const Board& board, const Board& tiling) {
    std::vector<Index> blocks;
    for (Index at = board.firstIndex(), end = board.endIndex(); at < end; ++at) {
        if (canFlipOn(board, tiling, at)) blocks.push_back(at);
    }
    return blocks;
}

Result<FlipPath> shortestFlipPath(const Board& board, const Board& from, const Board& to, const Job& job) {
    if (const Result<void> suits = checkDominoGrid(board); !suits) return failureOf(suits);
    if (!isTilingOf(board, from) || !isTilingOf(board, to))
        return refuse(say("a flip path needs two tilings of one board"));
    std::vector<int> gaps = heightGaps(from, to, job);
    std::int64_t length = 0;
    for (Index center = board.firstIndex(), end = board.endIndex(); center < end; ++center) {
        if (gaps[center] == 0) continue;
        for (const Index cell : cellsOfBlock(board, center - board.stride() - 1)) {
            if (!board.isFree(cell)) return FlipPath{{}, cell};
        }
        // Two corners of the squares make one of the triangles.
        if (board.grid() == kSquares || !Board::isDark(center)) length += std::abs(gaps[center]);
    }
    if (length > kMaxFlipPath) {
        return refuseAsTooLarge(
            say("the shortest path has %1 flips, which is past the limit of %2", {length, kMaxFlipPath}));
    }
    return FlipPath{closeGaps(from, std::move(gaps), length, job)};
}

} // namespace dominoscope
