#include "tests/support/triangle_boards.h"

#include "core/basics/random.h"
#include "core/board/shapes.h"
#include "tests/support/sketches.h"

namespace dominoscope::testing {

Board lozengeHexagon(int top, int upperRight, int lowerRight) {
    return hexagonOf(kTriangles, top, upperRight, lowerRight).value();
}

Board hexagonWithOddHoles(int side, int hole) {
    Board board = lozengeHexagon(side, side, side);
    for (const int way : {1, -1}) {
        Cell tip{way > 0 ? side - 1 - hole : side + hole, 2 * side - 1};
        if (pointsUp(tip) != (way > 0)) ++tip.column;
        for (int row = 0; row < hole; ++row) {
            for (int column = -row; column <= row; ++column)
                board[shifted(tip, {way * row, column})] = Square::Blocked;
        }
    }
    return board;
}

Board withRandomHoles(Board board, int pairs, std::uint64_t seed, bool oneMore) {
    Random random(seed);
    for (int left = 2 * pairs + (oneMore ? 1 : 0); left > 0;) {
        const Cell cell{random.below(board.rows()), random.below(board.columns())};
        if (board[cell] != Square::Free || pointsUp(cell) != (left % 2 == 0)) continue;
        board[cell] = Square::Blocked;
        --left;
    }
    return board;
}

std::vector<Board> smallTriangleBoards(int count) {
    std::vector<Board> boards{hexagonWithOddHoles(3, 1), triangleOf(kTriangles, 4).value()};
    for (int seed = 0; seed < count; ++seed) {
        Random random(seed, 1);
        Board board = lozengeHexagon(2 + random.below(2), 2 + random.below(2), 1 + random.below(3));
        if (seed % 5 == 3) board = Board(2 + 2 * random.below(2), 7 + random.below(6), Square::Free, kTriangles);
        if (seed % 5 == 4) board = Board(8 + 2 * random.below(2), 3 + random.below(4), Square::Free, kTriangles);
        board = withRandomHoles(board, random.below(4), seed, seed % 17 == 0);
        const Cell cell{random.below(board.rows()), random.below(board.columns())};
        const std::vector<Cell> beside = freeNeighborsOf(board, cell);
        if (seed % 3 == 0 && board[cell] == Square::Free && !beside.empty()) board.lay({cell, beside.back()});
        boards.push_back(board);
    }
    return boards;
}

} // namespace dominoscope::testing
