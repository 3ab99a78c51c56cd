#include "core/tiling/matching.h"

#include "core/tiling/color_census.h"
#include "core/tiling/even_sweep.h"
#include "core/tiling/highest_tiling.h"
#include "core/tiling/push_relabel.h"
#include "core/tiling/sides.h"

namespace dominoscope {

namespace {

bool hasManyGaps(const Board& matching) {
    constexpr int kLeastOfEachColor = 4;
    const std::array<int, 2> gaps = freeCellsByColor(matching);
    return std::min(gaps[0], gaps[1]) >= kLeastOfEachColor;
}

/// Push-relabel needs more searches of the whole board as the gaps lie farther apart. Two methods need one pass.
bool isWorthABetterStart(const Board& matching) {
    // A small board keeps the greedy start, whose tiling is plainer to look at.
    constexpr int kLeastArea = 1 << 15;
    return matching.area() >= kLeastArea && hasManyGaps(matching);
}

bool isNearlyWhole(const Board& board, int freeCells) {
    constexpr int kLeastSide = 32;
    constexpr int kCellsForAHole = 16;
    return std::min(board.rows(), board.columns()) >= kLeastSide &&
           board.area() - freeCells <= board.area() / kCellsForAHole;
}

void improveStart(Board& matching, const Board& board, const Job& job) {
    const std::array<int, 2> colors = freeCellsByColor(board);
    if (isNearlyWhole(board, colors[0] + colors[1])) {
        matching = freeCellsOf(board);
        layEvenly(matching, job);
    }
    if (colors[0] != colors[1] || !hasManyGaps(matching)) return;
    if (std::optional<Board> tiling = highestTiling(freeCellsOf(board), job)) matching = std::move(*tiling);
}

} // namespace

void layGreedily(Board& board) {
    requireDominoGrid(board);
    if (board.area() == 0) return;
    Square* squares = &board[0];
    const Index stride = board.stride();
    for (Index at = board.firstIndex(), end = board.endIndex(); at < end; ++at) {
        if (squares[at] != Square::Free) continue;
        if (squares[at + 1] == Square::Free) {
            squares[at] = Square::LeftHalf;
            squares[++at] = Square::RightHalf;
        } else if (squares[at + stride] == Square::Free && board.touches(at, Direction::Down)) {
            squares[at] = Square::UpperHalf;
            squares[at + stride] = Square::LowerHalf;
        }
    }
}

Board maximumMatching(const Board& board, const Job& job) {
    Board matching = freeCellsOf(board);
    job.poll();
    if (board.grid() == kTriangles) {
        // Greedy lozenges all lean one way, and leave no room to slide.
        layEvenly(matching, job);
    } else {
        layGreedily(matching);
        job.poll();
        if (isWorthABetterStart(matching)) improveStart(matching, board, job);
    }
    growToMaximum(matching, job);
    return matching;
}

} // namespace dominoscope
